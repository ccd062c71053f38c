import {css} from 'lit';

export const textFieldStyles = css`
  .control {
    min-width: 8em;
    /* A phone number or an address reads left to right in any page. */
    unicode-bidi: plaintext;
  }

  .control[dir]:not(:placeholder-shown) {
    unicode-bidi: isolate;
  }

  :host(:dir(rtl)) input.control {
    text-align: right;
  }

  textarea.control {
    min-height: calc(3lh + 1em + 2px);
    max-height: 16lh;
    padding-block: 0.5em;
    field-sizing: content;
    resize: vertical;
  }
`;
