import {byId, formatBytes, log, sizeOf} from '../shared/page.js';
import {keep, recall} from './session.js';

function partsOf({params, result}) {
  const {message, artifactUpdate} = params ?? result ?? {};
  return (message ?? artifactUpdate?.artifact)?.parts ?? [];
}

/** Names what a JSON-RPC request or response holds, such as "text, createSurface". */
function summarize(envelopes) {
  const nameOf = (message) =>
    message.action?.name ??
    message.error?.code ??
    Object.keys(message).find((key) => key !== 'version');
  const names = envelopes
    .flatMap(partsOf)
    .flatMap(({data}) => (data ? [data].flat().map(nameOf) : 'text'));
  return [...new Set(names)].join(', ') || 'nothing';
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
    // The page reads the answer as it streams, and the log gets a copy when it has ended.
    const noteAnswer = (body) => note('received', '↓', body);
    if (response.ok) {
      response
        .clone()
        .text()
        .then(noteAnswer, () => {});
    }
    return response;
  };
}
