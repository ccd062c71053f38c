import {css} from 'lit';

export const tabsStyles = css`
  [role='tablist'] {
    display: flex;
    overflow-x: auto;
    scrollbar-width: thin;
    box-shadow: inset 0 calc(-1 * var(--_border-width)) var(--_border);
  }

  button {
    flex: none;
    max-width: 90%;
    min-height: var(--_control-height);
    padding: 0.25em 0.75em;
    border: solid transparent;
    border-width: 0 0 2px;
    border-radius: var(--_radius) var(--_radius) 0 0;
    background: none;
    color: var(--_muted);
    font: inherit;
    font-size: 0.9375em;
    font-weight: var(--_weight-label);
    cursor: pointer;
    transition: color var(--_duration);
  }

  button:focus-visible {
    outline-offset: -2px;
  }

  button:hover {
    color: var(--_text);
  }

  button[aria-selected='true'] {
    border-color: var(--_link);
    color: var(--_text);
  }

  [role='tabpanel'] {
    margin-top: calc(var(--_space) * 4 / 3);
    border-radius: var(--_radius);
  }

  @media (forced-colors: active) {
    button {
      border-color: Canvas;
    }
    button[aria-selected='true'] {
      border-color: Highlight;
    }
  }
`;
