import {getOwn, isObject, type Value} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';
import {type Carried, type Entry, type Held, pathsOf, type Raised, type Typing} from './entry.js';
import type {Company} from './forms.js';

/** One of the person's values. The value itself is in the snapshot that goes with it. */
export interface SavedEntry {
  keys: Keys;
  isTyped: boolean;
  /** The agent's value under it. */
  earlier?: Value;
  sent?: Held;
  carried?: readonly Carried[];
  raised?: readonly Raised[];
  awaitsFirstValue?: boolean;
}

/** A turn that may be tried again. */
export interface SavedTurn {
  turnId: string;
  paths: readonly Keys[];
}

/** What the data knows of the person's part in it, as JSON. This is a stored format. */
export type SavedEdit = SavedEntry | SavedTurn;

export interface SaveOptions {
  /** The snapshot that goes with them holds the drafts. */
  readonly drafts: boolean;
  /** Blanks what is obscured in a value that stands at `keys`. Each saved value goes through it. */
  hide(value: Value, keys: Keys): Value;
}

function saveEntry(entry: Entry, {drafts, hide}: SaveOptions): SavedEntry {
  const {keys, isTyped, sent, raised, awaitsFirstValue} = entry;
  const carried = entry.carried.map(({id, value}) => ({id, value: hide(value, keys)}));
  return {
    keys,
    isTyped,
    earlier: hide(entry.earlier, keys),
    ...(sent && {sent: {value: hide(sent.value, keys)}}),
    ...(drafts && {carried, raised, awaitsFirstValue}),
  };
}

export function saveTyping(typing: Typing, options: SaveOptions): SavedEdit[] {
  const {drafts} = options;
  const entries = [...typing.shown.values()].filter(({sent}) => drafts || sent);
  const turns = typing.turns.filter(({state}) => drafts && state !== 'answered');
  return [
    ...entries.map((entry) => saveEntry(entry, options)),
    ...turns.map((turn) => ({turnId: turn.id, paths: pathsOf(turn)})),
  ];
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);
const isKeys = (value: unknown): boolean => isListOf(value, isText);

/** The name of a field that does not hold what it should, if there is one. */
function damagedField(saved: unknown): string | undefined {
  const field = (name: string): Value => getOwn(saved, name);
  const turnTests = {turnId: isText(field('turnId')), paths: isListOf(field('paths'), isKeys)};
  const entryTests = {
    keys: isKeys(field('keys')),
    isTyped: typeof field('isTyped') === 'boolean',
    sent: field('sent') === undefined || isObject(field('sent')),
    carried: isListOf(field('carried') ?? [], (each) => isText(getOwn(each, 'id'))),
    raised: isListOf(field('raised') ?? [], isObject),
  };
  const tests = field('turnId') === undefined ? entryTests : turnTests;
  return Object.entries(tests).find(([, isSound]) => !isSound)?.[0];
}

/** Sorts what was stored. Throws if it is damaged. */
export function readSaved(saved: readonly SavedEdit[]): {
  entries: SavedEntry[];
  turns: SavedTurn[];
} {
  if (!Array.isArray(saved)) throw new TypeError('The saved edits must be a list.');
  const entries: SavedEntry[] = [];
  const turns: SavedTurn[] = [];
  saved.forEach((each: SavedEdit, index) => {
    const field = damagedField(each);
    if (field) throw new TypeError(`The saved edit at index ${index} has no valid "${field}".`);
    if ('turnId' in each) turns.push(each);
    else entries.push(each);
  });
  return {entries, turns};
}

/** The entry as it was, given the value that the snapshot has at its path. */
export function restoreEntry(saved: SavedEntry, value: Value, company: Company): Entry {
  const {keys, isTyped, earlier, sent} = saved;
  const carried = saved.carried ?? [];
  const raised = saved.raised ?? [];
  const awaitsFirstValue = saved.awaitsFirstValue === true;
  return {keys, value, isTyped, earlier, sent, carried, raised, awaitsFirstValue, company};
}
