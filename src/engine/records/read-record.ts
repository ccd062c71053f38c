import type {Catalog} from '../../catalog/catalog.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {Fault, quote} from '../../protocol/errors.js';
import type {Tolerate} from '../../protocol/fields.js';
import {lastNameIn} from '../../protocol/slips.js';
import {toText} from '../../util/coerce.js';
import {isObject, type JsonObject, type Value} from '../../util/json.js';
import {type Keys, parsePath, startsWith, toPointer, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import {placeholderPlan, type Plan} from './plan.js';
import {findEntry, planRecord} from './plan-record.js';
import type {ReadContext} from './read-context.js';

/** Each fault has the record read again, so mending ends after so many characters or faults. */
const MOST_CHARACTERS_REREAD = 2_000_000;
const MOST_PARTS_DROPPED = 200;
const LEAST_CHARACTERS_PER_READ = MOST_CHARACTERS_REREAD / MOST_PARTS_DROPPED;

/** The path of the deepest thing that a record has on the way to a fault. */
function faultyPart(record: JsonObject, fault: Fault): Keys {
  let {keys} = parsePath(fault.path);
  while (valueAt(record, keys) === undefined) keys = keys.slice(0, -1);
  return keys;
}

/** A list closes the gap. Without the record itself, nothing is left. */
function without(record: JsonObject, keys: Keys): Value {
  const outerKeys = keys.slice(0, -1);
  const outer = valueAt(record, outerKeys);
  if (!Array.isArray(outer)) return withValue(record, keys, undefined);
  const rest = outer.filter((_, index) => String(index) !== keys.at(-1));
  return withValue(record, outerKeys, rest);
}

/** Points a fault at its place as that was before the item at `dropped` was taken from its list. */
function countItemAgain(fault: Fault, dropped: Keys): void {
  const keys = [...parsePath(fault.path).keys];
  const depth = dropped.length - 1;
  const hasMoved =
    startsWith(keys, dropped.slice(0, -1)) && Number(keys[depth]) >= Number(dropped[depth]);
  if (!hasMoved) return;
  const nameOfItem = (): string => quote(lastNameIn(toPointer(keys.slice(0, depth + 1))));
  const shifted = nameOfItem();
  keys[depth] = String(Number(keys[depth]) + 1);
  fault.path = toPointer(keys);
  fault.message = fault.message.replace(shifted, nameOfItem);
}

/**
 * What `read` makes of a record. Each fault that it throws goes to `tolerate`; if that returns, the
 * least that is at fault is dropped. Undefined if the record cannot do without it.
 */
export function dropFaults<Result>(
  source: JsonObject,
  tolerate: Tolerate,
  read: (record: JsonObject) => Result,
): Result | undefined {
  let record: Value = source;
  let lastDropped: Keys = [];
  /** The last comes first. */
  const droppedItems: Keys[] = [];
  let charactersReread = 0;
  while (isObject(record) && charactersReread < MOST_CHARACTERS_REREAD) {
    try {
      return read(record);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      const keys = faultyPart(record, fault);
      // Dropping a part can leave its owner incomplete, which is the same fault again.
      const isAftermath = keys.length < lastDropped.length && startsWith(lastDropped, keys);
      for (const item of droppedItems) countItemAgain(fault, item);
      if (!isAftermath) tolerate(fault);
      if (Array.isArray(valueAt(record, keys.slice(0, -1)))) droppedItems.unshift(keys);
      charactersReread += Math.max(JSON.stringify(record).length, LEAST_CHARACTERS_PER_READ);
      record = without(record, keys);
      lastDropped = keys;
    }
  }
  return undefined;
}

function entryOf(
  source: JsonObject,
  context: ReadContext,
  tolerate: Tolerate,
): ComponentEntry | undefined {
  try {
    return findEntry(source, context);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    tolerate(fault);
    return undefined;
  }
}

/**
 * Whether `visible` is null, and the only key that is. A model that writes null for each key that it
 * does not use has others. A lone one may be a condition that came out as nothing.
 */
export function mayMeanHidden(record: JsonObject, catalog: Catalog | undefined): boolean {
  if (record.visible !== null || !catalog?.commonProps.has('visible')) return false;
  return Object.values(record).filter((value) => value === null).length === 1;
}

/** Validates a record and makes its plan, without its tolerated faults, or else a placeholder. */
export function readRecord(source: JsonObject, context: ReadContext, tolerate: Tolerate): Plan {
  const entry = entryOf(source, context, tolerate);
  const plan =
    entry && dropFaults(source, tolerate, (record) => planRecord(source, record, entry, context));
  const wouldExpose = plan?.record !== source && mayMeanHidden(source, context.catalog);
  return plan && !wouldExpose ? plan : placeholderPlan(toText(source.id), source);
}
