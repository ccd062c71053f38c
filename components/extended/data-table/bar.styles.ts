import {css} from 'lit';

export const barStyles = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.5em 0.75em;
    margin-bottom: 0.5em;
  }

  .title {
    min-width: 0;
    font-family: var(--_font-heading);
    font-weight: var(--_weight-heading);
  }

  .title:has(+ .search) {
    width: 100%;
  }

  .search {
    position: relative;
    width: min(18em, 55%);
    align-self: center;
  }

  .search .control {
    padding-inline-start: 2.25em;
  }

  .search svg {
    position: absolute;
    inset-block-start: 50%;
    inset-inline-start: 0.7em;
    width: 1.1em;
    translate: 0 -50%;
    fill: none;
    stroke: var(--_muted);
    stroke-width: 2;
    stroke-linecap: round;
    pointer-events: none;
  }

  /* It takes what room is left and never a line of its own, so a tick does not move the rows. */
  .status {
    flex: 1 1 0;
    min-width: 0;
    align-self: center;
    color: var(--_muted);
    font-size: var(--_font-size-small);
    line-height: 1.25;
    text-align: end;
  }

  .note.hidden-ticks {
    color: var(--_text);
    font-weight: var(--_weight-label);
  }

  .status div {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
