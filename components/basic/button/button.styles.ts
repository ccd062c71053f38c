import {css} from 'lit';

// A label takes the button's colour, whatever Text variant the agent chose.
// A busy button hides its label and keeps it in place, so that its width and name do not change.
export const ownStyles = css`
  :host {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    vertical-align: top;
  }

  .button {
    --_muted: currentColor;
    position: relative;
    flex: auto;
    font-size: 0.9375em;
  }

  ::slotted(*) {
    --_link: currentColor;
    min-width: 0;
  }

  ::slotted(a2ui-icon) {
    margin-inline: -0.5em;
  }

  .button[aria-busy] {
    cursor: progress;
  }

  [aria-busy] ::slotted(*) {
    opacity: 0;
  }

  [aria-busy]::after {
    content: '';
    position: absolute;
    width: 1em;
    height: 1em;
    border: 2px solid;
    border-top-color: transparent;
    border-radius: 50%;
    animation: spin calc(var(--_duration) * 5) linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`;
