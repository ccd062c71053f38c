import {Evaluator} from '../../expressions/evaluator.js';
import type {Plan} from '../../records/plan.js';
import {absoluteKeys} from '../../data/scope.js';
import type {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';
import {walk} from '../../records/walk.js';
import {Fault} from '../../../protocol/errors.js';
import {clone, equal, getOwn, isObject, type Json, type JsonObject} from '../../../util/json.js';
import {isDeeperThan, overLimit} from '../../../protocol/limits.js';
import {type Keys, valueAt} from '../../../util/pointer.js';
import {withFaultsAt} from '../step.js';
import {completeWrite} from '../../../protocol/v0-8/contents.js';
import {Translation} from '../../../protocol/v0-8/translate-record.js';

/** By the record that the engine holds. */
const translations = new WeakMap<JsonObject, Translation>();
/** The surfaces with records whose meaning depends on being inside a template. Others need no search for that. */
const contextual = new WeakSet<Surface>();

const translationOf = (plan: Plan | undefined): Translation | undefined =>
  plan && translations.get(plan.source);

/** A record as the agent wrote it. */
export function sourceOf(record: JsonObject): Json | undefined {
  return translations.get(record)?.source;
}

/** The record for the engine to hold. One that has no twin is replaced by one that no catalog accepts. */
function twinOf(translation: Translation | undefined, source: Json): Json {
  if (!translation) return {id: getOwn(source, 'id') ?? null, component: ''};
  translations.set(translation.record, translation);
  return translation.record;
}

function idsInTemplates({records}: Surface): Set<string> {
  const ids = new Set(
    records.plans().flatMap(({edges}) => edges.flatMap((edge) => (edge.template ? edge.ids : []))),
  );
  for (const id of ids)
    for (const edge of records.get(id)?.edges ?? []) for (const child of edge.ids) ids.add(child);
  return ids;
}

export function writeData(transaction: Transaction, keys: Keys, value: Json, place: string): void {
  withFaultsAt(place, () => {
    const {data, limits} = transaction.surface;
    if (keys.length > limits.nesting)
      throw overLimit(limits, 'nesting', 'The data is nested too deeply');
    transaction.run({kind: 'write', ...completeWrite(data.peek(), keys, value)});
  });
}

/** A literal beside a path in a template is the value for each item that has none. After a write, only those at `written` can lack it. */
export function fillItems(transaction: Transaction, written?: Keys): void {
  const {surface} = transaction;
  if (!contextual.has(surface)) return;
  const missing: [Keys, Json][] = [];
  const {data} = surface;
  walk(
    surface,
    new Evaluator(surface, 'en', data.hasEdits ? data.value : data.peek()),
    () => true,
    (plan, scope) => {
      for (const {keys, value} of isObject(scope.item) && scope.outer
        ? (translationOf(plan)?.initialValues ?? [])
        : []) {
        if (valueAt(scope.item, keys) === undefined)
          missing.push([absoluteKeys({absolute: false, keys}, scope), value]);
      }
    },
    written,
  );
  for (const [keys, value] of missing) writeData(transaction, keys, clone(value), '');
}

/** Translates the records of a `surfaceUpdate`, leaving out those with no twin if that is tolerated. */
export function translateAll(
  {engine: {limits}, tolerate, existing}: Transaction,
  sources: readonly Json[],
): (Translation | undefined)[] {
  return sources.map((source, index) => {
    try {
      if (isDeeperThan(source, limits.nesting))
        throw overLimit(limits, 'nesting', 'The component is nested too deeply');
      const known = translationOf(existing?.records.get(getOwn(source, 'id') as string));
      return known && equal(known.source, source)
        ? known
        : new Translation(source, known?.isInTemplate ?? false);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      fault.path = `/components/${index}${fault.path}`;
      return void tolerate(fault);
    }
  });
}

export function applyRecords(
  transaction: Transaction,
  sources: readonly Json[],
  translated: readonly (Translation | undefined)[],
): void {
  const {surface, tolerate, undos} = transaction;
  const fresh = translated.filter(
    (each) => each && each !== translationOf(surface.records.get(each.record.id as string)),
  ) as Translation[];
  undos.push(
    surface.setRecords(
      translated.map((each, index) => twinOf(each, sources[index])),
      (fault) => {
        const [place, index] = /^\/components\/(\d+)/.exec(fault.path)!;
        fault.path = fault.path.slice(place.length);
        // The fault of a record with no twin has been reported already.
        const located = translated[Number(index)]?.locate(fault);
        if (located) tolerate(new Fault(located.code, located.message, place + located.path));
      },
    ),
  );
  // The engine keeps the record that it has when the twin is the same, though the literal beside a path may differ.
  for (const each of fresh) {
    const {source, record = source} = surface.records.get(each.record.id as string)!;
    translations.set(source, each).set(record, each);
  }

  if (fresh.some(({mentionsItem, initialValues}) => mentionsItem || initialValues.length))
    contextual.add(surface);
  if (!contextual.has(surface)) return;
  const inTemplates = idsInTemplates(surface);
  const misread = surface.records.plans().flatMap((plan) => {
    const known = translationOf(plan);
    return known?.mentionsItem && known.isInTemplate !== inTemplates.has(plan.id)
      ? [new Translation(known.source, !known.isInTemplate)]
      : [];
  });
  undos.push(
    surface.setRecords(
      misread.map((each) => twinOf(each, each.source)),
      () => {},
    ),
  );
  for (const {
    record: {id},
  } of fresh) {
    const plan = surface.records.get(id as string)!;
    if (inTemplates.has(plan.id) || !plan.record) continue;
    for (const {keys, value} of translationOf(plan)!.initialValues)
      writeData(transaction, keys, clone(value), '/components');
  }
  fillItems(transaction);
}
