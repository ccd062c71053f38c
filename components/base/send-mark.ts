import {css, html, nothing, type TemplateResult} from 'lit';
import type {ButtonState} from '../contract.js';
import {sendLabel} from './labels.js';

type State = ButtonState['state'] | undefined;

const OUTLINES = {sent: 'M5 13l4 4L19 7', failed: 'M12 5v9M12 19v.01'};

/** What a screen reader says of a button in this state, beside its name. */
export function describeSendState(state: State, locale: string): string | undefined {
  if (state === 'sent') return sendLabel(locale, 'sent');
  return state === 'failed' ? sendLabel(locale, 'unconfirmed') : undefined;
}

/** The sign, inside a `.button`, that it was sent or has failed. It is no part of its name. */
export function renderSendMark(state: State, locale: string): TemplateResult | typeof nothing {
  if (state !== 'sent' && state !== 'failed') return nothing;
  return html`<span class="mark ${state}" aria-hidden="true">
    <svg viewBox="0 0 24 24"><path d=${OUTLINES[state]} /></svg>
    ${state === 'sent' ? html`<span>${sendLabel(locale, 'sent')}</span>` : nothing}
  </span>`;
}

// A busy button hides its label and keeps it in place, so that its width and name do not change.
export const sendMarkStyles = css`
  .button {
    position: relative;
  }

  .button:has(> .sent) {
    --_hover: var(--_subtle);
    border-color: var(--_border);
    background: var(--_subtle);
    box-shadow: none;
    color: var(--_muted);
  }

  .mark {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.25em;
    font-weight: normal;
  }

  .mark svg {
    width: 1.1em;
    height: 1.1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .sent svg {
    color: var(--_success);
  }

  /* Lesser buttons often stand in rows, which have no room for the word. */
  .button:not(.primary) > .mark span {
    display: none;
  }

  .button:not(.primary, .danger) > .failed {
    color: var(--_danger);
  }

  .button[aria-busy] {
    cursor: progress;
    -webkit-text-fill-color: transparent;
  }

  .button[aria-busy]::after {
    content: '';
    position: absolute;
    width: 1em;
    height: 1em;
    border: 2px solid;
    border-top-color: transparent;
    border-radius: 50%;
    animation: spin calc(var(--_duration) * 5) linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
`;
