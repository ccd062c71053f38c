import {css, unsafeCSS} from 'lit';
import {HAS_ROWS, OUTSIDE_WINDOW} from '../../../components/base/row-marks.js';

/** For the rows of any element, also one of another catalog. */
export const rowStyles = css`
  /* It takes no room among the rows of the window. Hiding it outright would take its focus. The
     layer lets a list put it in its true place. */
  @layer elements {
    [${unsafeCSS(OUTSIDE_WINDOW)}] {
      position: fixed;
      clip-path: inset(50%);
    }
  }

  /* A row holds the focus when the one before it has gone. */
  .surface [data-holds-focus]:focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 3px;
    border-radius: var(--_radius);
  }

  /* Rows and Cards that follow one another are a list that was written out. */
  @media print {
    [${unsafeCSS(HAS_ROWS)}] > *,
    [part~='row']:is([part~='row'] + *, :has(+ [part~='row'])),
    [part~='card']:is([part~='card'] + *, :has(+ [part~='card'])) {
      break-inside: avoid;
    }
  }
`;
