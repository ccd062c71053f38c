import {clone, type Json, type JsonObject} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import {absoluteUrl, type HttpOptions, readObjects, request} from '../endpoint.js';
import type {Client} from '../transport.js';
import {objectsAt} from '../wire.js';
import {History} from './history.js';
import {patchIfItFits} from './json-patch.js';
import {type Run, type Runner, type Thread, withoutEarlierTry} from './runner.js';

function stateAfter(event: JsonObject, state: Json, {limits}: Client): Json {
  if (event.type === 'STATE_SNAPSHOT') return event.snapshot ?? {};
  if (event.type === 'STATE_DELTA') {
    return patchIfItFits(state, objectsAt(event, 'delta'), limits.messageSize) ?? {};
  }
  return state;
}

/** Posts each run to a URL, and keeps the thread itself. */
export class UrlRunner implements Runner {
  thread: Thread | undefined;
  readonly #url: string | URL;
  readonly #options: HttpOptions;

  constructor(url: string | URL, options: HttpOptions) {
    this.#url = url;
    this.#options = options;
  }

  async run({turn, userMessage, parameters, reader}: Run): Promise<void> {
    this.thread ??= {threadId: randomId(), state: {}, messages: []};
    const {thread} = this;
    // The run works on copies, which become the thread's only when it has succeeded.
    let {state} = thread;
    const messages = clone(withoutEarlierTry(thread.messages, turn.id));
    if (userMessage) messages.push(userMessage);

    const body = {...thread, runId: randomId(), messages, tools: [], ...parameters};
    const headers = {accept: 'text/event-stream'};
    const response = await request(
      {url: absoluteUrl(this.#url), signal: turn.signal, headers, body},
      this.#options,
    );
    const history = new History(messages);
    await readObjects(response, turn, (event) => {
      state = stateAfter(event, state, turn);
      history.note(event);
      reader.read(event);
    });
    reader.throwIfRunFailed();
    thread.state = state;
    thread.messages = history.messages;
  }
}
