import {css} from 'lit';

// A label takes the button's colour, whatever Text variant the agent chose.
export const ownStyles = css`
  :host {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    vertical-align: top;
  }

  .button {
    --_muted: currentColor;
    flex: auto;
    font-size: 0.9375em;
  }

  .primary,
  .danger {
    --_on-fill: currentColor;
  }

  .shape {
    display: flex;
    align-items: center;
    margin-inline: -0.125em;
  }

  /* The zero-width space gives it the label's baseline, which the button takes from it. */
  .shape::before {
    content: '\\200b' / '';
  }

  ::slotted(*) {
    --_link: currentColor;
    min-width: 0;
  }

  ::slotted(a2ui-icon) {
    margin-inline: -0.5em;
  }

  [aria-busy] .shape,
  [aria-busy] ::slotted(*) {
    opacity: 0;
  }
`;
