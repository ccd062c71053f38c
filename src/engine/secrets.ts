import {isContainer, type Json, type Value} from '../util/json.js';
import {mapLeaves} from '../util/map-leaves.js';
import {type Keys, toPointer, valueAt} from '../util/pointer.js';
import {inputPaths} from './records/checks.js';
import {isObscured} from './records/plan.js';
import {walk, type Walkable} from './records/walk.js';
import type {SentSecrets} from './sent-secrets.js';

/** A surface, as far as its obscured values go. */
interface Holder extends Walkable {
  readonly secrets: Secrets;
  readonly owner: {readonly sentSecrets: SentSecrets};
}

/** Text that the person typed in an obscured field. */
interface Entered {
  /** Its path without the indexes of rows, since those may move. */
  readonly place: string;
  readonly text: string;
}

const MOST_SENT_REMEMBERED = 50;
const INDEX = /^\d+$/;

const placeOf = (keys: Keys): string => toPointer(keys.map((key) => (INDEX.test(key) ? '' : key)));

/** The paths that obscured inputs are bound to. */
export function findObscuredPaths(surface: Walkable, data: Value): Keys[] {
  const paths: Keys[] = [];
  walk(surface, data, {
    enter({plan}, scope) {
      if (plan && isObscured(plan)) paths.push(...inputPaths(plan, scope));
      return true;
    },
  });
  return paths;
}

/**
 * Knows which of a surface's values are obscured: those that an obscured input is bound to, and
 * what was typed in one, even after the agent has taken the input away or echoed the text there.
 * `SentSecrets` knows an echo anywhere else.
 */
export class Secrets {
  /** By pointer. */
  readonly #entered = new Map<string, Entered>();
  #sent: Entered[] = [];
  #hasInputs: {records: object; revision: number; value: boolean} | undefined;

  /** The person has put `value` at `keys`, in an obscured input or by copying from one. */
  noteEntered(keys: Keys, value: Value): void {
    if (isContainer(value)) {
      for (const [key, inner] of Object.entries(value)) this.noteEntered([...keys, key], inner);
      return;
    }
    const pointer = toPointer(keys);
    const text = String(value ?? '');
    if (text) this.#entered.set(pointer, {place: placeOf(keys), text});
    else this.#entered.delete(pointer);
  }

  /** An action has gone out, so the agent may echo these after the person has typed others. */
  noteSent(): string[] {
    const all = new Set([...this.#sent, ...this.#entered.values()]);
    this.#sent = [...all].slice(-MOST_SENT_REMEMBERED);
    return [...this.#entered.values()].map(({text}) => text);
  }

  #mayHaveAny({records}: Walkable): boolean {
    if (this.#entered.size || this.#sent.length) return true;
    const {revision} = records;
    if (this.#hasInputs?.records !== records || this.#hasInputs.revision !== revision) {
      this.#hasInputs = {records, revision, value: records.plans().some(isObscured)};
    }
    return this.#hasInputs.value;
  }

  /** Gives a function that blanks the obscured values in what stands at `keys` of `data`. */
  hiderFor(surface: Holder, data: Value): (value: Value, keys: Keys) => Value {
    const {sentSecrets} = surface.owner;
    if (!this.#mayHaveAny(surface)) return (value) => sentSecrets.hideInData(value);
    const bound = new Set(findObscuredPaths(surface, data).map(toPointer));
    const known = [...this.#entered.values(), ...this.#sent];
    const isSecret = (value: Json, keys: Keys): boolean => {
      const shown = String(value);
      const holds = ({place, text}: Entered): boolean =>
        shown.includes(text) && place === placeOf(keys);
      return known.some(holds) || (bound.size > 0 && bound.has(toPointer(keys)));
    };
    return (value, start) => {
      const blank = (leaf: Json, keys: Keys): Json =>
        isSecret(leaf, [...start, ...keys]) ? '' : leaf;
      return sentSecrets.hideInData(mapLeaves(value, blank));
    };
  }
}

/** Gives a test of whether there is an obscured value at a path of `data`, or below it. */
export function secretTestFor(surface: Holder, data: Value): (keys: Keys) => boolean {
  const hide = surface.secrets.hiderFor(surface, data);
  return (keys) => hide(valueAt(data, keys), keys) !== valueAt(data, keys);
}

/** Some version of a surface's data, with each obscured value blank. It is `data` if there is none. */
export function withoutSecrets(surface: Holder, data: Value): Value {
  return surface.secrets.hiderFor(surface, data)(data, []);
}
