import {css} from 'lit';

// These add to the styles of other notices. A host's name is never cut short.
export const urlNoticeStyles = css`
  .notices.offers {
    position: static;
  }

  .offers .notice {
    border-style: dashed;
    background: none;
    color: var(--_muted);
  }

  .notice:has([part='proceed']) > bdi {
    flex: auto;
  }

  .notice [part='proceed'] {
    color: var(--_link);
    font-weight: var(--_weight-label);
    overflow-wrap: anywhere;
  }

  .notice[role='alertdialog'] {
    box-shadow: var(--_shadow-large);
  }

  .notice:focus-visible,
  .notice :focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 2px;
  }
`;
