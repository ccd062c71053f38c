import {css} from 'lit';

export const numberFieldStyles = css`
  .box {
    min-width: 7.5em;
  }

  .box input {
    width: calc(var(--_characters) * 1ch + 1.25em);
    min-width: 3em;
    padding-inline-end: 0.5em;
    font-variant-numeric: tabular-nums;
    /* A sign stays before its digits in any page. */
    unicode-bidi: plaintext;
  }

  :host(:dir(rtl)) input {
    text-align: right;
  }

  #unit {
    max-width: 8em;
    overflow: hidden;
    color: var(--_muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  #unit + .tool {
    margin-inline-start: 0.75em;
  }

  .tool {
    border-inline-start: var(--_border-width) solid var(--_border);
    transition: background-color var(--_duration);
  }

  .tool:last-child {
    border-start-end-radius: inherit;
    border-end-end-radius: inherit;
  }

  .tool:enabled:hover {
    background-color: color-mix(in srgb, var(--_text) 6%, transparent);
  }

  @media print {
    .box {
      padding-inline-end: 0.75em;
    }
  }
`;
