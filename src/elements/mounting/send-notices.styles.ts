import {css} from 'lit';

// The notices stay in view while a long surface scrolls.
export const noticeStyles = css`
  .notices {
    position: sticky;
    z-index: 1;
    bottom: 0;
    display: grid;
    gap: 0.25em;
    margin-block-start: var(--_space);
  }

  /* Several would cover the rows that they are about. */
  .notices:has(> :nth-child(2)) {
    position: static;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em var(--_space);
    padding: 0.5em 0.75em;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_control);
    color: var(--_text);
    white-space: normal;
    font-size: var(--_font-size-small);
  }

  .notice b {
    display: block;
    color: var(--_text);
    font-weight: var(--_weight-label);
  }

  .notice > span {
    margin-inline-end: auto;
  }

  .notice.failure {
    border-color: currentColor;
    color: var(--_danger);
  }

  .notice button {
    min-height: 2rem;
    padding: 0 0.75em;
    border: var(--_border-width) solid var(--_control-border);
    border-radius: var(--_radius-button);
    background: var(--_control);
    color: var(--_text);
    font: inherit;
    cursor: pointer;
  }
`;
