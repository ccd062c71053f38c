import {css} from 'lit';

// Browsers centre a date input's text only if the padding does it.
export const dateTimeInputStyles = css`
  :host {
    text-align: start;
  }

  .control {
    padding-block: calc((var(--_control-height) - 1lh) / 2 - var(--_border-width) - 1px);
  }

  .control::-webkit-calendar-picker-indicator {
    margin-inline-start: 0.25em;
  }

  .control:focus-within {
    outline: 2px solid var(--_focus);
  }
`;
