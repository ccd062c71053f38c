import {css} from 'lit';

// Below 13rem, browsers drop the seek bar.
export const audioPlayerStyles = css`
  .player {
    min-width: 13rem;
    height: var(--_control-height);
  }

  /* A long host name may need another line. */
  button.player {
    height: auto;
    min-height: var(--_control-height);
  }

  p {
    margin: 0 0 0.375em;
    font-size: var(--_font-size-small);
    font-weight: var(--_weight-label);
  }
`;
