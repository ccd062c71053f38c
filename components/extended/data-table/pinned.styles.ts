import {css} from 'lit';

/** `pinColumns` sets the classes, and the widths `--_room`, `--_actions` and `--_first`. */
export const pinnedStyles = css`
  @media screen {
    .scroller {
      --_room: 100vw;
      --_actions: 0px;
      --_first: 0px;
    }

    /* A heading must clear the pinned columns. A row's button is in one, and needs no scrolling. */
    .scroller:has(thead:focus-within) {
      scroll-padding-inline: var(--_first) var(--_actions);
    }

    /* In a narrow box, the buttons and the first column both wrap to make room for each other. */
    .actions > div {
      max-width: max(var(--_room) * 0.4, var(--_room) - 13em);
    }

    .pins-actions table:not(.windowed) .row .first {
      min-width: 0;
    }

    .pins-actions table:not(.windowed) .row .first > bdi:not(.figures) {
      display: inline-block;
      width: max-content;
      max-width: min(22em, max(6em, var(--_room) - var(--_actions) - 2em));
      overflow-wrap: break-word;
      white-space: normal;
    }

    .pins-actions .actions,
    .pins-first :is(.tick, .first) {
      position: sticky;
    }

    .pins-actions :is(thead, tfoot) .actions,
    .pins-first :is(thead, tfoot) :is(.tick, .first) {
      z-index: 2;
    }

    .pins-actions .actions {
      inset-inline-end: 0;
    }

    .pins-first :is(.tick, .first) {
      inset-inline-start: 0;
    }

    .pins-first .tick + .first {
      inset-inline-start: var(--_tick-width);
    }

    .pins-actions .row .actions,
    .pins-first .row :is(.tick, .first) {
      background: linear-gradient(var(--_row-tint), var(--_row-tint)) var(--_surface);
    }

    /* It covers the box's own shadow, which says that there is more to scroll to. */
    .pins-actions .actions::before,
    .pins-first .first::before {
      content: '';
      position: absolute;
      inset-block: 0 calc(-1 * var(--_border-width));
      inset-inline-end: 100%;
      width: 0.75em;
      background: linear-gradient(to left, var(--_border), transparent);
      pointer-events: none;
    }

    .pins-first .first::before {
      inset-inline: 100% auto;
    }

    .pins-actions .actions:dir(rtl)::before,
    .pins-first .first:dir(ltr)::before {
      scale: -1 1;
    }
  }
`;
