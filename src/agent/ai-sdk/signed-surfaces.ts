import type {UIMessage} from 'ai';
import {allDataIn, type UiData} from '../../protocol/chat-parts.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import {getOwn} from '../../util/json.js';
import {logsBySurface} from '../surface-log.js';
import type {Signer} from './signer.js';

/**
 * The surfaces that a chat's messages prove its page to have. An update is signed together with the
 * signature before it, so none can be left out from between others, or moved to another card.
 */
export class SignedSurfaces {
  /** The ids of all that the page shows, proven or not. */
  readonly pageIds = new Set<string>();
  readonly #signer: Signer;
  readonly #chains = new Map<string, Required<UiData>[]>();

  constructor(messages: readonly UIMessage[], signer: Signer) {
    this.#signer = signer;
    for (const {messages: list, signature} of messages.flatMap((m) => allDataIn(m, 'data-a2ui'))) {
      if (signature && Array.isArray(list)) this.#add({messages: list, signature});
    }
  }

  get sent(): Message[] {
    const messages = [...this.#chains.values()].flat().flatMap((data) => data.messages);
    return [...logsBySurface(messages).values()].flat();
  }

  /** For the next messages of one surface. */
  sign(messages: readonly Message[]): string {
    return this.#signer.sign(this.#contentOf(messages));
  }

  #chainBefore([first]: readonly Message[]): Required<UiData>[] {
    return getOwn(first, 'createSurface') ? [] : (this.#chains.get(surfaceIdOf(first)) ?? []);
  }

  #contentOf(messages: readonly Message[]): unknown[] {
    return ['surface', this.#chainBefore(messages).at(-1)?.signature ?? '', messages];
  }

  #add(data: Required<UiData>): void {
    const {messages, signature} = data;
    const id = surfaceIdOf(messages[0]);
    this.pageIds.add(id);
    if (this.#signer.hasSigned(this.#contentOf(messages), signature)) {
      this.#chains.set(id, [...this.#chainBefore(messages), data]);
    } else {
      this.#chains.delete(id);
    }
  }
}
