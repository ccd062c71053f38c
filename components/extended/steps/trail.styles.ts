import {css, unsafeCSS} from 'lit';
import {visuallyHidden} from '../../styles/styles.js';

/** In `rem`. A container query cannot read a custom property, so there is a rule for each. */
export const TRAIL_WIDTHS = [24, 28, 32, 38, 46, 56, 70];

/** Numbers and titles, joined by lines. The heading is left to screen readers. */
const withTitles = css`
  ol {
    gap: calc(var(--_space) * 2 / 3);
    margin: 0;
  }

  li {
    flex: auto;
    min-width: auto;
    align-items: center;
    gap: inherit;
  }

  li:last-child {
    flex-grow: 0;
  }

  li:not(:last-child)::after {
    content: '';
    flex: 1 0 0.75rem;
    border-top: 2px solid var(--_line);
  }

  .stop {
    flex: initial;
    min-height: var(--_control-height);
  }

  .stop::before {
    content: none;
  }

  .number,
  .title {
    position: static;
    width: auto;
    height: auto;
    clip-path: none;
    white-space: normal;
  }

  .title {
    max-width: 12em;
  }

  .place {
    ${visuallyHidden}
  }
`;

const whereThereIsRoom = TRAIL_WIDTHS.map(
  (width) => `@container (min-width: ${width}rem) { [data-width='${width}'] { ${withTitles} } }`,
);

// With little room, each step is one piece of a bar, and the heading names the present one.
export const trailStyles = css`
  .trail {
    position: relative;
    container-type: inline-size;
    scroll-margin: var(--_padding);
  }

  ol {
    display: flex;
    gap: 0.25rem;
    margin: -0.5rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    --_line: var(--_border);
    display: flex;
    flex: 1;
    min-width: 0;
    color: var(--_muted);
  }

  .done,
  [aria-current] {
    color: var(--_text);
  }

  .done,
  [aria-current] .stop {
    --_line: var(--_primary);
  }

  .stop {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: var(--_radius);
    background: none;
    color: inherit;
    font: inherit;
    font-size: var(--_font-size-small);
    font-weight: var(--_weight-label);
    line-height: 1.25;
    text-align: start;
  }

  .stop::before {
    content: '';
    flex: 1;
    border: 2px solid var(--_line);
    border-radius: 2px;
  }

  button.stop {
    cursor: pointer;
  }

  button.stop:hover .title {
    text-decoration: underline;
  }

  .number,
  .title {
    ${visuallyHidden}
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2em;
    min-height: 2em;
    border: var(--_border-width) solid var(--_control-border);
    border-radius: 50%;
  }

  .done .number {
    --_icon-stroke: 2.5;
    border-color: transparent;
    background: color-mix(in srgb, var(--_primary) 16%, transparent);
    color: var(--_link);
  }

  [aria-current] .number {
    border-color: transparent;
    background: var(--_primary);
    color: var(--_on-primary);
  }

  [aria-current] .title {
    font-weight: var(--_weight-heading);
  }

  .place {
    margin: 0;
    font: inherit;
    font-weight: var(--_weight-heading);
    outline: none;
  }

  .place small {
    display: block;
    color: var(--_muted);
    font-size: var(--_font-size-small);
    font-weight: normal;
  }

  ${unsafeCSS(whereThereIsRoom.join(''))}

  @media (forced-colors: active) {
    .done .stop::before,
    [aria-current] .stop::before {
      border-color: Highlight;
      border-width: 4px;
    }

    [aria-current] .number {
      border: 3px solid Highlight;
    }
  }
`;
