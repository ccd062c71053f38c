import {equal, getOwn, type Value} from '../../util/json.js';
import {type Keys, toPointer} from '../../util/pointer.js';
import type {Bookmark} from './bookmark.js';
import type {Company, Forms} from './forms.js';
import type {Sighting} from './record-finder.js';

/** What the person puts at one path. */
export interface Edit {
  readonly keys: Keys;
  readonly value: Value;
  /** It is the person's own text, and not a choice among what the agent offered. */
  readonly isTyped: boolean;
}

/** A value that may itself be undefined. */
export interface Held {
  readonly value?: Value;
}

/** What a turn that is under way, or has failed, carries from one path. */
export interface Carried extends Held {
  readonly id: string;
}

/** An action that was raised after a value was entered. */
export interface Raised {
  /** Without one, the action is over, and its answer is taken to be the next write. */
  readonly id?: string;
  /** Its answer is about this value, whatever else it changes. */
  readonly isAbout: boolean;
}

/** An edit as the data keeps it. It is a draft until its value has been sent and answered. */
export interface Entry extends Edit {
  /** The last value from here that the agent has received and not yet written over. */
  readonly sent?: Held;
  readonly carried: readonly Carried[];
  readonly raised: readonly Raised[];
  /** The agent's value under it, which a replay of older values does not change. */
  readonly earlier: Value;
  /** The agent has never given this path a value. */
  readonly awaitsFirstValue: boolean;
  /** What actions send with it. Other ids or literals there mean another record. */
  readonly company: Company;
  /** Where its record was last known for sure, if it is away or stands twice. */
  readonly home?: Sighting;
  /** The answer that it has given way to, whose later writes or whose failure can bring it back. */
  readonly yieldedTo?: string | object;
}

/** A turn whose answer is still to come, or which may be tried again. */
export interface OpenTurn {
  readonly id: string;
  /** The places whose values it carries. */
  readonly places: readonly Pick<Bookmark, 'keys'>[];
  readonly takesNextWrite: boolean;
  readonly state: 'underWay' | 'failed' | 'answered';
  /** The agent has written since this try started. */
  readonly hasSeenWrite?: boolean;
}

/** All that the person has entered. The agent's writes replace it, so that they can be undone. */
export interface Typing {
  /** By pointer. None lies inside another. */
  readonly shown: Map<string, Entry>;
  /** Those whose record is not there, or that have given way to an answer. */
  readonly away: readonly Entry[];
  readonly turns: readonly OpenTurn[];
}

export function isSent({sent, value}: Entry): boolean {
  return sent !== undefined && equal(sent.value, value);
}

/** Where the values that a turn carries are now. */
export function pathsOf({places}: OpenTurn): Keys[] {
  return places.map(({keys}) => keys).filter((keys) => keys !== undefined);
}

export function byPointer(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [toPointer(entry.keys), entry]));
}

/** The paths of the lists around `keys`, from the outermost to the innermost. */
export function listsAround(keys: Keys, data: Value, forms: Forms): Keys[] {
  const lists: Keys[] = [];
  let value = data;
  keys.forEach((key, depth) => {
    const path = keys.slice(0, depth);
    if (forms.isList(value, path)) lists.push(path);
    value = getOwn(value, key);
  });
  return lists;
}
