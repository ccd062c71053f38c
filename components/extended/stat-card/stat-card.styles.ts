import {css} from 'lit';

export const statCardStyles = css`
  /* In a Row, cards move to the next line before a figure would break. */
  :host {
    display: grid;
    grid-template-columns: 100%;
    min-width: auto;
    max-width: 100%;
  }

  .card {
    padding: calc(var(--_padding) * 0.8) var(--_padding);
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius-large);
    background: var(--_surface);
    box-shadow: var(--_shadow);
    color: var(--_text);
  }

  .label,
  .footer {
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }

  .label {
    font-weight: var(--_weight-label);
  }

  .label::after {
    content: '';
    display: block;
    width: 6rem;
    max-width: 100%;
  }

  /* A unit moves to the next line whole, or else shrinks with its figure. */
  .measure {
    overflow-wrap: normal;
  }

  .unit {
    white-space: nowrap;
    line-height: 1;
    color: var(--_muted);
    font-size: 0.6em;
    font-weight: var(--_weight-label);
    letter-spacing: normal;
  }

  .value {
    margin-top: 0.15em;
    font-family: var(--_font-heading);
    font-size: 1.75em;
    font-weight: var(--_weight-heading);
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  .missing {
    color: var(--_muted);
  }

  .footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 0.5em;
    margin-top: 0.6em;
    overflow-wrap: anywhere;
  }

  .change {
    display: inline-flex;
    align-items: center;
    gap: 0.15em;
    min-height: 1.6em;
    padding-inline: 0.5em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, currentColor 10%, transparent);
    font-weight: var(--_weight-label);
  }

  .good {
    color: var(--_success);
  }

  .bad {
    color: var(--_danger);
  }

  svg {
    flex: none;
    width: 1.1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  svg:not(:last-child) {
    margin-inline-start: -0.15em;
  }
`;
