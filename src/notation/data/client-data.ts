import {checkWrite} from '../../engine/data/check-write.js';
import {literalOf, type Plan, traitsOf} from '../../engine/records/plan.js';
import {Fault} from '../../protocol/errors.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import {type Json, type JsonObject, type Value} from '../../util/json.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import type {Target} from '../compile/target.js';
import {EACH, keysOf} from '../../lint/survey/pattern.js';
import {Need, needsAt, project} from './projection.js';
import type {Entered} from '../../lint/survey/reading.js';
import type {Survey} from '../../lint/survey/survey.js';

/** The last projection of each result, which most passes need again. */
export type Projections = Map<string, {whole: Json; signature: string; projected: Json}>;

export interface DataSources {
  /** With the whole of each result. */
  readonly data: JsonObject;
  readonly references: readonly Keys[];
  readonly earlier: JsonObject;
  /** Which inputs without data get their empty value in this pass. */
  readonly empties: 'none' | 'blanks' | 'all';
}

/**
 * Our renderer lets typing outlast the first value of a path, so that must not be a blank which the
 * model may yet replace. Any other needs its blanks before typing starts.
 */
export function emptiesFor(target: Target, isComplete: boolean): DataSources['empties'] {
  if (target.isForOurRenderer && !isComplete) return 'none';
  return target.additions.visible ? 'blanks' : 'all';
}

/** What an input holds while nothing is entered. An empty number field holds nothing at all. */
function emptyValueOf({plan, prop}: NonNullable<Entered['input']>): Value {
  const traits = traitsOf(plan);
  const {type} = prop.shape;
  const isList = traits?.rows !== undefined || literalOf(plan, traits?.multiple) === true;
  if (isList || type === 'strings') return [];
  if (type === 'boolean') return false;
  return type === 'string' || traits?.options !== undefined ? '' : undefined;
}

/** The specification's slider has no empty state, and shows its least value. */
function leastValueOf(plan: Plan): Value {
  const traits = traitsOf(plan);
  const hasLeast = plan.entry?.definition().props[traits?.min ?? '']?.default !== undefined;
  return hasLeast ? literalOf(plan, traits?.min) : undefined;
}

function canWrite(data: Value, keys: Keys, value: Value): boolean {
  try {
    checkWrite(data, keys, value, DEFAULT_LIMITS);
    return true;
  } catch (fault) {
    if (fault instanceof Fault) return false;
    throw fault;
  }
}

/** The data that a client gets: of each result what is read, and an empty value for each input. */
export function clientDataOf(
  {data: whole, references, earlier, empties}: DataSources,
  {reads, entered}: Survey,
  projections: Projections,
): JsonObject {
  const root = new Need();
  for (const {pattern, use} of reads) root.add(pattern, use);
  const scratch: Scratch = {owned: new WeakSet()};
  let data: Value = whole;

  for (const keys of references) {
    const value = valueAt(whole, keys);
    const needs = needsAt(root, keys);
    if (value === undefined || !needs.length) {
      data = withValue(data, keys, valueAt(earlier, keys), scratch);
      continue;
    }
    const signature = needs.map((need) => need.signature).join();
    const known = projections.get(toPointer(keys));
    const isKnown = known?.whole === value && known.signature === signature;
    const projected = isKnown ? known.projected : project(value, needs);
    projections.set(toPointer(keys), {whole: value, signature, projected});
    data = withValue(data, keys, projected, scratch);
  }

  for (const {pattern, input} of empties === 'none' ? [] : entered) {
    const keys = keysOf(pattern);
    if (!input || pattern.includes(EACH) || valueAt(data, keys) !== undefined) continue;
    const empty = emptyValueOf(input) ?? (empties === 'all' ? leastValueOf(input.plan) : undefined);
    if (canWrite(data, keys, empty)) data = withValue(data, keys, empty, scratch);
  }
  return data as JsonObject;
}
