import {css, type CSSResult, unsafeCSS} from 'lit';
import {MOST_COLUMNS} from './table-line.js';

// Weights are inline styles. Where a layout has taken them into account, it overrides them.

const cellRules = Array.from({length: MOST_COLUMNS}, (_, index) => {
  const position = index + 1;
  return `:host([data-layout~='table']) ::slotted(:nth-child(${position})) {
    order: var(--_order-${position});
    flex: var(--_flex-${position}) !important;
    min-width: clamp(var(--_stacked) * var(--_stacked-share), var(--_least-${position}), 100%);
  }`;
});

const tableStyles = css`
  :host([data-layout~='table']) {
    --_cell-gap: var(--_space);
    --_stacked: 0px;
    justify-content: start;
    /* A line that has to wrap still reads as one. */
    gap: calc(var(--_space) / 3) var(--_cell-gap);
  }

  :host([data-layout~='table']) ::slotted(*) {
    --_stacked-share: 1;
    max-width: 100%;
  }

  /* Where fields stack, short ones share a line, and words leave room for a button. */
  :host([data-layout~='table']) ::slotted(a2ui-text) {
    --_stacked-share: 0.6;
  }

  :host([data-layout~='table'])
    ::slotted(
      :is(a2ui-number-field, a2ui-date-time-input, a2ui-button, a2ui-modal, a2ui-icon, a2ui-badge)
    ) {
    --_stacked-share: 0;
  }

  /* Lines fill from the last cell, so it is the names that wrap, to a line above their figures. */
  :host([data-layout~='backwards']) {
    flex-flow: row-reverse wrap-reverse;
  }

  :host([data-layout~='backwards']:not([data-align])) ::slotted(*) {
    align-self: baseline;
  }

  /* Figures that belong to no known column stay with their label, clear of the headings. */
  :host([data-layout^='aside']) {
    justify-content: start;
    row-gap: 0;
    padding-inline-end: 67%;
  }

  :host([data-layout^='aside']) ::slotted(*) {
    flex: none !important;
    width: auto;
    min-width: min-content;
  }

  ${unsafeCSS(cellRules.join(''))}

  :host([data-layout~='centred']) ::slotted(*) {
    justify-content: center;
    text-align: center;
  }

  :host([data-layout~='flush']) ::slotted(:last-child:not(a2ui-column)) {
    justify-content: end;
    text-align: end;
  }

  :host([data-layout~='flush']) ::slotted(a2ui-column:last-child:not([data-align])) {
    align-items: end;
  }
`;

const panelStyles = css`
  :host([data-layout='panels']) ::slotted(*) {
    flex: none !important;
    width: var(--_panel-width);
    min-width: 0;
    max-width: 100%;
  }

  :host([data-layout='panels']) ::slotted(a2ui-stat-card[style]) {
    flex-grow: 1 !important;
  }

  /* Full lines leave nothing to spread, and a short last line keeps to their columns. */
  :host([data-layout='panels'][data-justify^='space']) {
    justify-content: start;
  }

  :host([data-layout='panels']:is([data-justify='center'], [data-justify='end']))
    ::slotted(:not([style])) {
    max-width: calc(var(--_panel-least) * 1.75);
  }
`;

// The words take the free width, so the steppers of a list stand under each other.
const stepperStyles = css`
  :host([data-layout='stepper']) ::slotted(:is(a2ui-text, a2ui-column):not([style])) {
    flex-basis: 6rem;
  }

  :host([data-layout='stepper']) ::slotted(a2ui-number-field) {
    flex: none;
    width: min-content;
  }

  :host([data-layout='stepper']:not([data-justify])) ::slotted(a2ui-number-field) {
    margin-inline-start: auto;
  }
`;

/** Leaps from nothing to `size` as `100%` gets too narrow for fields side by side. */
export const whenStacked = (size: CSSResult): CSSResult =>
  css`clamp(0px, (27rem - 100%) * 9999, ${size})`;

const stackingStyles = css`
  :host([data-layout~='fields']) {
    --_stacked: ${whenStacked(css`100%`)};
  }

  :host([data-layout='fields'])
    ::slotted(
      :is(a2ui-text-field, a2ui-number-field, a2ui-select, a2ui-date-time-input, a2ui-slider)
    ) {
    flex: 1 1 max(10rem, var(--_stacked));
  }

  /* A date is never cut short. */
  :host([data-layout='fields']) ::slotted(a2ui-date-time-input) {
    min-width: auto;
  }

  :host(:is([data-layout='fields'], [data-layout='uneven-panels'])) ::slotted([style]) {
    flex-basis: var(--_stacked) !important;
  }

  :host([data-layout='uneven-panels']) ::slotted(:not([style], a2ui-divider)) {
    min-width: var(--_stacked);
  }

  /* Between stacked panels, an upright line has nothing to divide. */
  :host([data-layout='uneven-panels']) ::slotted([axis='vertical']) {
    max-width: calc(1rem - var(--_stacked));
    overflow: clip;
  }
`;

/** For each `Layout` that a Row may be given. */
export const layoutStyles = css`
  ${tableStyles}
  ${panelStyles}
  ${stepperStyles}
  ${stackingStyles}
`;
