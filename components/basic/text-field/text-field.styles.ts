import {css} from 'lit';

export const textFieldStyles = css`
  .control {
    min-width: 8em;
  }

  textarea.control {
    min-height: calc(3lh + 1em + 2px);
    max-height: 16lh;
    padding-block: 0.5em;
    field-sizing: content;
    resize: vertical;
  }
`;
