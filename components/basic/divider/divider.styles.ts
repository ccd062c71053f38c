import {css} from 'lit';

export const dividerStyles = css`
  :host {
    display: flex;
    flex-grow: var(--_grow, 0);
    align-items: center;
    align-self: stretch;
  }

  :host::part(divider) {
    flex: 1;
    margin: 0;
    border: solid var(--_border);
    border-width: var(--_border-width) 0 0;
  }

  :host([axis='vertical']) {
    flex-grow: 0;
    align-items: stretch;
    min-height: 1em;
  }

  :host([axis='vertical'])::part(divider) {
    border-width: 0 0 0 var(--_border-width);
  }
`;
