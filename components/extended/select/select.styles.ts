import {css} from 'lit';

const nativeStyles = css`
  .native {
    position: relative;
    clear: both;
  }

  select.control {
    min-width: 8em;
    padding-inline-end: 2.25em;
    text-overflow: ellipsis;
    opacity: 1;
    appearance: none;
  }

  select.control:enabled {
    cursor: pointer;
  }

  select.empty {
    color: var(--_muted);
  }

  option {
    background: var(--_surface);
    color: var(--_text);
  }

  .native svg {
    position: absolute;
    inset-block: 0;
    inset-inline-end: calc(0.625em + var(--_border-width));
    width: 1em;
    height: 100%;
    color: var(--_muted);
    pointer-events: none;
  }

  :disabled + svg {
    opacity: 0.4;
  }
`;

const boxStyles = css`
  .entry {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    min-width: 0;
  }

  .entry:has(.tag) {
    gap: 0.25em;
    max-height: 10em;
    padding: calc((var(--_control-height) - 1.75em) / 2 - var(--_border-width)) 0.3125em;
    overflow-y: auto;
  }

  .box input {
    width: 12em;
  }

  .box .tag ~ input {
    flex-basis: 1.5em;
    width: 1.5em;
    min-height: 1.75em;
    padding-inline-start: 0.25em;
  }

  .box .tag ~ .searching {
    flex-basis: 6em;
  }

  .tag {
    display: flex;
    align-items: baseline;
    /* The text box fits beside even a long one, and so leaves no empty line. */
    max-width: calc(100% - 2em);
    padding-inline-start: 0.5em;
    border-radius: calc(var(--_radius) * 0.625);
    outline: 1px solid transparent;
    background: color-mix(in srgb, var(--_text) 8%, transparent);
    font-size: var(--_font-size-small);
    line-height: 2;
  }

  .tag > bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tag .tool,
  .clear {
    width: max(1.75em, 24px);
  }

  @media print {
    .entry:has(.tag) {
      max-height: none;
    }

    .tag {
      padding-inline-end: 0.5em;
    }

    [popover] {
      display: none !important;
    }
  }
`;

const popupStyles = css`
  [popover] {
    --_row-height: 2.25em;
    inset: 0 auto auto 0;
    max-height: min(var(--_row-height) * 8.75, var(--_room, 100vh));
    margin: 0;
    padding: 0.25em;
    overflow: hidden;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow:
      var(--_shadow),
      0 8px 24px -6px #00000040;
    color: var(--_text);
  }

  :popover-open {
    display: flex;
    flex-direction: column;
  }

  #options {
    position: relative;
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }

  [role='option'],
  .notice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    min-height: var(--_row-height);
    padding: 0.25em 0.5em;
    border-radius: calc(var(--_radius) * 0.625);
    overflow-wrap: anywhere;
  }

  [role='option'] {
    cursor: pointer;
  }

  [role='option'] svg {
    width: 1em;
    color: var(--_link);
  }

  [aria-selected='true'] {
    font-weight: var(--_weight-label);
  }

  @media (hover) {
    [role='option']:hover {
      background: var(--_subtle);
    }
  }

  [role='option'].active {
    outline: 1px solid var(--_focus);
    outline-offset: -1px;
    background: var(--_tint);
  }

  .notice {
    color: var(--_muted);
  }

  .windowed::before,
  .windowed::after {
    content: '';
    display: block;
    height: calc(var(--_rows-before) * var(--_row-height));
  }

  .windowed::after {
    height: calc(var(--_rows-after) * var(--_row-height));
  }

  .windowed [role='option'] {
    height: var(--_row-height);
  }

  .windowed bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (pointer: coarse) {
    [popover] {
      --_row-height: 2.75em;
    }
  }

  @media (forced-colors: active) {
    [popover] {
      --_link: CanvasText;
    }
  }
`;

export const selectStyles = [nativeStyles, boxStyles, popupStyles];
