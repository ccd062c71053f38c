import {css} from 'lit';

/** `.choice`: a label around a checkbox or a radio button and its text. */
export const choiceStyles = css`
  .choice {
    display: flex;
    align-items: baseline;
    width: fit-content;
    min-height: 24px;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  /* The zero-width space gives the line a baseline even when it has no words. */
  .choice::before {
    content: '\\200b' / '';
  }

  .choice input {
    display: grid;
    flex: none;
    align-self: start;
    width: 1.125em;
    height: 1.125em;
    margin: calc((1lh - 1.125em) / 2) 0 0;
    border: var(--_border-width) solid var(--_control-border);
    border-radius: min(var(--_radius) / 2, 0.3em);
    background: var(--_control);
    font: inherit;
    appearance: none;
    cursor: inherit;
    transition: background-color var(--_duration);
  }

  .choice span:not(:empty) {
    margin-inline-start: 0.5em;
  }

  .choice [type='radio'] {
    border-radius: 50%;
  }

  .choice:hover input:enabled {
    border-color: var(--_link);
  }

  .choice :checked {
    border-color: var(--_link);
    background: var(--_primary);
    print-color-adjust: exact;
  }

  .choice :checked::before {
    content: '';
    background: var(--_on-primary);
    clip-path: polygon(15% 53%, 25% 43%, 41% 59%, 75% 24%, 85% 34%, 41% 79%);
  }

  .choice [type='radio']::before {
    clip-path: circle(22%);
  }

  .choice [aria-invalid],
  [aria-invalid] .choice input {
    border-color: var(--_danger);
  }

  .disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }

  @media (forced-colors: active) {
    .choice input {
      appearance: auto;
    }
    .choice :checked::before {
      content: none;
    }
  }
`;
