import {causeOf} from '../../protocol/errors.js';
import {NotSentError} from '../../protocol/outcome.js';
import {isObject} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import {absoluteUrl, asNotSent, readObjects, request} from '../endpoint.js';
import type {Inbox, Transport, Turn} from '../transport.js';
import {type Agreement, findAgreement} from './agreement.js';
import {type A2aOptions, findPeer, type Peer} from './card.js';
import {readsDelivery} from './delivery.js';
import {ResultReader} from './result-reader.js';
import {rpcError} from './rpc-error.js';
import type {A2aSession} from './session.js';
import {userMessage} from './user-message.js';

export type {A2aOptions};

const POLL_MS = 1000;
const METHODS = {send: 'SendMessage', stream: 'SendStreamingMessage', get: 'GetTask'};
const LEGACY_METHODS = {send: 'message/send', stream: 'message/stream', get: 'tasks/get'};

type Method = keyof typeof METHODS;

/** What the JSON-RPC calls of one turn share. */
interface Exchange {
  turn: Turn;
  peer: Peer;
  agreement: Agreement;
  session: A2aSession;
  reader: ResultReader;
}

function headersFor(method: Method, {peer, agreement}: Exchange): Record<string, string> {
  const accept = method === 'stream' ? 'text/event-stream' : 'application/json';
  const headers: Record<string, string> = {accept};
  if (!peer.isLegacy) headers['A2A-Version'] = '1.0';
  const extensionsHeader = peer.isLegacy ? 'X-A2A-Extensions' : 'A2A-Extensions';
  if (agreement.extensionUri) headers[extensionsHeader] = agreement.extensionUri;
  return headers;
}

class A2aTransport implements Transport {
  session: A2aSession | undefined;
  readonly #url: string | URL;
  readonly #options: A2aOptions;
  #peer: Peer | undefined;

  constructor(url: string | URL, options: A2aOptions) {
    this.#url = url;
    this.#options = options;
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    this.#peer ??= await this.#findPeer(turn);
    this.session ??= {};
    const peer = this.#peer;
    const {session} = this;
    const agreement = findAgreement(peer, turn);
    const message = await userMessage(turn, {peer, agreement, session});
    const reader = new ResultReader(session, inbox, turn.id);
    const exchange = {turn, peer, agreement, session, reader};

    try {
      if (peer.canStream) await this.#call('stream', {message}, exchange);
      else await this.#sendAndPoll(message, exchange);
    } catch (error) {
      // Once the agent has begun, a refusal is of a later request, such as a poll.
      const isLateRefusal = error instanceof NotSentError && reader.hasResult;
      throw isLateRefusal ? new Error(causeOf(error), {cause: error}) : error;
    } finally {
      reader.end();
    }
    const failure = reader.failure();
    if (failure) throw failure;
    if (reader.isRunning) {
      throw new Error("The stream ended while the agent's task was still under way.");
    }
  }

  async #findPeer(turn: Turn): Promise<Peer> {
    try {
      return await findPeer(absoluteUrl(this.#url), this.#options, turn);
    } catch (error) {
      throw turn.signal.aborted ? error : asNotSent(error);
    }
  }

  async #sendAndPoll(message: object, exchange: Exchange): Promise<void> {
    const {peer, reader} = exchange;
    const params = peer.isLegacy ? {message, configuration: {blocking: true}} : {message};
    await this.#call('send', params, exchange);
    while (reader.isRunning) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      await this.#call('get', {id: reader.taskId}, exchange);
    }
  }

  /** Makes one JSON-RPC call, and gives each of its results to the reader. */
  async #call(method: Method, params: object, exchange: Exchange): Promise<void> {
    const {turn, peer, session, reader} = exchange;
    const body = {
      jsonrpc: '2.0',
      id: randomId(),
      method: peer.isLegacy ? LEGACY_METHODS[method] : METHODS[method],
      params: {tenant: peer.tenant, ...params},
    };
    const headers = headersFor(method, exchange);
    const response = await request(
      {url: peer.url, signal: turn.signal, headers, body},
      this.#options,
    );

    let hasResult = false;
    await readObjects(response, turn, ({result, error}) => {
      if (error) {
        // The agent may have lost the task, and a retry that named it would fail for ever.
        delete session.task;
        throw rpcError(error);
      }
      hasResult ||= isObject(result);
      reader.read(result);
      // The next turn needs the context's id, and must not name a task that this turn is resuming.
      const mayStartNextTurn = session.contextId && !session.task;
      // The next turn tells our executor whether this answer has arrived whole, so it waits.
      if (mayStartNextTurn && !readsDelivery(peer)) turn.release();
    });
    if (!hasResult) throw new Error('The agent answered with no JSON-RPC result.');
  }
}

/**
 * A transport to an A2A 1.0 or 0.3 agent. `url` is the agent's address, or that of its Agent Card.
 */
export function a2a(url: string | URL, options: A2aOptions = {}): Transport {
  return new A2aTransport(url, options);
}
