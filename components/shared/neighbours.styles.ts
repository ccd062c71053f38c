import {css} from 'lit';

/**
 * What a designer would adjust because of where a component stands. No element can see that from its own shadow tree,
 * so these rules go in the surface's. They use only `>` and `+`, which cost the same in a container of any size.
 */
export const neighbourStyles = css`
  /* Lines of text belong together more closely than controls do. */
  a2ui-column > a2ui-text + a2ui-text {
    margin-top: calc(var(--_gap, var(--_space)) * -0.5);
  }

  /* An icon or an avatar that heads a centred column is its emblem. */
  a2ui-column[data-align=center] > a2ui-icon:first-child {
    color: var(--_link);
    font-size: 2em;
    line-height: 1;
  }

  a2ui-column[data-align=center] > a2ui-image:first-child {
    --_avatar: 5rem;
  }

  /* A button or an icon that ends a row acts on the whole block before it. */
  a2ui-row:not([data-align]) > a2ui-column + :is(a2ui-button, a2ui-modal, a2ui-icon) {
    align-self: center;
  }

  /* A dialog's title sits level with its close button, and a card needs no second frame there. */
  a2ui-modal > a2ui-column[slot=content]:not([data-align=center]) > a2ui-text:first-child {
    margin-block-start: -1.5rem;
    margin-inline-end: 1.5rem;
  }

  a2ui-modal > a2ui-card[slot=content] {
    padding: 0;
    border: 0;
    box-shadow: none;
  }
`;
