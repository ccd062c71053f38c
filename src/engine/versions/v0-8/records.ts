import {Fault} from '../../../protocol/errors.js';
import type {Tolerate} from '../../../protocol/fields.js';
import {Translation} from '../../../protocol/v0-8/translate-record.js';
import {translations} from '../../../protocol/v0-8/translations.js';
import {clone, equal, getOwn, type Json, type JsonObject} from '../../../util/json.js';
import {type Plan, typeNameIn} from '../../records/plan.js';
import {dropFaults} from '../../records/read-record.js';
import type {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';
import {dependsOnTemplates, fillItems, writeData} from './initial-values.js';
import {checkRecord} from './spelling.js';

/** One for each record of a message. A record that has no v0.9 twin leaves a gap. */
type Translated = readonly (Translation | undefined)[];

const RECORD_POINTER = /^\/components\/(\d+)/;

function translationOf(plan: Plan | undefined): Translation | undefined {
  return plan && translations.get(plan.source);
}

/** The plan that a surface has under the id of `record`. */
function planFor(surface: Surface | undefined, record: Json): Plan | undefined {
  const id = getOwn(record, 'id');
  return typeof id === 'string' ? surface?.records.get(id) : undefined;
}

/** The record for the engine to hold. For one with no twin, it is one that no catalog accepts. */
function twinOf(translation: Translation | undefined, source: Json): Json {
  if (!translation) {
    const type = typeNameIn(getOwn(source, 'component'));
    return {id: getOwn(source, 'id') ?? null, component: {[type]: {}}};
  }
  translations.set(translation.record, translation);
  return translation.record;
}

function idsInTemplates({records}: Surface): Set<string> {
  const templates = records.plans().flatMap(({edges}) => edges.filter((edge) => edge.template));
  const ids = new Set(templates.flatMap((edge) => edge.ids));
  // The loop reaches the ids that it adds.
  for (const id of ids) {
    for (const edge of records.get(id)?.edges ?? []) {
      for (const child of edge.ids) ids.add(child);
    }
  }
  return ids;
}

/** Translates the records of a `surfaceUpdate`. */
export function translateAll(
  transaction: Transaction,
  sources: readonly Json[],
  tolerate: Tolerate,
): Translated {
  const {existing} = transaction;
  return sources.map((source, index) => {
    try {
      transaction.checkNesting(source, 'The component');
      const known = translationOf(planFor(existing, source));
      if (known && equal(known.source, source)) return known;
      return new Translation(source, known?.isInTemplate ?? false);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      fault.path = `/components/${index}${fault.path}`;
      tolerate(fault);
      return undefined;
    }
  });
}

/** Points the fault of a twin at the place where the agent wrote its cause. */
function locateFault(fault: Fault, translated: Translated): Fault | undefined {
  const [recordPointer = '', index] = RECORD_POINTER.exec(fault.path) ?? [];
  fault.path = fault.path.slice(recordPointer.length);
  // The fault of a record with no twin has been reported already.
  const located = translated[Number(index)]?.locate(fault);
  return located && new Fault(located.code, located.message, recordPointer + located.path);
}

/** A record may arrive before the template that holds it, and is then translated again. */
function retranslateMoved(transaction: Transaction, inTemplates: Set<string>): void {
  const twins = transaction.surface.records.plans().flatMap((plan) => {
    const known = translationOf(plan);
    const isInTemplate = inTemplates.has(plan.id);
    if (!known?.mentionsItem || known.isInTemplate === isInTemplate) return [];
    return [twinOf(new Translation(known.source, isInTemplate), known.source)];
  });
  // Their faults were reported when they came.
  transaction.setRecords(twins, () => {});
}

function writeInitialValues(transaction: Transaction, changed: readonly Translation[]): void {
  const {surface} = transaction;
  const inTemplates = idsInTemplates(surface);
  retranslateMoved(transaction, inTemplates);
  for (const {record} of changed) {
    const plan = planFor(surface, record);
    if (!plan?.record || inTemplates.has(plan.id)) continue;
    for (const {keys, value} of translationOf(plan)?.initialValues ?? []) {
      writeData(transaction, {keys, value: clone(value)}, '/components');
    }
  }
  fillItems(transaction);
}

/** A snapshot holds a record as the agent wrote it, so what its twin has lost must go there too. */
function withoutFaults(translation: Translation, surface: Surface): Translation {
  const sound = dropFaults(
    translation.source as JsonObject,
    () => {},
    (source) => {
      checkRecord(source, surface);
      return new Translation(source, translation.isInTemplate);
    },
  );
  return sound ?? translation;
}

export function applyRecords(
  transaction: Transaction,
  sources: readonly Json[],
  translated: Translated,
  tolerate: Tolerate,
): void {
  const {surface} = transaction;
  const changed = translated
    .filter((each) => each !== undefined)
    .filter((each) => each !== translationOf(planFor(surface, each.record)));
  const twins = translated.map((each, index) => twinOf(each, sources[index]));
  transaction.setRecords(twins, (fault) => {
    const located = locateFault(fault, translated);
    if (located) tolerate(located);
  });

  for (const each of changed) {
    // The engine keeps the twin that it has if the new one is equal, though a literal may differ.
    const plan = planFor(surface, each.record);
    if (plan) translations.set(plan.source, each);
    if (plan?.record && plan.record !== plan.source) {
      translations.set(plan.record, withoutFaults(each, surface));
    }
    if (each.mentionsItem || each.initialValues.length) dependsOnTemplates.add(surface);
  }
  if (dependsOnTemplates.has(surface)) writeInitialValues(transaction, changed);
}
