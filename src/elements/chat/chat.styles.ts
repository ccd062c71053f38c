import {css} from 'lit';

export const chatStyles = css`
  :host {
    height: 36rem;
    max-height: 100dvh;
  }

  :host([hidden]) {
    display: none;
  }

  /* Each surface applies the font size itself, and a relative one must not count twice. */
  .frame.tokens {
    font-size: inherit;
  }

  .bubble,
  .from-agent,
  .composer {
    font-size: var(--_font-size);
  }

  .frame {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: var(--_border-width) solid var(--_border);
    border-radius: var(--_radius-large);
    background: var(--_surface);
  }

  .log {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: calc(var(--_space) * 4 / 3);
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-color: var(--_border) transparent;
    scrollbar-width: thin;
  }

  .entries {
    display: flex;
    flex-direction: column;
    gap: calc(var(--_space) * 4 / 3);
  }

  .entries,
  .composer {
    width: 100%;
    max-width: var(--a2ui-chat-width, 48rem);
    margin-inline: auto;
  }

  .from-user {
    display: flex;
    flex-direction: column;
    align-items: flex-end;
    gap: 0.25em;
  }

  .bubble {
    max-width: 85%;
    padding: 0.5em 0.875em;
    border: var(--_border-width) solid transparent;
    border-radius: var(--_radius-large);
    border-end-end-radius: calc(var(--_radius) / 2);
    background: var(--_primary);
    color: var(--_on-primary);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .failed .bubble {
    border-color: var(--_danger);
    background: none;
    color: inherit;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25em;
    color: var(--_danger);
    font-size: var(--_font-size-small);
  }

  /* It belongs to the message above it. */
  .from-user + .notice {
    justify-content: flex-end;
    margin-block-start: calc(0.25em - var(--_space) * 4 / 3);
  }

  .entry:focus {
    outline: none;
  }

  .notice .button {
    min-height: 2rem;
  }

  .typing {
    display: flex;
    gap: 0.3em;
    padding-block: 0.5em;
  }

  .typing i {
    width: 0.45em;
    height: 0.45em;
    border-radius: 50%;
    background: var(--_muted);
    animation: pulse calc(var(--_duration) * 4) calc(var(--_duration) * var(--_turn, 0)) infinite
      alternate;
    forced-color-adjust: none;
  }

  .typing i:nth-child(2) {
    --_turn: 1;
  }
  .typing i:nth-child(3) {
    --_turn: 2;
  }

  @keyframes pulse {
    to {
      opacity: 0.25;
    }
  }

  .composer {
    display: flex;
    align-items: flex-end;
    gap: calc(var(--_space) * 2 / 3);
  }

  .foot {
    padding: var(--_space) calc(var(--_space) * 4 / 3);
    border-top: var(--_border-width) solid var(--_border);
  }

  textarea.control {
    max-height: 9lh;
    padding-block: calc((var(--_control-height) - 1lh) / 2 - var(--_border-width));
    field-sizing: content;
    resize: none;
  }

  .composer .button {
    flex: none;
    padding: 0;
  }

  /* Paper does not scroll, so the whole conversation goes on it, whatever height the page gave. */
  @media print {
    :host {
      height: auto !important;
      max-height: none !important;
    }

    .frame,
    .log,
    .entries {
      display: block;
      height: auto;
      overflow: visible;
    }

    .entries > * + * {
      margin-block-start: var(--_space);
    }

    .bubble {
      print-color-adjust: exact;
    }

    .composer {
      display: none;
    }
  }
`;
