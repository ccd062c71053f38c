import {css} from 'lit';

// Browsers centre a date input's text only if the padding does it.
export const dateTimeInputStyles = css`
  :host {
    text-align: start;
  }

  .control {
    padding-block: calc((var(--_control-height) - 1lh) / 2 - var(--_border-width) - 1px);
  }

  /* Whatever the page's direction, browsers put the picker's button at the right. */
  .control:dir(ltr) {
    padding-right: 0.375em;
  }

  ::-webkit-datetime-edit {
    padding: 0;
  }

  .control:focus-within {
    outline: 2px solid var(--_focus);
  }
`;
