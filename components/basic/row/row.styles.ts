import {css} from 'lit';
import {flexStyles} from '../../styles/flex.styles.js';
import {layoutStyles} from './layouts.styles.js';

// Text and containers ask for 8rem, or less if they need less, and then grow to their natural
// width. So a row first wraps the text inside its children, and breaks into lines only when that
// would squeeze them. `width` only caps their automatic minimum, so that one long word cannot widen
// the page.
// A child with a style attribute has a weight. If all have one, each takes its share whatever it
// holds, and columns line up across rows. Beside a child with none, words keep their room.
export const rowStyles = css`
  ${flexStyles}

  :host {
    flex-wrap: wrap;
  }

  ::slotted(
    :where(a2ui-text, a2ui-column, a2ui-row, a2ui-card, a2ui-list, a2ui-check-box, a2ui-switch)
  ) {
    flex: 1 1 8rem;
    width: 100%;
    min-width: auto;
    max-width: max-content;
  }

  ::slotted(
    :where(
      a2ui-text-field,
      a2ui-number-field,
      a2ui-select,
      a2ui-fieldset,
      a2ui-slider,
      a2ui-tabs,
      a2ui-video,
      a2ui-audio-player
    )
  ) {
    flex: 1 1 10rem;
  }

  /* A number is never cut short. */
  ::slotted(a2ui-number-field) {
    min-width: auto;
  }

  /* Stars stand apart from what follows, which may be more stars. */
  ::slotted(a2ui-rating:not(:last-child)) {
    margin-inline-end: calc(var(--_space) / 2);
  }

  ::slotted(a2ui-progress) {
    flex: 1 1 8rem;
  }

  ::slotted(:where(a2ui-alert, a2ui-facts, a2ui-timeline, a2ui-grid)) {
    flex: 1 1 14rem;
  }

  ::slotted([style]),
  :host(:not([data-justify])) ::slotted(a2ui-card) {
    max-width: 100%;
  }

  :host([data-all-weighted]) ::slotted(:where(a2ui-text, a2ui-row)) {
    min-width: 0;
  }

  ::slotted(
    :is(
      a2ui-text-field,
      a2ui-number-field,
      a2ui-select,
      a2ui-date-time-input,
      a2ui-choice-picker,
      a2ui-button
    )[style]
  ) {
    width: 100%;
    min-width: auto;
  }

  :host([data-justify='stretch']) ::slotted(:not(a2ui-icon, a2ui-image, a2ui-divider, a2ui-badge)) {
    flex-grow: 1;
    max-width: 100%;
  }

  :host(:not([data-align]))
    ::slotted(
      :where(
        a2ui-text,
        a2ui-icon,
        a2ui-badge,
        a2ui-button,
        a2ui-row,
        a2ui-modal,
        a2ui-text-field,
        a2ui-number-field,
        a2ui-select,
        a2ui-switch,
        a2ui-rating,
        a2ui-date-time-input,
        a2ui-check-box,
        a2ui-choice-picker,
        a2ui-slider,
        [data-variant='avatar'],
        [data-variant='icon']
      )
    ) {
    align-self: baseline;
  }

  /* A switch beside a field is level with its box, and takes a line of its own before its words
     would wrap. */
  :host([data-field-and-switch]:not([data-align='start']))
    ::slotted(:not(a2ui-column, a2ui-image)) {
    align-self: baseline;
  }

  :host([data-field-and-switch]) ::slotted(:is(a2ui-check-box, a2ui-switch)) {
    flex-basis: auto;
    width: auto;
  }

  ::slotted(a2ui-image) {
    --_small: 3.5rem;
    --_medium: 5rem;
    --_medium-ratio: 1;
    --_large: 14rem;
  }

  ::slotted(a2ui-divider) {
    --_grow: 1;
  }

  ${layoutStyles}
`;
