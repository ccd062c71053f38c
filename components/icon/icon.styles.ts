import {css} from 'lit';

// The zero-width space makes the icon one line of text high and gives it that line's baseline.
export const iconStyles = css`
  :host {
    display: flex;
    flex: none;
    align-items: center;
  }

  :host::before {
    content: '\\200b' / '';
  }

  .solid {
    fill: currentColor;
    stroke: none;
  }

  .directional:dir(rtl) {
    scale: -1 1;
  }

  :host(:not(:only-child, [slot=trigger])) .visually-hidden {
    display: none;
  }
`;
