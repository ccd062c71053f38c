import {css} from 'lit';

/** `.control.box`: looks like a text box, and holds a bare `<input>` with `.tool` buttons beside it. */
export const fieldBoxStyles = css`
  :host {
    text-align: start;
  }

  .box {
    display: flex;
    clear: both;
    align-items: baseline;
    min-width: 8em;
    padding: 0;
    cursor: text;
  }

  .box input {
    flex: 1;
    width: 4em;
    min-width: 0;
    min-height: calc(var(--_control-height) - 2 * var(--_border-width));
    margin: 0;
    padding: 0;
    padding-inline-start: 0.75em;
    border: 0;
    outline: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
    cursor: inherit;
  }

  .box input::placeholder {
    color: var(--_muted);
  }

  .box:has(input:focus) {
    outline: 2px solid var(--_focus);
  }

  .box:has([aria-invalid]) {
    --_focus: var(--_danger);
    border-color: var(--_danger);
  }

  .box:has(input:disabled) {
    border-color: var(--_border);
    background: var(--_subtle);
    color: var(--_muted);
    cursor: not-allowed;
  }

  .tool {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    width: 2.25em;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--_muted);
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }

  .tool svg {
    width: 1em;
    height: 1em;
  }

  .tool:enabled:hover {
    color: var(--_text);
  }

  .tool:disabled {
    cursor: not-allowed;
  }

  .tool:disabled svg {
    opacity: 0.4;
  }

  @media print {
    .tool {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .box:has(input:disabled) {
      border-color: GrayText;
    }
  }
`;
