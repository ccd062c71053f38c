import {css} from 'lit';

export const accordionStyles = css`
  :host {
    text-align: start;
  }

  details:not([hidden]) ~ details {
    border-top: var(--_border-width) solid var(--_border);
  }

  summary {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--_space);
    min-height: var(--_control-height);
    padding-block: var(--_space);
    border-radius: var(--_radius);
    font-weight: var(--_weight-label);
    cursor: pointer;
    user-select: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary:focus-visible {
    outline-offset: 0;
  }

  summary > span {
    min-width: 0;
  }

  summary [part~='glyph'] {
    margin-top: calc((1lh - 1.25em) / 2);
    color: var(--_muted);
    rotate: 90deg;
    transition: rotate var(--_duration);
  }

  [open] > summary [part~='glyph'] {
    rotate: -90deg;
  }

  @media (hover: hover) {
    summary:hover,
    summary:hover [part~='glyph'] {
      color: var(--_link);
    }
  }

  [part='section-content'] {
    padding-bottom: calc(var(--_space) * 4 / 3);
  }

  @media print {
    summary {
      font-weight: var(--_weight-heading);
      break-after: avoid;
    }

    summary [part~='glyph'] {
      display: none;
    }
  }
`;
