import {css} from 'lit';
import {flexStyles} from '../../styles/flex.styles.js';

// Some children have no width of their own, or ask to spread out: those span the column however it
// aligns the rest.
export const columnStyles = css`
  ${flexStyles}

  :host {
    flex-direction: column;
    gap: calc(var(--_space) * 4 / 3);
  }

  :host([data-align='center']) {
    text-align: center;
  }

  :host([data-align='center']) ::slotted(a2ui-row:not([data-justify])) {
    justify-content: center;
  }

  :host([data-align='end']) {
    text-align: end;
  }

  :host([data-justify='stretch']) ::slotted(*) {
    flex-grow: 1;
  }

  :host([data-align])
    ::slotted(
      :is(
        a2ui-slider,
        a2ui-text-field,
        a2ui-number-field,
        a2ui-select,
        a2ui-fieldset,
        a2ui-tabs,
        a2ui-alert,
        a2ui-timeline,
        a2ui-video,
        a2ui-audio-player,
        [data-justify^='space'],
        [data-layout]
      )
    ) {
    align-self: stretch;
    text-align: start;
  }
`;
