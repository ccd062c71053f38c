import type {Catalog} from '../../catalog/catalog.js';
import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {Fault, quote} from '../../protocol/errors.js';
import type {OnRepair} from '../../protocol/slips.js';
import {sameWord} from '../../protocol/suggest.js';
import type {Syntax} from '../../protocol/syntax.js';
import {toText} from '../../util/coerce.js';
import type {Json, JsonObject, Value} from '../../util/json.js';
import {type Keys, parsePath} from '../../util/pointer.js';
import {findEntry, planRecord} from '../records/plan-record.js';
import type {ReadContext} from '../records/read-context.js';

/** A record, taken apart. */
export interface OpenRecord {
  readonly entry: ComponentEntry;
  readonly props: JsonObject;
  /** Where the props are in the record. */
  readonly pointer: string;
  /** The catalog's name for a prop. Undefined if the catalog cannot judge its value. */
  nameOf(key: string): string | undefined;
  withProps(props: JsonObject): JsonObject;
}

/** How a version writes records. A repair stays in the spelling of the message that it is for. */
export interface Spelling {
  readonly syntax: Syntax;
  readonly catalog: Catalog | undefined;
  /** An icon may be a drawing. */
  readonly hasDrawings: boolean;
  /** Undefined if its component is unknown. */
  open(record: JsonObject, onRepair: OnRepair): OpenRecord | undefined;
  /** Throws the first fault that a strict client would find. */
  check(record: JsonObject): void;
  record(type: string, props: JsonObject): JsonObject;
  /** The literal inside a value that only wraps one. */
  literalIn(value: Json): Value;
  literal(value: Json, shape: Shape): Json;
  /** The action with this event, for the prop of this name. */
  action(event: JsonObject, prop: string): JsonObject;
  /** Where a binding leads, if that does not depend on a template. */
  boundKeys(value: Json): Keys | undefined;
}

/** The result, or undefined in the place of a `Fault`. */
export function unlessFaulty<Result>(compute: () => Result): Result | undefined {
  try {
    return compute();
  } catch (fault) {
    if (fault instanceof Fault) return undefined;
    throw fault;
  }
}

/** The name as the catalog spells it, where only its case or its separators differ. */
export function respelledType(
  type: string,
  catalog: Catalog | undefined,
  onRepair: OnRepair,
): string {
  if (!catalog || catalog.components.has(type)) return type;
  const meant = sameWord(type, [...catalog.components.keys()]);
  if (meant) onRepair('/component', `Read ${quote(type)} as ${quote(meant)}.`);
  return meant ?? type;
}

/** That of v0.9 and 1.0, where a record is written as its catalog declares it. */
export function flatSpelling(context: ReadContext): Spelling {
  const {syntax, catalog} = context;
  return {
    syntax,
    catalog,
    hasDrawings: true,
    open(written, onRepair) {
      const isOfCatalog = typeof written.component === 'string' && !written.catalogId;
      const record = isOfCatalog
        ? {...written, component: respelledType(toText(written.component), catalog, onRepair)}
        : written;
      const given = Object.entries(record).filter(([, value]) => value !== null);
      const entry = unlessFaulty(() => findEntry(Object.fromEntries(given), context));
      const {id, component, ...props} = record;
      const withProps = (repaired: JsonObject): JsonObject => ({id, component, ...repaired});
      return entry && {entry, props, pointer: '', nameOf: (key) => key, withProps};
    },
    check: (record) => planRecord(record, record, findEntry(record, context), context),
    record: (component, props) => ({component, ...props}),
    literalIn: () => undefined,
    literal: (value) => value,
    action: (event) => ({event}),
    boundKeys(value) {
      const path = syntax.isBinding(value) ? parsePath(toText(value[syntax.keys.path])) : undefined;
      return path?.absolute ? path.keys : undefined;
    },
  };
}
