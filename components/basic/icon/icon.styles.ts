import {css} from 'lit';
import {visuallyHidden} from '../../styles/styles.js';
import {toneRules} from '../../styles/tone.styles.js';
import {glyphRules} from './glyph.js';

// The zero-width space makes the icon one line of text high and gives it that line's baseline.
export const iconStyles = css`
  :host::part(glyph) {
    ${glyphRules}
  }

  :host {
    display: flex;
    flex: none;
    align-items: center;
  }

  ${toneRules((hasTone) => `:host(${hasTone})`)}

  :host([data-tone]) {
    color: var(--_on-fill, var(--_tone));
  }

  :host::before {
    content: '\\200b' / '';
  }

  :host::part(solid) {
    fill: currentColor;
    stroke: none;
  }

  :host(:dir(rtl))::part(directional) {
    scale: -1 1;
  }

  :host::part(name) {
    ${visuallyHidden}
  }

  :host(:not(:only-child, [slot='trigger']))::part(name) {
    display: none;
  }
`;
