import {css} from 'lit';

export const modalStyles = css`
  :host {
    display: inline-grid;
    grid-template-columns: minmax(0, 1fr);
    vertical-align: top;
  }

  #trigger {
    display: flex;
    flex-direction: column;
    border-radius: var(--_radius);
  }

  [role='button'] {
    justify-content: center;
    min-width: 24px;
    min-height: 24px;
    cursor: pointer;
  }

  [role='button'] ::slotted(:is(a2ui-text, a2ui-icon)) {
    color: var(--_link);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  dialog {
    width: min(32rem, 100vw - 2rem);
    max-width: none;
    padding: 0;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius-large);
    background: var(--_surface);
    box-shadow: var(--_shadow-large);
    color: var(--_text);
    text-align: start;
    overflow: hidden;
    transition:
      opacity var(--_duration),
      translate var(--_duration);
  }

  @starting-style {
    .opening {
      opacity: 0;
      translate: 0 0.5rem;
    }
  }

  dialog::backdrop {
    background: var(--_backdrop, #0009);
  }

  .content {
    max-height: calc(100dvh - 4rem);
    padding: 3rem 1.5rem 1.5rem;
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -4px;
  }

  .button {
    --_control-height: 2rem;
    position: absolute;
    inset-block-start: 1rem;
    inset-inline-end: 1rem;
    padding: 0;
    background: var(--_surface);
  }
`;
