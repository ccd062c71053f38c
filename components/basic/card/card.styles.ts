import {css} from 'lit';
import {toneRules, toneTint} from '../../styles/tone.styles.js';

export const cardStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    min-width: 0;
    padding: var(--_padding);
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius-large);
    background: var(--_surface);
    box-shadow: var(--_shadow);
    text-align: start;
  }

  ${toneRules((hasTone) => `:host(${hasTone})`)}

  :host([data-tone]) {
    position: relative;
    border-color: ${toneTint(80)};
    background: ${toneTint(6)};
  }
`;
