import {NotSentError, RefusedError} from '../../protocol/outcome.js';
import {readObjects} from '../endpoint.js';
import type {Client, Inbox} from '../transport.js';
import {stringAt} from '../wire.js';

function failureFor(outcome: string | undefined): Error {
  if (outcome === 'refused') return new RefusedError();
  if (outcome === 'unavailable') return new NotSentError('The agent could not take it.');
  if (outcome === 'unknown') return new Error('The agent cannot tell whether it acted.');
  return new Error(outcome ? 'The agent could not answer.' : 'The stream ended before the answer.');
}

/** Reads an answer of our handler, and rejects unless it says that it is whole. */
export async function readPartStream(
  response: Response,
  client: Client,
  inbox: Inbox,
): Promise<void> {
  let outcome: string | undefined;
  await readObjects(response, client, (event) => {
    const text = stringAt(event, 'text');
    if (text) inbox.text(text, stringAt(event, 'id'));
    if (Array.isArray(event.messages)) inbox.messages(event.messages);
    outcome = stringAt(event, 'outcome') ?? outcome;
  });
  if (outcome !== 'answered') throw failureFor(outcome);
}
