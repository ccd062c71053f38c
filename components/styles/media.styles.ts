import {css} from 'lit';

/** `.player`: a native player, or the `<div>` that stands in for it. */
export const mediaStyles = css`
  .player {
    display: grid;
    place-items: center;
    width: 100%;
    border-radius: var(--_radius);
  }

  div.player {
    background: var(--_subtle);
    color: var(--_muted);
  }

  span {
    font-size: var(--_font-size-small);
  }
`;
