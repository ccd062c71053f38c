import {css} from 'lit';

export const chartStyles = css`
  /* The drawing follows the box, so it must not size the box. */
  figure {
    position: relative;
    margin: 0;
    container-type: inline-size;
    break-inside: avoid;
  }

  figcaption {
    margin-bottom: 0.5em;
    font-family: var(--_font-heading);
    font-weight: var(--_weight-heading);
  }

  .c0 {
    --_series: var(--a2ui-color-chart-1, var(--_primary));
  }
  .c1 {
    --_series: var(--a2ui-color-chart-2, light-dark(#0d9488, #3cc9b4));
  }
  .c2 {
    --_series: var(--a2ui-color-chart-3, light-dark(#d97706, #f5b04a));
  }
  .c3 {
    --_series: var(--a2ui-color-chart-4, light-dark(#d6407f, #f286b4));
  }
  .c4 {
    --_series: var(--a2ui-color-chart-5, light-dark(#8b5cf6, #c39bf5));
  }
  .c5 {
    --_series: var(--a2ui-color-chart-6, light-dark(#5c940d, #a3d05a));
  }
  .c6 {
    --_series: var(--a2ui-color-chart-7, light-dark(#0891cf, #58c4ee));
  }
  .c7 {
    --_series: var(--a2ui-color-chart-8, light-dark(#b4432b, #f08468));
  }
  .other {
    --_series: var(--_control-border);
  }

  .color {
    color: var(--_series);
    forced-color-adjust: none;
  }

  .pale {
    color: color-mix(in srgb, var(--_series) 55%, var(--_surface));
  }

  .plot {
    position: relative;
    border-radius: var(--_radius);
    touch-action: pan-y pinch-zoom;
  }

  .plot svg {
    display: block;
    direction: ltr;
    font-size: 0.75em;
    user-select: none;
  }

  /* The axes run left to right on any page, but each label has its own direction. */
  text {
    fill: var(--_muted);
    unicode-bidi: plaintext;
  }

  .axis,
  .total {
    font-weight: var(--_weight-label);
    text-anchor: middle;
  }

  .names-title {
    font-weight: var(--_weight-label);
  }

  .total {
    fill: var(--_text);
    font-weight: var(--_weight-heading);
  }

  .grid {
    stroke: var(--_border);
    stroke-opacity: 0.7;
  }

  .zero {
    stroke: var(--_control-border);
  }

  /* The outline keeps the grid from running through the letters. */
  .name,
  .value {
    fill: var(--_text);
    stroke: var(--_surface);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .scatter {
    stroke: currentColor;
    stroke-linecap: round;
    opacity: 0.8;
  }

  .line,
  .dots,
  .empty svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .dense {
    stroke-width: 1;
    stroke-linejoin: bevel;
  }

  .dots {
    stroke-width: 6;
  }

  .area,
  .bars,
  .slice,
  .rim,
  circle {
    fill: currentColor;
  }

  .area {
    opacity: 0.14;
  }

  .stacked .area,
  .rim {
    opacity: 0.4;
  }

  .slice,
  circle {
    stroke: var(--_surface);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .band {
    fill: var(--_muted);
    opacity: 0.1;
  }

  .legend,
  .tooltip,
  .note,
  .empty {
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0.5em 0 0;
    padding: 0;
  }

  .entry {
    display: flex;
    align-items: baseline;
    gap: 0.5em;
    min-width: 0;
  }

  .entry i {
    flex: none;
    width: 0.7em;
    height: 0.7em;
    border: 2px solid;
    border-radius: 0.2em;
    background: currentColor;
    print-color-adjust: exact;
  }

  .entry span,
  strong {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b,
  strong {
    color: var(--_text);
    font-weight: var(--_weight-label);
  }

  b {
    margin-inline-start: auto;
    padding-inline-start: 0.75em;
    font-variant-numeric: tabular-nums;
  }

  button {
    min-height: 2em;
    padding: 0.25em 0.6em;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  button:hover {
    background: var(--_subtle);
  }

  [aria-pressed='false'] {
    text-decoration: line-through;
  }

  [aria-pressed='false'] i {
    background: none;
  }

  .round {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.75em 1.5em;
  }

  .round .legend {
    display: grid;
    flex: 1 1 auto;
    gap: 0.25em;
    justify-content: stretch;
    min-width: 0;
    max-width: 18em;
    margin: 0;
  }

  .tooltip {
    position: absolute;
    z-index: 2;
    display: grid;
    width: max-content;
    max-width: min(20em, 100cqi);
    padding: 0.5em 0.75em;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 4px 14px #00000024;
    pointer-events: none;
  }

  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5em;
    border: var(--_border-width) dashed var(--_border);
    border-radius: var(--_radius);
  }

  .empty svg {
    width: 2em;
    stroke-width: 1.5;
  }

  .note {
    margin-top: 0.5em;
    text-align: center;
  }

  @media (forced-colors: active) {
    text,
    .name,
    .value,
    .total {
      fill: CanvasText;
      stroke: none;
    }
  }
`;
