import {readsPartsIn} from '../conversation/client-report.js';
import type {AgentOptions} from '../conversation/agent-options.js';
import {sayingsFor} from '../conversation/sayings.js';
import type {TurnRequest} from '../conversation/turn-request.js';
import {TurnServer} from '../conversation/turn-server.js';
import {storeKey} from '../store/store.js';
import {ModelText, partStream} from './formats.js';
import {checkHead, type RawRequest, readPostedTurn, Refusal} from './read-request.js';
import {HttpReply} from './reply.js';

type UserId = string | number | null | undefined;

export interface HandlerOptions<Original = Request> extends AgentOptions<Original> {
  /**
   * Says whose request it is, and conversations are kept apart by that. A request with no user gets
   * status 401. Without this option, whoever knows a conversation's random id is its owner.
   */
  user?(request: Original): UserId | Promise<UserId>;
  /** The most bytes in a request's body. By default, 2,000,000. */
  maxBodySize?: number;
}

const DEFAULT_BODY_SIZE = 2_000_000;
/** Two strangers may well choose the same shorter id, such as "1". */
const SHORTEST_ANONYMOUS_ID = 16;

/** Answers the requests of the HTTP transport, on any kind of server. */
export class HttpAgent<Original> {
  readonly #options: HandlerOptions<Original>;
  readonly #server: TurnServer<Original>;

  constructor(options: HandlerOptions<Original>) {
    this.#options = options;
    this.#server = new TurnServer(options);
  }

  /** It never rejects. `stopper` is aborted when the client goes. */
  async answer(raw: RawRequest, original: Original, stopper: AbortController): Promise<Response> {
    let request: TurnRequest<Original>;
    try {
      request = await this.#read(raw, original);
    } catch (error) {
      return this.#turnAway(error, stopper.signal);
    }
    const {message} = request;
    const format = readsPartsIn(message) ? partStream : new ModelText();
    const reply = new HttpReply(format, () => stopper.abort());
    void this.#server
      .serve(request, stopper, reply)
      .then((ending) => reply.end(ending, sayingsFor(message)));
    return reply.response;
  }

  async #read(raw: RawRequest, original: Original): Promise<TurnRequest<Original>> {
    const {maxBodySize = DEFAULT_BODY_SIZE} = this.#options;
    checkHead(raw);
    const user = await this.#userOf(original);
    const posted = await readPostedTurn(raw, maxBodySize);
    if (user === undefined && posted.conversationId.length < SHORTEST_ANONYMOUS_ID) {
      const rule = `random, with at least ${SHORTEST_ANONYMOUS_ID} characters`;
      throw new Refusal(400, `With no user, "conversationId" must be ${rule}.`);
    }
    const key = storeKey('a2ui-http-conversation', [user, posted.conversationId]);
    return {...posted, user, key, original};
  }

  async #userOf(original: Original): Promise<string | undefined> {
    if (!this.#options.user) return undefined;
    const user = await this.#options.user(original);
    if (typeof user === 'number' || (typeof user === 'string' && user)) return String(user);
    // As text, every object would be the same user.
    if (user) throw new TypeError('"user" must give an id: a string or a number.');
    throw new Refusal(401, 'The request has no user.');
  }

  #turnAway(error: unknown, signal: AbortSignal): Response {
    if (error instanceof Refusal) {
      const {status, message} = error;
      return new Response(message, {status, headers: status === 405 ? {allow: 'POST'} : {}});
    }
    if (!signal.aborted) this.#server.report(error);
    return new Response('The request could not be read.', {status: 503});
  }
}
