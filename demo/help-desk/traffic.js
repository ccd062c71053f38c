import {byId, formatBytes, log, sizeOf} from '../shared/page.js';
import {keep, recall} from './session.js';

const partsOf = (envelope) => (envelope.params ?? envelope.result)?.message?.parts ?? [];

/** Names what a JSON-RPC request or response holds, such as "text, createSurface". */
function summarize(envelopes) {
  const nameOf = (message) =>
    message.action?.name ??
    message.error?.code ??
    Object.keys(message).find((key) => key !== 'version');
  const names = envelopes
    .flatMap(partsOf)
    .flatMap(({data}) => (data ? [data].flat().map(nameOf) : 'text'));
  return names.join(', ') || 'nothing';
}

/** A body is a stream of server-sent events, or one JSON value. */
function envelopesIn(body) {
  const events = body.match(/^data:.*/gm);
  if (!events) return [JSON.parse(body)];
  return events.map((line) => JSON.parse(line.slice('data:'.length)));
}

/** A `fetch` that counts and logs the bodies that go out and come back, until `signal` aborts. */
export function countingFetch(signal) {
  const totals = recall('totals') ?? {turns: 0, sent: 0, received: 0};
  const show = () => {
    keep('totals', totals);
    byId('turns').textContent = totals.turns;
    for (const name of ['sent', 'received']) byId(name).textContent = formatBytes(totals[name]);
  };
  const note = (name, arrow, body) => {
    if (signal.aborted) return;
    const envelopes = envelopesIn(body);
    totals[name] += sizeOf(body);
    log(`${arrow} ${summarize(envelopes)}`, formatBytes(sizeOf(body)), envelopes);
    show();
  };
  byId('log').replaceChildren();
  show();

  return async (url, init) => {
    if (init.method !== 'POST') return fetch(url, init);
    totals.turns++;
    note('sent', '↑', init.body);
    const response = await fetch(url, init);
    // This agent answers with one message, so nothing is held up by reading to the end first.
    if (response.ok) note('received', '↓', await response.clone().text());
    return response;
  };
}
