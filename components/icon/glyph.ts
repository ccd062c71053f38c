import {css, html, type TemplateResult} from 'lit';

/** Draws one of `outlines`, or any other stroked path on a 24-unit grid, as decoration. It needs `glyphStyles`. */
export const glyph = (outline: string): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${outline}></path></svg>`;

export const glyphStyles = css`
  .glyph {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: var(--_icon-stroke, 2);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
