import {css} from 'lit';

// Each radio button lies over its star, unseen, and takes the clicks and the focus ring.
export const ratingStyles = css`
  .stars {
    display: inline-flex;
    align-items: center;
    color: light-dark(#cc7f00, #f2c14e);
  }

  /* The zero-width space gives the stars the height and the baseline of a line of text. */
  .stars::before {
    content: '\\200b' / '';
    align-self: baseline;
  }

  .star {
    width: 1.125em;
    height: 1.125em;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .star + .star {
    margin-inline-start: 0.125em;
  }

  .star:dir(rtl) {
    scale: -1 1;
  }

  .outline {
    fill: none;
    stroke: var(--_control-border);
  }

  .solid {
    fill: currentColor;
    stroke: currentColor;
  }

  .line {
    display: flex;
    clear: both;
    align-items: center;
    margin-inline-start: -0.25em;
    line-height: 2em;
    text-align: start;
  }

  .line .stars {
    flex-wrap: wrap;
  }

  .option {
    position: relative;
    display: grid;
    padding: 0.25em;
  }

  .option .star {
    width: 1.5em;
    height: 1.5em;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--_radius);
    appearance: none;
    cursor: pointer;
  }

  input:focus-visible {
    outline-offset: -2px;
  }

  [aria-invalid] .outline {
    stroke: var(--_danger);
  }

  @media (hover) {
    .option:has(:enabled:hover, ~ .option :enabled:hover) .outline {
      fill: color-mix(in srgb, currentColor 30%, transparent);
      stroke: currentColor;
    }
  }

  .disabled {
    opacity: 0.5;
  }

  input:disabled {
    cursor: not-allowed;
  }

  .button {
    min-width: 2em;
    min-height: 2em;
    padding: 0;
  }

  .button svg {
    width: 1em;
    height: 1em;
  }

  @media print {
    .button {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .stars {
      --_control-border: CanvasText;
      --_danger: CanvasText;
      color: CanvasText;
    }
  }
`;
