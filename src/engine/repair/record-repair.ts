import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {quote} from '../../protocol/errors.js';
import {isDeeperThan, type Limits, overLimit} from '../../protocol/limits.js';
import type {OnRepair} from '../../protocol/slips.js';
import {
  equal,
  getOwn,
  isContainer,
  isObject,
  type Json,
  type JsonObject,
  type Value,
} from '../../util/json.js';
import {escapeKey, type Keys, valueAt} from '../../util/pointer.js';
import {mayMeanHidden} from '../records/read-record.js';
import {tooManyRecords} from '../records/record-batch.js';
import type {RecordGraph} from '../records/record-graph.js';
import {InlineIds, recordIn} from './inline-children.js';
import {
  describeFitting,
  describeWritingOut,
  fitOption,
  optionsPropOf,
  takesBinding,
  writeOutOptions,
} from './options.js';
import {type Slot, slotFor, slotOfEntry, slotOfKey} from './slot.js';
import {type OpenRecord, type Spelling, unlessFaulty} from './spelling.js';
import {withStrayKeysMoved} from './stray-keys.js';
import {ValueRepair} from './value-repair.js';

/** The surface that the records are for. */
export interface RepairContext {
  readonly limits: Limits;
  readonly records: RecordGraph;
  readonly data: {readonly given: Value};
}

/** What has become of one record of a message. Its pointers start at that record. */
export interface Repaired {
  readonly written: Json;
  /** By id, the record and those that were written inside it. */
  readonly records: Map<string, {readonly record: JsonObject; readonly pointer: string}>;
  readonly notes: {readonly pointer: string; readonly message: string}[];
  readonly madeUpIds: Set<string>;
  /** The places in the data that options were copied from. */
  readonly sources: Keys[];
  /** One of those places has no options yet. */
  lacksOptions: boolean;
}

const TEXT: Shape = {type: 'string'};
const CHECKS = slotFor({items: {props: {condition: {type: 'boolean'}, message: TEXT}}});
const ACCESSIBILITY = slotFor({props: {label: TEXT, description: TEXT}});
const AS_WRITTEN = slotFor({});
const COMMON_SLOTS = new Map([
  ['checks', CHECKS],
  ['accessibility', ACCESSIBILITY],
  ['visible', slotFor({type: 'value'})],
]);

const idOf = ({id}: JsonObject): Value => (typeof id === 'number' ? String(id) : id);

/** Repairs the records of one message. */
export class RecordRepair {
  readonly #spelling: Spelling;
  readonly #context: RepairContext;
  readonly #ids: InlineIds;
  #recordCount: number;
  #optionCount = 0;

  constructor(written: Json[], spelling: Spelling, context: RepairContext) {
    if (written.length > context.limits.records) throw tooManyRecords(context.limits);
    this.#spelling = spelling;
    this.#context = context;
    this.#ids = new InlineIds(written, context.records);
    this.#recordCount = written.length;
  }

  /** Undefined if the record has no slip. What is repaired may still have other faults. */
  repair(written: Json): Repaired | undefined {
    if (!isObject(written) || isDeeperThan(written, this.#context.limits.nesting + 1)) {
      return undefined;
    }
    const repaired: Repaired = {
      written,
      records: new Map(),
      notes: [],
      madeUpIds: new Set(),
      sources: [],
      lacksOptions: false,
    };
    const id = idOf(written);
    if (typeof id !== 'string') return undefined;
    this.#add(written, id, '', repaired);
    // A schema can allow more than its shapes tell, and what it allows stays as it is.
    return repaired.notes.length && !this.#isSound(written) ? repaired : undefined;
  }

  #isSound(record: JsonObject): boolean {
    const check = (): boolean => {
      this.#spelling.check(record);
      return typeof record.id === 'string';
    };
    return unlessFaulty(check) ?? false;
  }

  #add(written: JsonObject, id: string, pointer: string, repaired: Repaired): void {
    const onRepair: OnRepair = (at, message) =>
      repaired.notes.push({
        pointer: pointer + at,
        message: `In component ${quote(id)}: ${message}`,
      });
    if (typeof written.id === 'number') onRepair('/id', 'Read its id, a number, as text.');
    const record = {...written, id};
    // A holder comes before what it holds.
    repaired.records.set(id, {record, pointer});
    const open = this.#spelling.open(record, onRepair);
    if (!open) return;

    const values = new ValueRepair(this.#spelling, onRepair, (child, at) => {
      const childId = this.#lift(
        child,
        [id, at.slice(open.pointer.length)],
        pointer + at,
        repaired,
      );
      if (childId === undefined) return undefined;
      onRepair(
        at,
        `Listed the component that was written inside it on its own, as ${quote(childId)}.`,
      );
      return childId;
    });
    const given = withStrayKeysMoved(open, onRepair);
    const withOptions = this.#withOptions({...open, props: given}, values, onRepair, repaired);
    const props = values.members(withOptions, (key) => this.#slotOf(key, open), open.pointer);
    if (values.lostIcon) this.#nameIcon(props, open.entry, values.lostIcon);
    repaired.records.set(id, {record: open.withProps(props), pointer});
  }

  /** A button that holds only a neutral icon would have no name. Another component has its own. */
  #nameIcon(props: JsonObject, entry: ComponentEntry, label: string): void {
    const {keys} = this.#spelling.syntax;
    const isIcon = entry.definition().required.some((name) => getOwn(props[name], 'svgPath'));
    if (isIcon && !props.accessibility) props[keys.accessibility] ??= {label};
  }

  #slotOf(key: string, {entry, props, nameOf}: OpenRecord): Slot | undefined {
    const name = nameOf(key);
    if (name === undefined) return undefined;
    if (name === 'visible' && mayMeanHidden(props, this.#spelling.catalog)) return AS_WRITTEN;
    return slotOfKey(slotOfEntry(entry), name) ?? COMMON_SLOTS.get(name.replace(/^@/, ''));
  }

  #lift(
    child: JsonObject,
    [holderId, place]: [string, string],
    pointer: string,
    repaired: Repaired,
  ): string | undefined {
    const record = recordIn(child, this.#spelling);
    if (!record) return undefined;
    const ownId = idOf(record) ?? undefined;
    const id = ownId ?? this.#ids.makeUp(holderId, place);
    if (typeof id !== 'string') return undefined;
    const claim = ownId === undefined ? 'new' : this.#ids.claim(id, record);
    if (claim !== 'new') return claim === 'repeat' ? id : undefined;

    const {limits} = this.#context;
    if (++this.#recordCount > limits.records) throw tooManyRecords(limits);
    if (ownId === undefined) repaired.madeUpIds.add(id);
    this.#add(record, id, pointer, repaired);
    return id;
  }

  #withOptions(
    {entry, props, pointer}: OpenRecord,
    {unwrap}: ValueRepair,
    onRepair: OnRepair,
    repaired: Repaired,
  ): JsonObject {
    const spelling = this.#spelling;
    const prop = optionsPropOf(entry);
    const given = prop && props[prop.name];
    if (!given) return props;
    const {name, keys, labelShape} = prop;
    const at = `${pointer}/${escapeKey(name)}`;
    const wrapLabel = (label: Json): Json => spelling.literal(label, labelShape);

    const source = spelling.boundKeys(given);
    if (source && !takesBinding(entry, name, spelling.syntax)) {
      const options = writeOutOptions(this.#listAt(source), keys, wrapLabel);
      repaired.sources.push(source);
      repaired.lacksOptions ||= !options.length;
      onRepair(at, describeWritingOut(source));
      return {...props, [name]: options};
    }

    const items = unwrap(given);
    if (!Array.isArray(items)) return props;
    const options = items.map((item) => fitOption(item, keys, unwrap, wrapLabel));
    if (equal(options, items)) return props;
    onRepair(at, describeFitting(keys));
    return {...props, [name]: options};
  }

  /** Many small records could each copy one long list, so the copies count towards a limit. */
  #listAt(source: Keys): Value {
    const {data, limits} = this.#context;
    const list = valueAt(data.given, source);
    this.#optionCount += isContainer(list) ? Object.keys(list).length : 0;
    if (this.#optionCount <= limits.elements) return list;
    throw overLimit(limits, 'elements', 'There are too many options to write out');
  }
}
