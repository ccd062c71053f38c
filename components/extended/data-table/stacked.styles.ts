import {css, unsafeCSS} from 'lit';
import {visuallyHidden} from '../../styles/styles.js';
import {MOST_STACKED_COLUMNS} from './stack-rows.js';

const widthRules = Array.from(
  {length: MOST_STACKED_COLUMNS},
  (_, index) =>
    `.stacks .row > :nth-child(${index + 1} of [data-label]) {--_width: var(--_column-${index})}`,
);

/** `stackRows` sets the class and the widths. It is still a table to screen readers. */
export const stackedStyles = css`
  @media screen {
    .stacks {
      --_cell-padding: 0.75em;
      --_tick-width: 2.75em;
      --_indent: var(--_cell-padding);
      display: block;
      background: var(--_surface);
    }

    .stacks:has(.tick) {
      --_indent: var(--_tick-width);
    }

    .stacks :is(table, thead, tbody, tfoot, tr) {
      display: block;
      min-width: 0;
    }

    .stacks .before td,
    .stacks tfoot td:not([data-label]) {
      display: none;
    }

    .stacks :is(thead, tfoot) {
      position: sticky;
      z-index: 1;
      inset-block: 0;
      background: var(--_subtle);
    }

    .stacks :is(thead, tfoot) :is(th, td) {
      position: static;
      height: auto;
      padding: 0;
      border: 0;
      background: none;
    }

    .stacks .tick .choice {
      justify-content: center;
      min-height: 2.75em;
      padding: 0;
    }

    /* The headings are a strip of chips that sort. */
    .stacks thead tr {
      position: relative;
      display: flex;
      align-items: center;
      overflow-x: auto;
      scroll-padding-inline: var(--_indent) var(--_cell-padding);
      scrollbar-width: thin;
    }

    .stacks thead tr:has(button, .tick) {
      padding-inline: var(--_cell-padding) 0.375em;
      border-bottom: var(--_line);
    }

    .stacks thead .tick {
      position: sticky;
      z-index: 2;
      inset-inline-start: calc(-1 * var(--_cell-padding));
      margin-inline-start: calc(-1 * var(--_cell-padding));
      background: var(--_subtle);
    }

    .stacks thead th:not(:has(button)) {
      ${visuallyHidden}
    }

    .stacks th button {
      flex-direction: row;
      width: max-content;
      min-height: 2em;
      margin-block: 0.5em;
      margin-inline-end: 0.375em;
      padding-inline: 0.7em 0.5em;
      border: var(--_line);
      border-radius: calc(var(--_radius) * 2);
      background: var(--_surface);
    }

    .stacks [aria-sort] button {
      border-color: var(--_control-border);
    }

    .stacks th svg {
      opacity: 0.5;
    }

    .stacks .row {
      position: relative;
      display: flex;
      flex-wrap: wrap;
      row-gap: 0.25em;
      height: auto;
      padding-block: 0.625em;
      padding-inline: var(--_indent) 0;
      border-bottom: var(--_line);
    }

    .stacks .row:nth-last-child(2) {
      border-color: transparent;
    }

    .stacks .row td {
      border: 0;
    }

    .stacks .row .tick {
      position: absolute;
      inset-block-start: 0;
      inset-inline-start: 0;
    }

    ${unsafeCSS(widthRules.join(''))}

    /* A column's width counts its padding on both sides. */
    .stacks table .row [data-label] {
      flex: 1 1 var(--_share);
      min-width: min(var(--_width) - 0.4em, 100%);
      max-width: none;
      padding-block: 0;
      padding-inline: 0 var(--_cell-padding);
      text-align: start;
    }

    .stacks table:not(.windowed) .row [data-label] {
      overflow-wrap: anywhere;
      white-space: normal;
    }

    .stacks table:not(.windowed) .badges {
      flex-wrap: wrap;
    }

    /* A screen reader has the column's heading already. */
    .stacks [data-label]::before {
      content: attr(data-label) / '';
      display: block;
      overflow: hidden;
      color: var(--_muted);
      font-size: max(0.857em, 0.75rem);
      font-weight: normal;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .stacks .row :is(bdi, .badges):empty::before {
      content: '–' / '';
      color: var(--_muted);
    }

    .stacks table .row .first {
      display: flex;
      flex-basis: 100%;
      align-items: baseline;
      gap: 0.5em;
      font-weight: var(--_weight-heading);
    }

    /* Words make a title by themselves. A bare figure or a tick does not. */
    .stacks .row .first.start::before {
      content: none;
    }

    /* A window's rows must all have one height, whatever their cells hold. */
    .stacks .windowed .row [data-label] {
      height: round(up, 2lh + 0.25em, 1px);
    }

    .stacks .windowed .row .first {
      height: round(up, 1lh + 0.25em, 1px);
    }

    .stacks .row .actions {
      align-self: end;
      width: auto;
      margin-inline-start: auto;
    }

    .stacks .actions > div {
      width: auto;
      max-width: none;
    }

    .stacks tfoot tr {
      display: flex;
      flex-wrap: wrap;
      justify-content: end;
      gap: 0 1em;
      padding: 0.625em var(--_cell-padding);
      border-top: var(--_line);
    }

    .stacks tfoot th {
      margin-inline-end: auto;
    }

    .stacks tfoot [data-label]::before {
      display: inline;
      margin-inline-end: 0.25em;
    }
  }
`;
