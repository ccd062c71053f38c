import {css} from 'lit';

export const suggestionsStyles = css`
  [part='suggestions'] {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--_space) * 2 / 3);
  }

  .button {
    --_hover: var(--_tint);
    max-width: 100%;
    min-height: calc(var(--_control-height) - 0.25rem);
    padding-block: 0.375em;
    /* A pill on one line, and still a good shape on several. */
    border-radius: calc(var(--_radius-button) * 2.5);
    border-color: color-mix(in srgb, var(--_link) 35%, transparent);
    background: var(--_surface);
    color: var(--_link);
    font-size: var(--_font-size-small);
    text-align: start;
  }

  .button[aria-disabled]:not([aria-busy]) {
    background: var(--_tint);
    cursor: progress;
  }

  bdi {
    min-width: 0;
    overflow-wrap: anywhere;
  }
`;
