// Sheets that components adopt side by side. Each is parsed once for the page.
import {css} from 'lit';

export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

/**
 * A block host, border-box sizing, the focus ring, and `.visually-hidden` for text that only screen
 * readers get.
 */
export const baseStyles = css`
  :host {
    display: block;
    min-width: 0;
    /* The line breaks of a template must not show on a page that preserves white space. */
    white-space-collapse: collapse;
  }

  :host,
  * {
    box-sizing: border-box;
  }

  [hidden] {
    display: none !important;
  }

  :focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 2px;
  }

  .visually-hidden {
    ${visuallyHidden}
  }
`;

/** `.control`: a text-like input, a textarea or a select. */
export const controlStyles = css`
  .control {
    display: block;
    width: 100%;
    min-height: var(--_control-height);
    margin: 0;
    padding: 0.25em 0.75em;
    border: var(--_border-width) solid var(--_control-border);
    border-radius: var(--_radius);
    background: var(--_control);
    color: var(--_text);
    font: inherit;
    outline-offset: -1px;
    transition: border-color var(--_duration);
  }

  .control::placeholder {
    color: var(--_muted);
  }

  .control:hover {
    border-color: var(--_muted);
  }

  .control:is([aria-invalid], :user-invalid) {
    --_focus: var(--_danger);
    border-color: var(--_danger);
  }

  .control:disabled {
    border-color: var(--_border);
    background: var(--_subtle);
    color: var(--_muted);
    cursor: not-allowed;
  }
`;

/**
 * `.button`, alone or with `.primary`, `.danger`, `.borderless` or `.quiet` (a grey icon, such as a close
 * button).
 */
export const buttonStyles = css`
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-width: var(--_control-height);
    min-height: var(--_control-height);
    margin: 0;
    padding: 0.25em 1em;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius-button);
    /* The fill tells it from a field, however wide it is. */
    background: color-mix(in srgb, var(--_text) 8%, var(--_control));
    box-shadow: var(--_shadow);
    color: var(--_text);
    font: inherit;
    font-weight: var(--_weight-label);
    line-height: calc(4 / 3);
    cursor: pointer;
    transition: background-color var(--_duration);
  }

  .primary,
  .danger,
  .borderless,
  .quiet {
    border-color: transparent;
  }

  .primary {
    --_hover: var(--_primary-hover);
    background: var(--_primary);
    color: var(--_on-primary);
    print-color-adjust: exact;
  }

  .danger {
    --_hover: color-mix(in srgb, var(--_danger) 86%, var(--_text));
    background: var(--_danger);
    color: var(--_on-danger);
    print-color-adjust: exact;
  }

  .borderless,
  .quiet {
    --_hover: var(--_tint);
    padding-inline: 0.5em;
    background: none;
    box-shadow: none;
    color: var(--_link);
  }

  .quiet {
    --_hover: var(--_subtle);
    color: var(--_muted);
  }

  .button:enabled:hover {
    background-color: var(--_hover, color-mix(in srgb, var(--_text) 14%, var(--_control)));
  }

  .button:enabled:active {
    box-shadow: inset 0 1px 3px #0003;
  }

  .button:disabled {
    box-shadow: none;
    opacity: 0.5;
    cursor: not-allowed;
  }
`;
