import {css} from 'lit';

export const placeholderStyles = css`
  :host {
    display: block;
    min-width: 0;
  }

  div {
    padding: var(--_space);
    border: 1px dashed var(--_control-border);
    border-radius: var(--_radius);
    color: var(--_muted);
    font-size: var(--_font-size-small);
    text-align: center;
  }
`;
