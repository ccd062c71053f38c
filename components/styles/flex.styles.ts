import {css} from 'lit';

/** What Row, Column and List have in common. */
export const flexStyles = css`
  :host {
    display: flex;
    gap: var(--_space);
    min-width: 0;
    text-align: start;
  }

  :host([data-justify='center']) {
    justify-content: center;
  }
  :host([data-justify='end']) {
    justify-content: end;
  }
  :host([data-justify='spaceBetween']) {
    justify-content: space-between;
  }
  :host([data-justify='spaceAround']) {
    justify-content: space-around;
  }
  :host([data-justify='spaceEvenly']) {
    justify-content: space-evenly;
  }
  :host([data-align='start']) {
    align-items: start;
  }
  :host([data-align='center']) {
    align-items: center;
  }
  :host([data-align='end']) {
    align-items: end;
  }

  ::slotted(*) {
    max-width: 100%;
  }
`;

/**
 * For a part of something long, which is laid out only when it comes near the view. It stays within
 * reach of find-in-page, print and screen readers. The margin leaves room for focus rings and
 * shadows.
 */
export const skippedOutOfView = css`
  content-visibility: auto;
  overflow-clip-margin: 4rem;
`;
