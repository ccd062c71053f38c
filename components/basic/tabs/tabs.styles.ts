import {css} from 'lit';

export const tabsStyles = css`
  .strip {
    --_arrow: 1.75rem;
    --_fade: 3.5rem;
    position: relative;
  }

  [role='tablist'] {
    display: flex;
    overflow-x: auto;
    scroll-padding-inline: var(--_fade);
    scrollbar-width: none;
    box-shadow: inset 0 calc(-1 * var(--_border-width)) var(--_border);
  }

  /* Where there are more tabs, the titles fade out and an arrow takes their place. */
  .more ~ [role='tablist'] {
    mask-image: linear-gradient(
      var(--_towards, to right),
      var(--_before, #000) var(--_arrow),
      #000 var(--_fade) calc(100% - var(--_fade)),
      var(--_after, #000) calc(100% - var(--_arrow))
    );
  }

  .before ~ [role='tablist'] {
    --_before: transparent;
  }

  .after ~ [role='tablist'] {
    --_after: transparent;
  }

  [role='tablist']:dir(rtl) {
    --_towards: to left;
  }

  .more {
    position: absolute;
    z-index: 1;
    inset-block: 0;
    display: grid;
    place-items: center;
    width: var(--_arrow);
    color: var(--_text);
    cursor: pointer;
  }

  .before {
    inset-inline-start: 0;
  }

  .after {
    inset-inline-end: 0;
  }

  .before:dir(ltr),
  .after:dir(rtl) {
    scale: -1 1;
  }

  button {
    flex: none;
    max-width: max(60%, 100% - 2 * var(--_arrow));
    min-height: var(--_control-height);
    padding: 0.25em 0.75em;
    border: solid transparent;
    border-width: 0 0 2px;
    border-radius: var(--_radius) var(--_radius) 0 0;
    background: none;
    color: var(--_muted);
    font: inherit;
    font-size: 0.9375em;
    font-weight: var(--_weight-label);
    cursor: pointer;
    transition: color var(--_duration);
  }

  button:focus-visible {
    outline-offset: -2px;
  }

  button:hover {
    color: var(--_text);
  }

  button[aria-selected='true'] {
    border-color: var(--_link);
    color: var(--_text);
  }

  [role='tabpanel'] {
    margin-top: calc(var(--_space) * 4 / 3);
    border-radius: var(--_radius);
  }

  /* Paper does not scroll. */
  @media print {
    .strip [role='tablist'] {
      flex-wrap: wrap;
      mask-image: none;
    }

    .more {
      display: none;
    }
  }

  @media (forced-colors: active) {
    button {
      border-color: Canvas;
    }
    button[aria-selected='true'] {
      border-color: Highlight;
    }
  }
`;
