import {css, html, type TemplateResult} from 'lit';

/** It points to the right. */
export const CHEVRON = 'm9 6 6 6-6 6';

/**
 * Draws one of `outlines`, or any other stroked path on a 24-unit grid, as decoration.
 * It needs `glyphStyles`, or `glyphRules` on its part.
 */
export function glyph(outline: string, part = 'glyph'): TemplateResult {
  return html`<svg part=${part} viewBox="0 0 24 24" aria-hidden="true"><path d=${outline} /></svg>`;
}

export const glyphRules = css`
  flex: none;
  width: 1.25em;
  height: 1.25em;
  fill: none;
  stroke: currentColor;
  stroke-width: var(--_icon-stroke, 2);
  stroke-linecap: round;
  stroke-linejoin: round;
`;

export const glyphStyles = css`
  [part~='glyph'] {
    ${glyphRules}
  }
`;
