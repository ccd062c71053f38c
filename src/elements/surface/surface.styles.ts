import {css} from 'lit';
import {skippedOutOfView} from '../../../components/styles/flex.styles.js';

/** For what a surface element draws itself: the stack, the frames and the fallback. */
export const surfaceStyles = css`
  :host {
    display: block;
    min-width: 0;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  .surfaces {
    display: flex;
    flex-direction: column;
    gap: 1rem;
  }

  [data-long] > .surface {
    ${skippedOutOfView}
    contain-intrinsic-block-size: auto 15rem;
  }

  [data-long] > .sizing {
    content-visibility: visible;
  }

  /* It holds the focus only when an answer has removed what had it. */
  .surface:focus {
    outline: none;
  }

  .surface:empty {
    display: none;
  }

  .attribution {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin-block-end: calc(var(--_space) * 2 / 3);
    color: var(--_muted);
    font-size: var(--_font-size-small);
    font-weight: var(--_weight-label);
    overflow-wrap: anywhere;
  }

  .attribution img,
  .waiting-icon {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    object-fit: cover;
  }

  .waiting-icon {
    box-sizing: border-box;
    border: var(--_border-width) dashed var(--_control-border);
    background: var(--_subtle);
  }

  .fallback {
    margin: 0;
    color: var(--_muted);
  }
`;
