import {css} from 'lit';

export const fieldsetStyles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    text-align: start;
  }

  legend {
    margin-bottom: var(--_space);
    padding: 0;
    font-weight: var(--_weight-heading);
    overflow-wrap: anywhere;
  }

  slot {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_space) * 4 / 3);
  }

  ::slotted(*) {
    max-width: 100%;
  }

  /* It is about the group, so it stands further from the last field than that field's own would. */
  .note:first-child {
    margin-top: var(--_space);
  }
`;
