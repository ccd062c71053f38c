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

  /* It overlaps the icon's corner. */
  :host::part(tone) {
    width: 0.8em;
    height: 0.8em;
    margin-inline: -0.55em -0.1em;
    translate: 0 0.4em;
    fill: var(--_surface);
    stroke-width: 2.75;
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
