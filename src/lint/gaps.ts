// Where a path that is read stops leading anywhere.
import type {Plan} from '../engine/records/plan.js';
import {quote} from '../protocol/errors.js';
import {parseJson} from '../protocol/framing/parse-json.js';
import {suggest} from '../protocol/suggest.js';
import {isContainer, isObject, keysOf, type Value} from '../util/json.js';
import {sampleOf} from '../util/row-cells.js';
import type {DataIndex} from './survey/data-index.js';
import {EACH, type Pattern, step} from './survey/pattern.js';
import type {Read} from './survey/reading.js';
import type {Survey} from './survey/survey.js';

const MOST_KEYS_LISTED = 20;
const MOST_KEYS_COMPARED = 500;

export interface Gap {
  /** The part of the path that is there. */
  readonly outer: Pattern;
  /** The step that nothing has. */
  readonly key: Pattern[number];
  /** The values at `outer`. */
  readonly holders: readonly Value[];
}

/** The keys that could have been meant. */
export function keysIn(holders: readonly Value[]): string[] {
  const objects = sampleOf(holders).filter(isObject);
  const keys = new Set(objects.flatMap((holder) => keysOf(holder).slice(0, MOST_KEYS_COMPARED)));
  return [...keys].slice(0, MOST_KEYS_COMPARED);
}

/** Whether the path stops at an object or a list that was sent as a string. */
export function holdsJsonText({holders: [holder]}: Pick<Gap, 'holders'>): boolean {
  return typeof holder === 'string' && isContainer(parseJson(holder));
}

/** Ends a sentence with the nearest key, or else with those that there are. */
export function hintFor({key, holders}: Pick<Gap, 'key' | 'holders'>): string {
  if (holdsJsonText({holders})) {
    return '; the data is JSON inside a string, so send the value itself.';
  }
  const keys = keysIn(holders);
  const hint = suggest(key === EACH ? '' : key, keys, MOST_KEYS_LISTED);
  return hint === '.' ? suggest('', keys.slice(0, MOST_KEYS_LISTED), MOST_KEYS_LISTED) : hint;
}

/** The start of a sentence. `spell` writes a path as its author does. */
export function describeGap({outer, key}: Gap, spell: (pattern: Pattern) => string): string {
  if (key === EACH) return `${spell(outer)} is not a list`;
  if (!outer.length) return `Nothing is at ${spell([key])}`;
  if (outer.at(-1) === EACH) return `No item of ${spell(outer.slice(0, -1))} has ${quote(key)}`;
  return `${spell(outer)} has no ${quote(key)}`;
}

const isEmptyList = (value: Value): boolean => Array.isArray(value) && !value.length;

/** Null and an empty list prove nothing, and neither does a row that is a list, or a bare value. */
export function findGap(data: DataIndex, {pattern, presence}: Read): Gap | undefined {
  if (data.has(pattern)) return undefined;
  const depth = pattern.findIndex((_, index) => !data.has(pattern.slice(0, index + 1)));
  const outer = pattern.slice(0, depth);
  const key = pattern[depth];
  const holders = data.valuesAt(outer).filter((value) => value !== null);
  const isRow = outer.at(-1) === EACH && key !== EACH;
  const isCell =
    isRow && (presence === 'column' ? !holders.some(isObject) : holders.some(Array.isArray));
  return isCell || holders.every(isEmptyList) ? undefined : {outer, key, holders};
}

/** The columns that none of the rows has, where those are written out in the record. */
export function* gapsInLiteralRows({
  literalRows,
}: Survey): Generator<{plan: Plan; prop: string; field: string; explain(): string}> {
  for (const {plan, rows, fields} of literalRows) {
    const holders = step([rows], EACH).filter(isObject);
    for (const [field, prop] of holders.length ? fields.named : []) {
      if (holders.some((row) => Object.hasOwn(row, field))) continue;
      const explain = (): string => `No row has ${quote(field)}${hintFor({key: field, holders})}`;
      yield {plan, prop, field, explain};
    }
  }
}
