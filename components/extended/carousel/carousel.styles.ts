import {css} from 'lit';

export const carouselStyles = css`
  .frame {
    /* How much of a neighbour shows beside a card, with the gap. A button fits in it. */
    --_peek: 2.25rem;
    position: relative;
    isolation: isolate;
  }

  /* The padding leaves room for shadows and focus rings, which a scrolling box would cut off. */
  .track {
    position: relative;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(min(16rem, 100% - 2 * var(--_peek)), 22rem);
    gap: var(--_space);
    margin-block: -4px;
    padding: 4px 1px;
    overflow: auto hidden;
    overscroll-behavior-x: contain;
    scroll-snap-type: x mandatory;
    scroll-padding-inline: var(--_peek);
    scrollbar-width: none;
    contain: inline-size;
  }

  .track:focus-visible {
    border-radius: var(--_radius);
  }

  ::slotted(*) {
    min-width: 0;
    scroll-snap-align: start;
  }

  .button {
    --_hover: var(--_subtle);
    position: absolute;
    z-index: 1;
    top: calc(50% - var(--_peek) / 2);
    width: var(--_peek);
    min-width: 0;
    min-height: var(--_peek);
    padding: 0;
    border-color: var(--_control-border);
    border-radius: 50%;
    background: var(--_surface);
    box-shadow: 0 2px 8px #0000002e;
    touch-action: manipulation;
    user-select: none;
  }

  .before {
    inset-inline-start: 0;
  }

  .after {
    inset-inline-end: 0;
  }

  .before:dir(ltr) svg,
  .after:dir(rtl) svg {
    scale: -1 1;
  }

  @media (prefers-reduced-motion: no-preference) {
    .track {
      scroll-behavior: smooth;
    }
  }

  /* Paper does not scroll. */
  @media print {
    .track {
      grid-auto-flow: row;
      grid-template-columns: repeat(auto-fill, minmax(min(12rem, 100%), 1fr));
      overflow: visible;
    }

    ::slotted(*) {
      break-inside: avoid;
    }

    .button {
      display: none;
    }
  }
`;
