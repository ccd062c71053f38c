import {css} from 'lit';
import {listStyles} from '../../basic/list/list.styles.js';

const MARKER = css`1.25em`;
const INDENT = css`2em`;

// The items bring their own spacing, so that the line runs through it.
export const timelineStyles = css`
  ${listStyles}

  :host {
    gap: 0;
  }

  ::slotted(:not(a2ui-timeline-item)) {
    margin-block-end: var(--_space);
    margin-inline-start: ${INDENT};
  }
`;

export const timelineItemStyles = css`
  .item {
    display: grid;
    grid-template-columns: ${INDENT} minmax(0, 1fr);
    text-align: start;
  }

  .rail {
    display: grid;
    grid-template-rows: 1lh 1fr;
    place-items: center;
    width: ${MARKER};
    color: var(--_tone);
  }

  .tone-mark {
    width: ${MARKER};
    height: ${MARKER};
  }

  /* Borders show in print and in forced colours, where backgrounds do not. */
  .dot {
    border: 0.3125em solid var(--_control-border);
    border-radius: 50%;
  }

  :host(:not(:last-child)) .rail::after {
    content: '';
    height: 100%;
    border-inline-start: 2px solid var(--_border);
  }

  :host(:not(:last-child)) .body {
    padding-bottom: calc(var(--_space) * 4 / 3);
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.75em;
  }

  /* Where there is little room, every time goes below its title. */
  .title {
    min-width: clamp(0px, (26rem - 100%) * 9999, 100%);
    font-weight: var(--_weight-label);
  }

  .when,
  .text {
    min-width: 0;
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }

  .when {
    font-variant-numeric: tabular-nums;
  }
`;
