import {css} from 'lit';

/** For an outlet, and for the box inside an `<a2ui-child>`. */
export const pageStyles = css`
  .outlet {
    display: block;
    min-width: 0;
  }

  .outlet .note {
    margin-top: 0.375em;
    color: var(--_warning);
    font-size: var(--_font-size-small);
  }

  .outlet .error {
    color: var(--_danger);
  }

  /* The app's own component says how the words inside it look. */
  .child.tokens {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    color: inherit;
    font: inherit;
  }
`;
