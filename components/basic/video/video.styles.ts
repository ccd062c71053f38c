import {css} from 'lit';

export const videoStyles = css`
  .player {
    max-height: 70vh;
    aspect-ratio: 16 / 9;
    background: #000;
  }
`;
