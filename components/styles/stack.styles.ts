import {css} from 'lit';
import {skippedOutOfView} from './flex.styles.js';

export const runStyles = css`
  [name] {
    ${skippedOutOfView}
    display: flex;
    flex: none;
    flex-direction: column;
    gap: inherit;
  }

  /* A line of text is drawn close to the one before it, and must stay inside its run, which Safari clips at the edge. */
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

  /* Some arrangements need every child in one box. Those that allow it skip each child by itself. */
  :host(:is([data-flat], [data-align], [data-direction], [data-list-style])) [name] {
    display: contents;
  }

  :host([data-flat]:not([data-align], [data-direction], [data-list-style])) [name]::slotted(*) {
    ${skippedOutOfView}
    contain-intrinsic-block-size: auto 3rem;
  }
`;
