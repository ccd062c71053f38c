import {Fault} from '../../protocol/errors.js';
import {refuse, type Tolerate} from '../../protocol/fields.js';
import {describeLeftOutNull, type OnRepair} from '../../protocol/slips.js';
import {readRecords} from '../../protocol/v0-9/dialect.js';
import {toText} from '../../util/coerce.js';
import {equal, getOwn, type Json, type JsonObject} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';
import type {Surface} from '../surface.js';
import type {Transaction} from '../transaction.js';
import {findLabels, showsOwnId} from './labels.js';
import {RecordRepair, type Repaired} from './record-repair.js';
import {RepairMemory} from './repair-memory.js';
import {flatSpelling, type Spelling, unlessFaulty} from './spelling.js';

/** What one version does with records. */
export interface RecordHandler {
  spelling(surface: Surface): Spelling;
  apply(transaction: Transaction, records: readonly Json[], tolerate: Tolerate): void;
}

/** One record as it was written, and where. */
interface Entry {
  readonly written: Json;
  readonly pointer: string;
  repaired: Repaired | undefined;
}

interface Placed {
  readonly record: Json;
  readonly pointer: string;
}

const RECORD_POINTER = /^\/components\/(\d+)/;

/** Only a surface that has had a repair has one. */
const memories = new WeakMap<Surface, RepairMemory>();

function placed({written, pointer, repaired}: Entry): Placed[] {
  if (!repaired) return [{record: written, pointer}];
  return [...repaired.records.values()].map((each) => ({...each, pointer: pointer + each.pointer}));
}

/** The records of a message, and any earlier one that must give up a made-up id to them. */
function entriesOf(written: Json[], memory: RepairMemory | undefined): Entry[] {
  const displaced = new Set(written.flatMap((record) => memory?.displacedBy(record) ?? []));
  const entries = written.map((record, index): Entry => {
    const known = memory?.recall(record);
    const repaired = known && !displaced.has(known) ? known : undefined;
    return {written: record, pointer: `/components/${index}`, repaired};
  });
  const ids = new Set(displaced.size ? written.map((record) => getOwn(record, 'id')) : []);
  for (const {written: holder} of displaced) {
    if (ids.has(getOwn(holder, 'id'))) continue;
    entries.push({written: holder, pointer: '/components', repaired: undefined});
  }
  return entries;
}

/** The records of one message, on their way into a surface that makes repairs. */
class RepairingBatch {
  readonly #transaction: Transaction;
  readonly #handler: RecordHandler;
  readonly #onRepair: OnRepair;

  constructor(transaction: Transaction, handler: RecordHandler, onRepair: OnRepair) {
    this.#transaction = transaction;
    this.#handler = handler;
    this.#onRepair = onRepair;
  }

  /** Gives the records as they were applied. */
  take(written: Json[]): Json[] {
    const transaction = this.#transaction;
    const {surface} = transaction;
    const {revision} = surface.records;
    const memory = memories.get(surface);
    // Repairs cost nothing until a strict client would have refused a message of this surface.
    let entries = memory && entriesOf(written, memory);
    let list = entries?.flatMap(placed);
    const records = list?.map(({record}) => record) ?? written;
    if (!transaction.attempt(() => this.#handler.apply(transaction, records, refuse))) {
      entries = this.#repair(entries ?? entriesOf(written, undefined));
      list = entries.flatMap(placed);
      this.#apply(list);
    }
    const applied = list?.map(({record}) => record) ?? written;
    const labels = surface.records.revision === revision ? [] : this.#addLabels(applied, list);
    if (entries) this.#remember(entries);
    return labels.length ? [...applied, ...labels] : applied;
  }

  #repair(entries: Entry[]): Entry[] {
    const {surface} = this.#transaction;
    const all = entries.map(({written}) => written);
    const repair = new RecordRepair(all, this.#handler.spelling(surface), surface);
    for (const entry of entries) {
      if (entry.written === null) this.#onRepair(entry.pointer, describeLeftOutNull(entry.pointer));
      if (entry.repaired) continue;
      entry.repaired = repair.repair(entry.written);
      for (const {pointer, message} of entry.repaired?.notes ?? []) {
        this.#onRepair(entry.pointer + pointer, message);
      }
    }
    return entries.filter(({written}) => written !== null);
  }

  /** A fault points into the message as it was written. */
  #apply(list: readonly Placed[]): void {
    const transaction = this.#transaction;
    const records = list.map(({record}) => record);
    this.#handler.apply(transaction, records, ({code, message, path}) => {
      const written = path.replace(RECORD_POINTER, (_, index) => list[Number(index)].pointer);
      transaction.tolerate(new Fault(code, message, written));
    });
  }

  #addLabels(records: readonly Json[], list: readonly Placed[] | undefined): Json[] {
    const {surface} = this.#transaction;
    const labels = findLabels(records, surface.records, this.#handler.spelling(surface));
    const added = labels.map(({record, position, pointer, message}) => {
      const holder = list?.[position].pointer ?? `/components/${position}`;
      const words = toText(record.id);
      this.#onRepair(holder + pointer, message, () => showsOwnId(surface.records.get(words)));
      return {record, pointer: holder};
    });
    if (added.length) this.#apply(added);
    return added.map(({record}) => record);
  }

  #remember(entries: readonly Entry[]): void {
    const {surface} = this.#transaction;
    if (!memories.has(surface) && entries.some(({repaired}) => repaired)) {
      memories.set(surface, new RepairMemory());
    }
    for (const {written, repaired} of entries) memories.get(surface)?.note(written, repaired);
  }
}

/**
 * Applies the `components` of a message's body. A transaction that makes repairs puts the repaired
 * records in their place, so that the message can be passed on.
 */
export function takeRecords(
  transaction: Transaction,
  body: JsonObject,
  handler: RecordHandler,
): void {
  const {onRepair, tolerate} = transaction;
  const {components} = body;
  if (!onRepair || !Array.isArray(components)) {
    handler.apply(transaction, readRecords(body), tolerate);
    return;
  }
  if (!components.length) onRepair('/components', 'Left out an empty list of components.');
  body.components = new RepairingBatch(transaction, handler, onRepair).take(components);
}

/** Writes out again the options that came from data which has just been written at `keys`. */
export function followData(transaction: Transaction, keys: Keys, handler: RecordHandler): void {
  const {surface} = transaction;
  const memory = memories.get(surface);
  const stale = memory?.following(keys).map(({repaired}) => repaired) ?? [];
  if (!stale.length) return;
  const written = stale.map((each) => each.written);
  const repair = new RecordRepair(written, handler.spelling(surface), surface);
  const fresh = written.map((record) => repair.repair(record));
  const changed = fresh.flatMap((repaired, index) =>
    [...(repaired?.records ?? [])]
      .filter(([id, {record}]) => !equal(stale[index].records.get(id)?.record, record))
      .map(([, {record}]) => record),
  );
  // Their faults were reported when they came.
  if (changed.length) handler.apply(transaction, changed, () => {});
  written.forEach((record, index) => memory?.note(record, fresh[index]));
}

/** Records of v0.9 or 1.0 with their slips repaired, for a preview. Nothing is reported or kept. */
export function repairedForPreview(records: readonly Json[], surface: Surface): Json[] {
  const entries = unlessFaulty(() => {
    const repair = new RecordRepair([...records], flatSpelling(surface), surface);
    return records.map((written) => ({written, pointer: '', repaired: repair.repair(written)}));
  });
  return entries?.flatMap(placed).map(({record}) => record) ?? [];
}
