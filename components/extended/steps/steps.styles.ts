import {css} from 'lit';

export const stepsStyles = css`
  :host {
    text-align: start;
  }

  .panel {
    margin-top: calc(var(--_space) * 4 / 3);
  }

  .paper-title {
    margin: 0 0 var(--_space);
    font: inherit;
    font-weight: var(--_weight-heading);
    break-after: avoid;
  }

  .buttons {
    display: flex;
    gap: var(--_space);
    margin-top: calc(var(--_space) * 2);
  }

  .button {
    min-width: min(6em, 40%);
    font-size: 0.9375em;
    touch-action: manipulation;
    user-select: none;
  }

  .primary {
    margin-inline-start: auto;
    overflow-wrap: anywhere;
  }

  @media not print {
    .panel:not(.present),
    .paper-title {
      display: none;
    }
  }

  @media print {
    .trail,
    .buttons {
      display: none;
    }

    .panel:first-child {
      margin-top: 0;
    }
  }
`;
