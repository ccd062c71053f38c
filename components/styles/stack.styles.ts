import {css} from 'lit';
import {skippedOutOfView} from './flex.styles.js';

/** For the shadow root of a long `Stack`, where each named slot is a run. */
export const runStyles = css`
  [name] {
    ${skippedOutOfView}
    display: flex;
    flex: none;
    flex-direction: column;
    gap: inherit;
  }

  /* Safari clips a run at its edge, and a line of text has a negative top margin. The padding
     keeps that line inside its run, and lets clicks through to the run before. */
  @supports not (overflow-clip-margin: 0px) {
    [name] + [name] {
      margin-top: calc(var(--_space) * -1);
      padding-top: var(--_space);
      pointer-events: none;
    }

    [name] + [name]::slotted(*) {
      pointer-events: auto;
    }
  }

  /* Some arrangements need every child in one box, so the runs have no boxes of their own. */
  :host(:is([data-flat], [data-align], [data-direction], [data-list-style])) [name] {
    display: contents;
  }

  /* Where the arrangement allows it, each child is then skipped by itself. */
  :host([data-flat]:not([data-align], [data-direction], [data-list-style])) [name]::slotted(*) {
    ${skippedOutOfView}
    contain-intrinsic-block-size: auto 3rem;
  }

  @media print {
    [name]::slotted(*) {
      break-inside: avoid;
    }
  }
`;
