import {css, unsafeCSS} from 'lit';
import {HAS_ROWS} from '../base/row-marks.js';
import {whenStacked} from '../basic/row/layouts.styles.js';

const cardInLine = css`:is(a2ui-carousel, a2ui-grid, a2ui-row, a2ui-list[data-direction]) > a2ui-card`;
// prettier-ignore
const boxedField = css`:is(a2ui-text-field, a2ui-number-field, a2ui-select, a2ui-date-time-input)`;

// prettier-ignore
const markedCard = css`a2ui-card[data-tone]:not([data-tone='neutral'])`;

// prettier-ignore
const repeatedFields = css`[${unsafeCSS(HAS_ROWS)}]:is(a2ui-column, a2ui-list:not([data-direction])) > a2ui-row[data-layout~='fields']`;

/** Where there is little room, a table closes up, and one that holds much gets smaller type. */
const smallerTable = css`
  a2ui-row[data-layout~='table'] {
    --_cell-gap: calc(var(--_space) / 2);
  }

  a2ui-row[data-layout~='dense'] {
    --_cell-font-size: 0.75em;
  }

  a2ui-row[data-layout~='dense'] > * {
    --_font-size-small: 1em;
    font-size: var(--_cell-font-size);
  }
`;

/**
 * What a designer would adjust because of where a component stands. These rules go in the surface's
 * shadow tree, where they override each element's own. None uses `:has()`, which would make every
 * arriving child restyle its container.
 * A child with a style attribute has a weight, and keeps its exact share.
 */
export const neighbourStyles = css`
  /* Lines of text belong together more closely than controls do, and a title and its subtitle most
     of all. */
  a2ui-column > :is(a2ui-text, a2ui-row) + a2ui-row,
  a2ui-column > a2ui-row + a2ui-text {
    margin-top: calc(var(--_space) / -3);
  }

  /* A title with a badge is spaced as the bare titles of the Cards beside it are. */
  ${cardInLine} > a2ui-column > a2ui-row:first-child:not([data-layout], [data-has-button]) + a2ui-text,
  a2ui-column > a2ui-text + a2ui-text {
    margin-top: calc(var(--_space) * -5 / 6);
  }

  a2ui-column > a2ui-text:first-child + a2ui-text:last-child,
  a2ui-row > a2ui-column > a2ui-row:first-child + a2ui-text:last-child {
    margin-top: calc(var(--_space) * -7 / 6);
  }

  /* Facts that follow each other are one list. */
  :where(a2ui-column, a2ui-list:not([data-direction])) > a2ui-facts + a2ui-facts {
    margin-top: calc(0.5em - var(--_space));
    padding-top: 0.5em;
    border-top: var(--_border-width) solid var(--_border);
  }

  a2ui-column > a2ui-facts + a2ui-facts {
    margin-top: calc(0.5em - var(--_space) * 4 / 3);
  }

  /* Badges stand close together, and an empty one still holds its column in a table. */
  a2ui-row:not([data-layout~='table']) > a2ui-badge:not(:last-child) {
    margin-inline-end: calc(var(--_space) / -3);
  }

  a2ui-row[data-layout~='table'] > a2ui-badge {
    display: flex;
  }

  /* A number stays near the buttons that step it. */
  :is(a2ui-column, a2ui-fieldset) > a2ui-number-field {
    max-width: min(100%, 24rem);
  }

  /* Fields that stack are as far apart as those of the Column around them. */
  a2ui-column:not([${unsafeCSS(HAS_ROWS)}]) > a2ui-row[data-layout='fields'] {
    row-gap: calc(var(--_space) * 4 / 3);
  }

  /* Once a template's fields stack, a rule parts its rows. A border could not follow the width. */
  ${repeatedFields}:not(:last-child) {
    padding-bottom: ${whenStacked(css`var(--_space) * 4 / 3`)};
    background: linear-gradient(var(--_border) 0 0) bottom / ${whenStacked(css`100%`)}
      var(--_border-width) no-repeat;
    print-color-adjust: exact;
  }

  /* In those rows, numbers and dates share a line, and leave the free width to text. */
  ${repeatedFields} > :is(a2ui-number-field, a2ui-date-time-input):not([style]) {
    flex-basis: 7rem;
  }

  ${repeatedFields} > a2ui-text-field:not([style]) {
    flex-grow: 4;
  }

  /* An icon stays close to its words, while groups stand apart. */
  a2ui-row:not([data-layout~='table']) > a2ui-icon:not(:last-child) {
    margin-inline-end: calc(var(--_space) / -3);
  }

  a2ui-row:not([data-justify], [data-layout]) > a2ui-column:not([style], :last-child),
  a2ui-row:not([data-justify], [data-layout]) > a2ui-row:not([style], :last-child) {
    margin-inline-end: calc(var(--_space) / 2);
  }

  /* The words beside a picture take the free width, and what follows them goes to the end. */
  a2ui-row:not([data-justify]) > a2ui-image + a2ui-column {
    max-width: 100%;
  }

  a2ui-row:not([data-align]) > a2ui-column + a2ui-button,
  a2ui-row:not([data-align]) > a2ui-column + a2ui-icon {
    align-self: center;
  }

  /* Cards and Columns side by side are equally tall, and their closing buttons sit at the foot. */
  ${cardInLine} {
    display: flex;
    flex-direction: column;
  }

  ${cardInLine} > a2ui-column {
    flex-grow: 1;
  }

  ${cardInLine} > :is(a2ui-button, a2ui-modal) {
    align-self: start;
  }

  :is(${cardInLine}, a2ui-grid, a2ui-row[data-layout$='panels'])
    > a2ui-column:not([data-justify])
    > :not(a2ui-button, a2ui-modal, [data-has-button])
    + :is(a2ui-button, a2ui-modal, [data-has-button]):nth-last-child(-n + 2) {
    margin-top: auto;
  }

  /* A Card's tone has its shape before the first words, or above anything else. */
  ${markedCard} > :not(a2ui-column, a2ui-text, a2ui-row),
  ${markedCard} > a2ui-column > :first-child:not(a2ui-text, a2ui-row) {
    margin-top: 2rem;
  }

  ${markedCard} > :is(a2ui-text, a2ui-row),
  ${markedCard} > a2ui-column > :first-child:is(a2ui-text, a2ui-row) {
    padding-inline-start: 1.625rem;
  }

  ${markedCard} > a2ui-column[data-align='center'] > :first-child:is(a2ui-text, a2ui-row) {
    padding-inline-end: 1.625rem;
  }

  /* Centring on a field means on its box, whatever label and messages it has. */
  a2ui-row[data-align='center']
    > ${boxedField},
    a2ui-row[data-align='center']
    > ${boxedField}
    + :is(a2ui-button, a2ui-text) {
    align-self: baseline;
  }

  /* Firefox finds no baseline in a date input that is a block, and would take its message's. */
  a2ui-row > a2ui-date-time-input::part(input) {
    display: inline-block;
  }

  /* Its floating label would then add to its width. */
  a2ui-row > a2ui-date-time-input::part(label) {
    width: 0;
    min-width: 100%;
  }

  /* An icon or an avatar that heads a centred column is its emblem. */
  a2ui-column[data-align='center'] > a2ui-icon:first-child {
    font-size: 2em;
    line-height: 1;

    &:not([data-tone]) {
      color: var(--_link);
    }
  }

  a2ui-column[data-align='center'] > a2ui-image:first-child {
    --_avatar: 5rem;
  }

  /* A dialog's title sits level with its close button, and a card needs no second frame there. */
  a2ui-modal > a2ui-column[slot='content']:not([data-align='center']) > a2ui-text:first-child {
    margin-block-start: -1.75rem;
    margin-inline-end: 2rem;
  }

  a2ui-modal > a2ui-card[slot='content']:not([data-tone]) {
    padding: 0;
    border: 0;
    box-shadow: none;
  }

  [data-narrow] {
    ${smallerTable}
  }

  @media (max-width: 30rem) {
    ${smallerTable}

    /* A lone Row of four or more weighted cells shrinks too, and wraps before a figure breaks. */
    a2ui-row:not([data-layout]) > [style]:is(:nth-last-child(n + 4), :nth-last-child(4) ~ *):not(:last-child) {
      margin-inline-end: calc(var(--_space) / -2);
    }

    a2ui-row:not([data-layout])
      > [style]:is(:nth-last-child(n + 4), :nth-last-child(4) ~ *):is(
        a2ui-text,
        a2ui-row,
        a2ui-column
      ) {
      --_font-size-small: 1em;
      min-width: min-content;
      font-size: 0.75em;
    }
  }
`;
