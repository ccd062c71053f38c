import {css} from 'lit';

/** For the cells that hold more than words: tick boxes, badges, bars, checks, links and totals. */
export const cellStyles = css`
  td.tick {
    width: var(--_tick-width);
    min-width: var(--_tick-width);
    padding: 0;
  }

  .tick .choice {
    align-items: center;
    justify-content: end;
    width: var(--_tick-width);
    min-height: 2.6em;
    padding-inline-end: 0.25em;
    user-select: none;
  }

  .tick input {
    align-self: center;
    width: 1.25em;
    height: 1.25em;
    margin: 0;
  }

  .tick :indeterminate {
    border-color: var(--_link);
    background: var(--_primary);
    print-color-adjust: exact;
  }

  @media (forced-colors: none) {
    .tick :indeterminate::before {
      content: '';
      background: var(--_on-primary);
      clip-path: inset(43% 22%);
    }
  }

  .row:has(:checked) {
    --_row-tint: color-mix(in srgb, var(--_primary) 7%, transparent);
  }

  .badges {
    display: inline-flex;
    gap: 0.25em;
    vertical-align: middle;
  }

  .badge bdi {
    max-width: 16em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  .progress-bar {
    flex: 1 0 4em;
    width: 4em;
  }

  .progress bdi {
    min-width: 2.75em;
    text-align: end;
  }

  .check {
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: var(--_muted);
    stroke-width: 1.75;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }

  .check.yes {
    stroke: var(--_success);
    stroke-width: 2.5;
  }

  @media (forced-colors: active) {
    .check,
    .check.yes {
      stroke: CanvasText;
    }
  }

  a {
    color: var(--_link);
    text-decoration-line: underline;
    text-underline-offset: 0.15em;
    cursor: pointer;
  }

  /* A cell that is cut off would cut off a ring around the link. */
  .windowed a:focus-visible {
    outline-offset: -2px;
  }

  tfoot :is(th, td) {
    position: sticky;
    z-index: 1;
    bottom: 0;
    height: 2.75em;
    border-top: var(--_line);
    background: var(--_subtle);
    font-weight: var(--_weight-heading);
  }

  tfoot small {
    color: var(--_muted);
    font: inherit;
    font-weight: var(--_weight-label);
  }

  .scroller:has(tfoot) {
    scroll-padding-bottom: 3.5em;
  }
`;
