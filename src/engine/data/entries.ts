// The steps that change the whole of what the person has entered.
import {equal, isContainer, type Value} from '../../util/json.js';
import {type Keys, overlap, startsWith, toPointer} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import type {Entry, Held, Typing} from './entry.js';
import type {Versions} from './record-finder.js';
import {type Change, type Fate, TypingRules} from './typing-rules.js';

/** An entry whose record has gone is soon of no use, and keeps the data of that time alive. */
const MOST_AWAY = 1000;
const MOST_ECHOES = 8;

export const noTyping = (): Typing => ({shown: new Map(), away: [], turns: []});

/** `data` with what `pick` takes from each entry laid over it. */
export function overlay(
  data: Value,
  {shown}: Typing,
  pick: (entry: Entry) => Held | undefined,
): Value {
  const scratch: Scratch = {owned: new WeakSet()};
  let root = data;
  for (const entry of shown.values()) {
    const picked = pick(entry);
    if (picked) root = withValue(root, entry.keys, picked.value, scratch);
  }
  return root;
}

/** The agent's data, after each form of it in which the agent may echo what it was sent. */
export function versionsOf(given: Value, typing: Typing): Versions {
  const carried = [...typing.shown.values()].flatMap((entry) => entry.carried);
  const ids = [...new Set(carried.map(({id}) => id))].slice(-MOST_ECHOES).reverse();
  const echoOf = (id?: string): Value =>
    overlay(given, typing, (entry) => entry.carried.find((each) => each.id === id) ?? entry.sent);
  const echoes = [...ids.map(echoOf), echoOf()];
  return [...echoes.filter((echo) => echo !== given), given];
}

/** The entry at `keys`, or the one that holds a list or an object around it. */
export function entryAround({shown}: Typing, keys: Keys): Entry | undefined {
  for (let depth = keys.length; depth >= 0; depth--) {
    const entry = shown.get(toPointer(keys.slice(0, depth)));
    if (entry) return entry;
  }
  return undefined;
}

/** Puts an entry in the place of `covered`, and of any entries in that. Returns the way back. */
export function putEntry({shown}: Typing, entry: Entry, covered: Value): () => void {
  const pointer = toPointer(entry.keys);
  const former = shown.get(pointer);
  const atPath = former ? [former] : [];
  const candidates = isContainer(covered) ? [...shown.values()] : atPath;
  const replaced = candidates.filter(({keys}) => startsWith(keys, entry.keys));
  for (const {keys} of replaced) shown.delete(toPointer(keys));
  shown.set(pointer, entry);
  return () => {
    shown.delete(pointer);
    for (const each of replaced) shown.set(toPointer(each.keys), each);
  };
}

export interface Review {
  readonly change: Change;
  /** The shown entries that the change may reach. The others stay as they are. */
  readonly reached: ReadonlySet<Entry>;
  /** The path of the field that is in IME composition. */
  readonly composing: Keys | undefined;
}

/** Applies the typing rules. It also says where the composition is afterwards. */
export function afterChange(
  typing: Typing,
  {change, reached, composing}: Review,
): {typing: Typing; composing: Keys | undefined} {
  const rules = new TypingRules(change);
  const shown = new Map([...typing.shown].filter(([, entry]) => !reached.has(entry)));
  const away: Entry[] = [];
  let composingAfter = composing;
  const place = (fate: Fate | undefined): void => {
    if (!fate) return;
    const pointer = toPointer(fate.entry.keys);
    if (!fate.isShown) away.push(fate.entry);
    else if (!shown.has(pointer)) shown.set(pointer, fate.entry);
  };
  for (const entry of reached) {
    const isComposing = equal(entry.keys, composing);
    const fate = rules.forShown(entry, {isComposing});
    if (isComposing) composingAfter = fate?.isShown ? fate.entry.keys : undefined;
    place(fate);
  }
  for (const entry of typing.away) {
    const fate = rules.forAway(entry);
    // What the person has entered there meanwhile is newer.
    const isTaken =
      fate?.isShown && [...shown.values()].some(({keys}) => overlap(keys, fate.entry.keys));
    if (!isTaken) place(fate);
  }
  return {typing: {...typing, shown, away: away.slice(0, MOST_AWAY)}, composing: composingAfter};
}
