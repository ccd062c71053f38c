import {css} from 'lit';
import {flexStyles} from '../../styles/flex.styles.js';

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
    padding-inline-start: 2em;
    counter-reset: item;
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
  }
`;
