import {css} from 'lit';

/** For a component that fills its container, and would be useless in a sliver of it. */
export const wideStyles = css`
  :host {
    width: 100%;
    min-width: min(100%, 14rem);
  }

  /* Asks the containers around it for room, so that Cards in a Row wrap. It never overflows one
     that has less. */
  :host::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(14rem, 30rem);
    overflow: hidden;
  }
`;
