import type {WriteCause} from './data/typing-rules.js';
import type {Surface} from './surface.js';

interface Departure {
  readonly surface: Surface;
  readonly cause: WriteCause;
}

function isSameOccasion({surface, cause}: Departure, later: WriteCause): boolean {
  if (cause.isReplay) return later.isReplay === true;
  if (cause.answers !== undefined) return cause.answers === later.answers;
  return surface.data.awaitsAnswer && cause.batch === later.batch;
}

/** A surface that was restored has come by another channel, but is its agent's all the same. */
const senderOf = ({agent, channel}: Surface): object | undefined => agent ?? channel;

/**
 * The surfaces that a replay or an answer has deleted. If it creates one again, that is only its
 * way to write, and what the person has entered goes on in the new one.
 */
export class Departures {
  readonly #most: number;
  /** By surface id, oldest first. */
  readonly #waiting = new Map<string, Departure>();

  constructor(most: number) {
    this.#most = most;
  }

  noteDeleted(surface: Surface, cause: WriteCause): void {
    const departure = {surface, cause};
    if (!isSameOccasion(departure, cause)) return;
    this.#waiting.set(surface.id, departure);
    const [oldest] = this.#waiting.keys();
    if (this.#waiting.size > this.#most) this.#waiting.delete(oldest);
  }

  noteCreated(surface: Surface, cause: WriteCause): void {
    const departure = this.#waiting.get(surface.id);
    this.#waiting.delete(surface.id);
    if (!departure || senderOf(departure.surface) !== senderOf(surface)) return;
    if (!isSameOccasion(departure, cause)) return;
    // An answer gets new elements, so that it also resets what only they hold.
    if (cause.isReplay) surface.takeOver(departure.surface, cause);
    else surface.inherit(departure.surface, cause);
  }
}
