import {isContainer, type Json, type Value} from '../util/json.js';
import {mapLeaves} from '../util/map-leaves.js';

const MASK = '•••';
const MOST_REMEMBERED = 50;
/** A shorter text stands in too many places by chance. */
const SHORTEST_RECOGNISED = 4;
/** A text like this is no ordinary word or number, so it can be recognised inside another. */
const DISTINCTIVE = /^(?=.*\P{L})(?=.*\D).{6,}$|^.{12,}$/su;

/** The obscured texts that have gone to an agent, which may give them back anywhere. */
export class SentSecrets {
  #texts: readonly string[] = [];
  /** Data never changes in place, so each part of it is searched once. */
  #searched = new WeakMap<object, Value>();

  get isEmpty(): boolean {
    return this.#texts.length === 0;
  }

  /** `agentsOwn` gives all that agents have written so far. A text in that is no echo. */
  add(texts: readonly string[], agentsOwn: () => string): void {
    const fresh = texts.filter(
      (text) => text.length >= SHORTEST_RECOGNISED && !this.#texts.includes(text),
    );
    if (!fresh.length) return;
    const written = agentsOwn();
    const unheard = fresh.filter((text) => !written.includes(text));
    this.#texts = [...this.#texts, ...unheard].slice(-MOST_REMEMBERED);
    this.#searched = new WeakMap();
  }

  /** A value that is one of the texts is blank, and in a longer one it is masked. */
  hideInData(data: Value): Value {
    if (this.isEmpty) return data;
    const hide = (leaf: Json): Json => (this.#texts.includes(String(leaf)) ? '' : this.#mask(leaf));
    return mapLeaves(data, hide, this.#searched);
  }

  /** For messages and sessions, where a whole value may be a name that happens to be the same. */
  maskIn<Stored>(stored: Stored): Stored {
    if (this.isEmpty || !isContainer(stored)) return stored;
    return mapLeaves(stored as Json, (leaf) => this.#mask(leaf)) as Stored;
  }

  #mask(leaf: Json): Json {
    if (typeof leaf !== 'string') return leaf;
    let masked = leaf;
    for (const text of this.#texts) {
      // A log of an action has its values as JSON.
      masked = masked.replaceAll(JSON.stringify(text), JSON.stringify(MASK));
      if (DISTINCTIVE.test(text)) masked = masked.replaceAll(text, MASK);
    }
    return masked;
  }
}
