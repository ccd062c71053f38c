// A cell's link, as far as the surface's policy on URLs allows it.
import {html} from 'lit';
import type {Value} from '../../../src/util/json.js';
import type {ResolveUrlOptions, WaitingUrl} from '../../contract.js';
import {addressIn, type Column} from './column.js';

export type ResolveLink = (url: string, options: ResolveUrlOptions) => string | undefined;

/** It has no address, which the browser could follow from a menu without asking. */
function renderAskingLink(words: unknown, {proceed}: WaitingUrl): unknown {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    proceed();
  };
  return html`<a role="link" tabindex="0" part="link" @click=${proceed} @keydown=${onKeyDown}
    >${words}</a
  >`;
}

/** An address that is missing or refused leaves only the words. */
export function renderLink(
  words: unknown,
  row: Value,
  column: Column,
  resolve: ResolveLink,
): unknown {
  const url = addressIn(row, column);
  if (!url) return words;
  let waiting: WaitingUrl | undefined;
  const onWaiting = (offer: WaitingUrl): void => {
    waiting = offer;
  };
  const address = resolve(url, {onWaiting});
  if (waiting) return renderAskingLink(words, waiting);
  if (!address) return words;
  return html`<a href=${address} target="_blank" rel="noopener noreferrer" part="link"
    >${words}</a
  >`;
}
