import {css, unsafeCSS} from 'lit';
import {OUTSIDE_WINDOW} from '../../base/row-marks.js';
import {flexStyles} from '../../styles/flex.styles.js';
import {digitRules} from '../../styles/numbering.styles.js';

export const listStyles = css`
  ${flexStyles}

  :host {
    flex-direction: column;
  }

  /* The padding leaves room for shadows and focus rings, which a scrolling box would cut off. */
  :host([data-direction='horizontal']) {
    flex-direction: row;
    overflow-x: auto;
    margin-block: -4px;
    padding: 4px 1px;
    scroll-padding: 4px;
  }

  :host([data-direction='horizontal']) ::slotted(*) {
    flex: none;
    max-width: min(85%, 20rem);
  }

  :host(:focus-visible) {
    outline: 2px solid var(--_focus);
    border-radius: var(--_radius);
  }

  :host([data-list-style]) {
    --_digits: 1;
    --_marker-room: max(2em, var(--_digits) * 1ch + 0.875em);
    counter-reset: item;
  }

  ${digitRules((hasDigits) => `:host([data-list-style='ordered']${hasDigits})`)}

  :host([data-list-style]:not([data-direction])) {
    padding-inline-start: var(--_marker-room);
  }

  :host([data-list-style][data-direction]) ::slotted(*) {
    margin-inline-start: var(--_marker-room);
  }

  :host([data-list-style]) ::slotted(*) {
    position: relative;
    counter-increment: item;
  }

  :host([data-list-style]) ::slotted(*)::before {
    content: '•' / '';
    position: absolute;
    inset-inline-end: calc(100% + 0.5em);
    color: var(--_muted);
    white-space: nowrap;
  }

  :host([data-list-style='ordered']) ::slotted(*)::before {
    content: counter(item) '.';
    font-variant-numeric: tabular-nums;
  }

  :host(:not([data-direction])) ::slotted([${unsafeCSS(OUTSIDE_WINDOW)}]) {
    position: absolute;
    inset-block-start: var(--_row-offset, 0);
    counter-increment: none;
  }

  :host([data-direction]) ::slotted([${unsafeCSS(OUTSIDE_WINDOW)}]) {
    position: absolute;
    inset-inline-start: var(--_row-offset, 0);
    counter-increment: none;
  }

  @media print {
    ::slotted(*) {
      break-inside: avoid;
    }

    /* Paper does not scroll. */
    :host([data-direction='horizontal']) {
      flex-wrap: wrap;
      overflow-x: visible;
    }
  }
`;

/** For the shadow root of a list that keeps a window. */
export const windowStyles = css`
  :host {
    position: relative;
  }

  .spacer {
    flex-shrink: 0;
    overflow-anchor: none;
  }

  /* Until new rows have rendered, a strip has no height, and Safari would find nothing to scroll. */
  :host([data-direction]) .spacer {
    min-height: 1px;
  }

  .print-note {
    display: none;
  }

  @media print {
    .spacer {
      position: absolute;
    }

    .print-note {
      display: block;
      width: 100%;
      font-style: italic;
    }
  }
`;
