import {absoluteUrl, asNotSent} from '../endpoint.js';
import type {Inbox, Transport, Turn} from '../transport.js';
import {findAgreement} from './agreement.js';
import {Caller} from './caller.js';
import {type A2aOptions, findPeer, type Peer} from './card.js';
import {Exchange} from './exchange.js';
import type {A2aSession} from './session.js';
import {userMessage} from './user-message.js';

export type {A2aOptions};

class A2aTransport implements Transport {
  readonly reusesSurfaceIds = true;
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
    const caller = new Caller(peer, agreement.extensionUri, this.#options);
    await new Exchange(turn, inbox, {peer, caller, session}).run(message);
  }

  async #findPeer(turn: Turn): Promise<Peer> {
    try {
      return await findPeer(absoluteUrl(this.#url), this.#options, turn);
    } catch (error) {
      throw turn.signal.aborted ? error : asNotSent(error);
    }
  }
}

/**
 * A transport to an A2A 1.0 or 0.3 agent. `url` is the agent's address, or that of its Agent Card.
 */
export function a2a(url: string | URL, options: A2aOptions = {}): Transport {
  return new A2aTransport(url, options);
}
