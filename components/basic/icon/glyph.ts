import {css} from 'lit';
import {blueprint} from '../../base/blueprint.js';

const makeSvg = blueprint('svg', {part: 'glyph', viewBox: '0 0 24 24', 'aria-hidden': 'true'});
const makePath = blueprint('path');

export function addPath(svg: SVGElement, outline: string): SVGElement {
  const path = makePath();
  path.setAttribute('d', outline);
  return svg.appendChild(path);
}

/** Draws one of `outlines`, or any other stroked path on a 24-unit grid, as decoration. It needs `glyphStyles`, or `glyphRules` on its part. */
export function glyph(outline: string): SVGElement {
  const svg = makeSvg();
  addPath(svg, outline);
  return svg;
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
