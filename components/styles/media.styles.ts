import {css} from 'lit';
import {waitingHostRules, waitingRules} from './waiting.styles.js';

/** `.player`: a native player, or the box that stands in for it. */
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

  button.player {
    ${waitingRules}
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 0.75em;
    padding: 0 0.75em;
  }

  [part='waiting-host'] {
    ${waitingHostRules}
  }

  span {
    font-size: var(--_font-size-small);
  }
`;
