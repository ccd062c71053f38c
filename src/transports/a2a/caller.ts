import {isObject, type JsonObject, type Value} from '../../util/json.js';
import {type HttpOptions, readObjects, request} from '../endpoint.js';
import type {Client} from '../transport.js';
import {AgentError} from './agent-error.js';
import type {Binding, Call} from './bindings/binding.js';
import {httpJson} from './bindings/http-json.js';
import {jsonRpc} from './bindings/json-rpc.js';
import type {Peer} from './card.js';

const BINDINGS: Record<Peer['binding'], Binding> = {JSONRPC: jsonRpc, 'HTTP+JSON': httpJson};

/** Makes calls to one agent, in its binding and its version of A2A. */
export class Caller {
  readonly #peer: Peer;
  readonly #extensionUri: string | undefined;
  readonly #options: HttpOptions;

  constructor(peer: Peer, extensionUri: string | undefined, options: HttpOptions) {
    this.#peer = peer;
    this.#extensionUri = extensionUri;
    this.#options = options;
  }

  open(call: Call, signal: AbortSignal): Promise<Response> {
    const outgoing = BINDINGS[this.#peer.binding].requestFor(call, this.#peer);
    return request({...outgoing, signal, headers: this.#headersFor(call)}, this.#options);
  }

  /** Hands over each result of a response. It rejects at the first error. */
  async read(response: Response, client: Client, onResult: (result: Value) => void): Promise<void> {
    if (!response.ok) await this.#throwErrorInBody(response, client);
    let hasResult = false;
    await readObjects(response, client, (object) => {
      const result = this.#resultIn(object, response);
      hasResult ||= isObject(result);
      onResult(result);
    });
    if (!hasResult) throw new Error('The agent answered with no result.');
  }

  #resultIn(object: JsonObject, response: Response): Value {
    const {result, error} = BINDINGS[this.#peer.binding].read(object, this.#peer);
    if (error) throw new AgentError(error, response);
    return result;
  }

  /** If the body names no cause, as a proxy's page does not, the status is left to tell. */
  async #throwErrorInBody(response: Response, client: Client): Promise<void> {
    try {
      const body = new Response(response.body);
      await readObjects(body, client, (object) => this.#resultIn(object, response));
    } catch (error) {
      if (error instanceof AgentError) throw error;
    }
  }

  #headersFor({method}: Call): Record<string, string> {
    const {isLegacy} = this.#peer;
    const isStream = method === 'stream' || method === 'subscribe';
    const headers: Record<string, string> = {
      accept: isStream ? 'text/event-stream' : 'application/json',
    };
    if (!isLegacy) headers['A2A-Version'] = '1.0';
    const extensionsHeader = isLegacy ? 'X-A2A-Extensions' : 'A2A-Extensions';
    if (this.#extensionUri) headers[extensionsHeader] = this.#extensionUri;
    return headers;
  }
}
