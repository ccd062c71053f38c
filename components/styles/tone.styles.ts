import {css, type CSSResult, unsafeCSS} from 'lit';

const TONES = ['neutral', 'info', 'success', 'warning', 'danger'];

/** Gives `--_tone` the colour that `data-tone` names. `selectorFor` is given the attribute's selector. */
export function toneRules(selectorFor: (hasTone: string) => string): CSSResult {
  const rules = TONES.map(
    (tone) => `${selectorFor(`[data-tone='${tone}']`)}{--_tone:var(--_${tone})}`,
  );
  return unsafeCSS(rules.join(''));
}

/**
 * The surface's colour, with this many percent of the tone in it. The tone is brightened first,
 * since a colour that is dark enough for text gives a muddy tint.
 */
export const toneTint = (percent: number): CSSResult =>
  css`color-mix(in srgb, oklch(from var(--_tone) 0.72 min(c * 1.4, 0.16) h) ${percent}%, var(--_surface))`;

/** `--_tone` on any element with `data-tone`, and the `.tone-mark` of `renderToneMark`. */
export const toneStyles = css`
  ${toneRules((hasTone) => hasTone)}

  .tone-mark {
    flex: none;
    width: 1.125em;
    height: 1.125em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: auto;
  }
`;
