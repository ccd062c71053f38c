import type {Channel} from '../engine/channel.js';

const MOST_REMEMBERED = 20_000;
/** The constants of the 32-bit FNV-1a hash. */
const HASH_START = 0x811c9dc5;
const HASH_PRIME = 0x01000193;

function hashOf(text: string): number {
  let hash = HASH_START;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), HASH_PRIME);
  }
  return hash;
}

const byChannel = new WeakMap<Channel, HeardMessages>();

/** Tells the messages that a replay repeats from the news that may come among them. */
export class HeardMessages {
  readonly #hashes = new Set<number>();

  /** From now on, the messages of this channel are remembered. */
  static keepFor(channel: Channel): void {
    if (!byChannel.has(channel)) byChannel.set(channel, new HeardMessages());
  }

  /** There are none for a channel that never replays. */
  static of(channel: Channel): HeardMessages | undefined {
    if (channel.agent?.answersByLink) HeardMessages.keepFor(channel);
    return byChannel.get(channel);
  }

  /** Notes a message, and says whether the very same one came before. */
  repeats(message: unknown): boolean {
    const hash = hashOf(textOf(message));
    if (this.#hashes.has(hash)) return true;
    if (this.#hashes.size < MOST_REMEMBERED) this.#hashes.add(hash);
    return false;
  }
}

function textOf(message: unknown): string {
  try {
    return JSON.stringify(message) ?? '';
  } catch {
    // It is nested too deeply, and the engine will refuse it.
    return '';
  }
}
