import {css} from 'lit';

export const dataTableStyles = css`
  /* A track that can shrink to nothing keeps a wide table from widening its parents. */
  .scroller {
    --_line: var(--_border-width) solid var(--_border);
    --_cell-padding: clamp(0.6em, 2vw, 1em);
    --_tick-width: calc(var(--_cell-padding) + 1.6em);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 3.5em;
    border: var(--_line);
    border-radius: var(--_radius);
    /* A shadow marks each side that has more to scroll to. The first two layers move with the
       table, and cover the shadow at the ends. */
    background:
      linear-gradient(to right, var(--_surface) 50%, transparent) left / 2em 100% no-repeat local,
      linear-gradient(to left, var(--_surface) 50%, transparent) right / 2em 100% no-repeat local,
      linear-gradient(to right, var(--_border), transparent) left / 0.75em 100% no-repeat,
      linear-gradient(to left, var(--_border), transparent) right / 0.75em 100% no-repeat
        var(--_surface);
    color: var(--_text);
    font-size: var(--_font-size-small);
    scrollbar-width: thin;
  }

  table {
    width: 100%;
    /* WebKit would keep it within the track, and could then not scroll it from right to left. */
    min-width: min-content;
    border-spacing: 0;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.5em var(--_cell-padding);
    text-align: start;
    white-space: nowrap;
  }

  thead :is(th, td) {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 2.75em;
    border-bottom: var(--_line);
    background: var(--_subtle);
    color: var(--_muted);
    font-weight: var(--_weight-label);
  }

  th:has(button) {
    padding: 0;
  }

  th button {
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: 100%;
    min-height: 2.75em;
    padding-block: 0;
    padding-inline: var(--_cell-padding) 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  th button:focus-visible,
  .row:focus-visible,
  .button:focus-visible {
    border-radius: var(--_radius);
    outline-offset: -2px;
  }

  th:hover button,
  thead th[aria-sort] {
    color: var(--_text);
  }

  th svg {
    flex: none;
    width: 1em;
    opacity: 0;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  th button:is(:hover, :focus-visible) svg {
    opacity: 0.5;
  }

  th[aria-sort] button svg {
    opacity: 1;
  }

  [aria-sort='descending'] svg {
    rotate: 180deg;
  }

  .center {
    text-align: center;
  }

  .center button {
    justify-content: center;
    padding-inline-start: 1.25em;
  }

  .end,
  .actions {
    text-align: end;
  }

  .end button {
    flex-direction: row-reverse;
    padding-inline: 0 var(--_cell-padding);
  }

  .prose {
    min-width: 14em;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  /* WidthFitter sets this if it saves scrolling sideways. */
  .wraps table:not(.windowed) :is(.words, th, th button) {
    min-width: 0;
    overflow-wrap: break-word;
    white-space: normal;
  }

  /* Groups of Arabic digits would run from right to left, even in a left-to-right box. */
  .figures,
  td bdi[dir] {
    direction: ltr;
    unicode-bidi: isolate-override;
  }

  .row {
    --_row-tint: transparent;
    height: round(up, 3.1em, 1px);
    background: var(--_row-tint);
  }

  .row td {
    border-bottom: var(--_line);
  }

  .row:nth-last-child(2) td {
    border-color: transparent;
  }

  .row:hover {
    --_row-tint: color-mix(in srgb, var(--_subtle) 60%, transparent);
  }

  @media screen {
    .windowed tbody td:not(.actions, .tick) {
      min-width: 0;
      max-width: 26em;
      overflow: hidden;
      white-space: nowrap;
    }

    /* A text is cut at its own end, whichever way the page runs. */
    .windowed td > bdi {
      display: inline-block;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      vertical-align: top;
    }
  }

  /* Gives the columns their width and takes no height. The extra padding allows for wider
     letters in other rows. */
  .before td:not(.tick) {
    padding-block: 0;
    padding-inline: calc(var(--_cell-padding) * 2 + 0.4em + var(--_drawn, 0em)) 0;
    line-height: 0;
    visibility: hidden;
  }

  .before [data-format='badge'] {
    --_drawn: 1.75em;
  }

  .actions {
    width: 0;
    padding: 0 0.5em;
  }

  .actions > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    width: max-content;
    margin-inline-start: auto;
    white-space: normal;
  }

  .actions .button {
    /* Chromium would add it to the width for a mark too. */
    gap: 0;
    min-width: 2.25em;
    min-height: 2.25em;
    line-height: inherit;
  }

  /* On the button's corner it takes no room, so nothing moves under a finger. */
  .actions .mark {
    position: absolute;
    inset-block-start: -0.3em;
    inset-inline-end: -0.3em;
    border-radius: 50%;
    background: var(--_surface);
  }

  .empty {
    position: sticky;
    inset-inline: 0;
    padding: 2em 1em;
    color: var(--_muted);
    text-align: center;
  }

  .note {
    margin-top: 0.5em;
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }
`;
