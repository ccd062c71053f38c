// Finds what a surface reads and its data does not have.
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import {quote} from '../../protocol/errors.js';
import {nearestChoice} from '../../protocol/suggest.js';
import {isObject, type JsonObject, type Value} from '../../util/json.js';
import {beginsWith, EACH, keysOf, type Pattern, patternText, step} from './pattern.js';
import type {Read} from './reading.js';
import type {Survey} from './survey.js';

const AS_OPTIONS = ' For options, write map($/list, [$value, $label]) with two of those keys.';
const MOST_KEYS_LISTED = 20;
const MOST_KEYS_COMPARED = 500;

export interface Problem extends Pick<Read, 'plan' | 'prop'> {
  readonly message: string;
}

export interface PathOptions {
  readonly data: JsonObject;
  /** The top keys under which there is a result. */
  readonly referenceKeys: ReadonlySet<string>;
  isOwn(plan: Plan): boolean;
}

function hintFor(key: string, holders: readonly Value[]): string {
  const all = new Set(holders.filter(isObject).flatMap((holder) => Object.keys(holder)));
  const keys = [...all].slice(0, MOST_KEYS_COMPARED);
  const nearest = nearestChoice(key, keys);
  if (nearest !== undefined) return `; did you mean ${quote(nearest)}?`;
  return keys.length ? `; use ${keys.slice(0, MOST_KEYS_LISTED).map(quote).join(', ')}.` : '.';
}

function describeGap(pattern: Pattern, depth: number, holders: readonly Value[]): string {
  const key = pattern[depth];
  const outer = pattern.slice(0, depth);
  const place = `$${patternText(outer)}`;
  if (key === EACH) return `${place} is not a list${hintFor('', holders)}`;
  if (!depth) return `Nothing is at $/${key}${hintFor(key, holders)}`;
  if (outer.at(-1) === EACH) {
    return `No item of $${patternText(outer.slice(0, -1))} has ${quote(key)}${hintFor(key, holders)}`;
  }
  const fix = holders.some(Array.isArray)
    ? '; it is a list, so use an index, a _template or a function of lists.'
    : hintFor(key, holders);
  return `${place} has no ${quote(key)}${fix}`;
}

/** Null and an empty list prove nothing, and neither does a row that is a list, or a bare value. */
function findGap(start: Value, {pattern, presence}: Read): string | undefined {
  let values = [start];
  for (const [depth, key] of pattern.entries()) {
    const holders = values.filter((value) => value !== null);
    const isRow = pattern[depth - 1] === EACH && key !== EACH;
    const isCell =
      isRow && (presence === 'column' ? !holders.some(isObject) : holders.some(Array.isArray));
    const areEmpty = holders.every((holder) => Array.isArray(holder) && !holder.length);
    if (isCell || areEmpty) return undefined;
    values = step(holders, key);
    if (!values.length) return describeGap(pattern, depth, holders);
  }
  return undefined;
}

function literalRowProblems({literalRows}: Survey): Problem[] {
  return literalRows.flatMap(({plan, rows, fields}) => {
    const objects = step([rows], EACH).filter(isObject);
    const missing = [...fields.named].filter(
      ([field]) => objects.length && !objects.some((row) => Object.hasOwn(row, field)),
    );
    return missing.map(([field, prop]) => {
      return {plan, prop, message: `No row has ${quote(field)}${hintFor(field, objects)}`};
    });
  });
}

/** The model's own data may lack a path on purpose, so there only a column's key must be found. */
export function* missingPaths(survey: Survey, options: PathOptions): Generator<Problem> {
  const {data, referenceKeys, isOwn} = options;
  const enteredByTop = new Map<unknown, Pattern[]>();
  for (const {pattern} of survey.entered) {
    enteredByTop.set(pattern[0], enteredByTop.get(pattern[0]) ?? []);
    enteredByTop.get(pattern[0])?.push(pattern);
  }
  const seen = new Set<string>();
  for (const read of survey.reads) {
    const {plan, prop, pattern, presence} = read;
    const [top] = keysOf(pattern);
    const text = `${presence} ${patternText(pattern)}`;
    if (presence === 'optional' || top === undefined || !isOwn(plan) || seen.has(text)) continue;
    seen.add(text);
    const isUnknown = referenceKeys.size > 0 && !Object.hasOwn(data, top);
    const isOwnColumn = presence === 'column' && Object.hasOwn(data, top);
    if (!referenceKeys.has(top) && !isUnknown && !isOwnColumn) continue;
    const isEntered = enteredByTop.get(top)?.some((entered) => beginsWith(pattern, entered));
    const message = !isEntered && !(isUnknown && enteredByTop.has(top)) && findGap(data, read);
    const fix = presence === 'column' && prop === traitsOf(plan)?.options ? AS_OPTIONS : '';
    if (message) yield {plan, prop, message: message + fix};
  }
  yield* literalRowProblems(survey).filter(({plan}) => isOwn(plan));
}
