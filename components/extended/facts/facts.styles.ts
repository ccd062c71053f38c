import {css} from 'lit';

// Labels take a fixed share, whatever they say, so that one Facts lines up with the next.
export const factsStyles = css`
  dl,
  dd {
    margin: 0;
  }

  .fact {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 1em;
    text-align: start;
    break-inside: avoid;
  }

  .fact + .fact {
    margin-top: 0.5em;
    padding-top: 0.5em;
    border-top: var(--_border-width) solid var(--_border);
  }

  /* Where the two do not fit side by side, the label leaps to the whole width. */
  dt {
    width: clamp(min(40%, 16rem), (15rem - 100%) * 9999, 100%);
    color: var(--_muted);
    font-size: var(--_font-size-small);
  }

  dd {
    flex: 1 1 50%;
    min-width: 0;
  }

  .value {
    white-space: pre-line;
  }

  .missing {
    color: var(--_muted);
  }
`;
