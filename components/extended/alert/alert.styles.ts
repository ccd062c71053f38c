import {css} from 'lit';
import {toneTint} from '../../styles/tone.styles.js';

export const alertStyles = css`
  :host([data-empty]) {
    display: none;
  }

  .alert {
    display: flex;
    gap: 0.625em;
    height: 100%;
    padding: 0.75em 1em;
    border: var(--_border-width) solid ${toneTint(42)};
    border-radius: calc(var(--_radius) * 1.25);
    background: ${toneTint(10)};
    color: var(--_text);
    font-size: 0.9375em;
    text-align: start;
    break-inside: avoid;
  }

  .tone-mark {
    width: 1.25em;
    height: 1lh;
    color: var(--_tone);
  }

  .body {
    flex: auto;
    min-width: 0;
  }

  .title {
    font-weight: var(--_weight-heading);
  }
`;
