import {css} from 'lit';

export const progressStyles = css`
  :host {
    width: 100%;
    min-width: min(100%, 6rem);
  }

  .progress {
    display: grid;
    grid-template: 'bar amount' / minmax(0, 1fr) auto;
    align-items: center;
    font-size: var(--_font-size-small);
    text-align: start;
    break-inside: avoid;
  }

  .labelled {
    grid-template-areas: 'label amount' 'bar bar';
    align-items: end;
    row-gap: 0.4em;
  }

  .label {
    grid-area: label;
    font-weight: var(--_weight-label);
  }

  .progress-bar {
    grid-area: bar;
    height: 0.5rem;
  }

  /* Its least width keeps the bars of a list equally long. */
  .amount {
    display: flex;
    grid-area: amount;
    align-items: center;
    justify-content: end;
    gap: 0.3em;
    min-width: 4.25em;
    padding-inline-start: 0.5em;
    color: var(--_muted);
    font-variant-numeric: tabular-nums;
  }

  .tone-mark {
    color: var(--_tone);
  }
`;
