import type {Catalog} from '../../../catalog/catalog.js';
import {propShape, type Shape} from '../../../catalog/definition.js';
import {moveDown, type OnRepair, withoutNulls} from '../../../protocol/slips.js';
import {adaptRecord, renamedProps} from '../../../protocol/v0-8/component-changes.js';
import {BASIC_CATALOG, dialectV08} from '../../../protocol/v0-8/dialect.js';
import {readPath} from '../../../protocol/v0-8/paths.js';
import {ACTION_PROP, Translation} from '../../../protocol/v0-8/translate-record.js';
import {toText} from '../../../util/coerce.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../../../util/json.js';
import {escapeKey} from '../../../util/pointer.js';
import {Fault} from '../../../protocol/errors.js';
import {typeNameIn} from '../../records/plan.js';
import {findEntry, planRecord} from '../../records/plan-record.js';
import {type OpenRecord, respelledType, type Spelling} from '../../repair/spelling.js';
import type {Surface} from '../../surface.js';

const RECORD_KEYS = ['id', 'component', 'weight'];
/** Props of v0.8 that the translation takes in, so that no catalog has them. */
const TRANSLATED_PROPS = ['primary', 'maxAllowedSelections'];
const WRAPPER = /^(literal(String|Number|Boolean|Array)|explicitList)$/;
const WRAPPERS: Record<string, string | undefined> = {
  string: 'literalString',
  number: 'literalNumber',
  boolean: 'literalBoolean',
};

/** Until the catalog is named, any that has these components will do. The basic one comes first. */
export function provisionalCatalog(surface: Surface, types: string[]): Catalog | undefined {
  if (surface.settings.rootId !== undefined) return surface.catalog;
  const {catalogs} = surface.owner.settings;
  const usable = catalogs.filter((catalog) => dialectV08.catalogIds(catalog).length > 0);
  const candidates = [...usable.filter(({id}) => id === BASIC_CATALOG), ...usable];
  const hasAll = ({components}: Catalog): boolean => types.every((type) => components.has(type));
  return candidates.find(hasAll) ?? candidates[0];
}

/** Throws the first fault of a record, with the names and the path that the agent wrote. */
export function checkRecord(source: Json, surface: Surface): void {
  const translation = new Translation(source, false);
  const {record} = translation;
  try {
    planRecord(record, record, findEntry(record, surface), surface);
  } catch (fault) {
    throw fault instanceof Fault ? translation.locate(fault) : fault;
  }
}

function literalIn(value: Json): Value {
  const [key = '', ...others] = isObject(value) ? Object.keys(value) : [];
  return WRAPPER.test(key) && !others.length ? getOwn(value, key) : undefined;
}

function literal(value: Json, {type}: Shape): Json {
  if (Array.isArray(value)) {
    if (type === 'children') return {explicitList: value};
    return type === 'strings' ? {literalArray: value} : value;
  }
  const wrapper = WRAPPERS[typeof value];
  return wrapper ? {[wrapper]: value} : value;
}

function action(event: JsonObject, prop: string): JsonObject {
  // Under another name, the translation lets an action through as v0.9 writes it.
  if (!ACTION_PROP.test(prop)) return {event};
  if (!isObject(event.context)) return event;
  const entries = Object.entries(event.context);
  return {...event, context: entries.map(([key, value]) => ({key, value: literal(value, {})}))};
}

function withTypeRespelled(record: JsonObject, surface: Surface, onRepair: OnRepair): JsonObject {
  const {component} = record;
  const type = typeNameIn(component);
  const meant = respelledType(type, provisionalCatalog(surface, [type]), onRepair);
  if (meant === type) return record;
  if (!isObject(component)) return {...record, component: meant};
  const {[type]: props, ...beside} = component;
  return {...record, component: {[meant]: props, ...beside}};
}

function open(written: JsonObject, surface: Surface, onRepair: OnRepair): OpenRecord | undefined {
  const type = typeNameIn(written.component);
  const twinType = toText(adaptRecord({component: type}, '').component);
  const entry = provisionalCatalog(surface, [twinType])?.components.get(twinType);
  if (!entry) return undefined;
  const renamed = (key: string): string => toText(getOwn(renamedProps(type), key) ?? key);
  const isProp = (key: string): boolean =>
    !RECORD_KEYS.includes(key) &&
    (TRANSLATED_PROPS.includes(key) || propShape(entry.definition(), renamed(key)) !== undefined);

  let record = withoutNulls(written, '', onRepair);
  if (!isObject(record.component)) {
    onRepair('/component', 'Wrote its type as the key of its props, as v0.8 does.');
    record = {...record, component: {[type]: {}}};
  }
  // A prop may stand beside the type's name, or beside `component`.
  const {component, ...outer} = record;
  const given = withoutNulls(
    component as JsonObject,
    '/component',
    onRepair,
    (key) => key === type,
  );
  const inner = moveDown(given, type, isProp, '/component', onRepair);
  const {[type]: props, ...rest} = moveDown(
    {...outer, [type]: inner[type]},
    type,
    isProp,
    '',
    onRepair,
  );
  if (!isObject(props)) return undefined;
  return {
    entry,
    props,
    pointer: `/component/${escapeKey(type)}`,
    nameOf(key) {
      const name = renamed(key);
      const value = props[key];
      // A word such as "scale-down" is right in v0.8, though the catalog spells it otherwise.
      const mayBeAdapted = typeof value === 'string' && !TRANSLATED_PROPS.includes(key);
      const isAdapted =
        mayBeAdapted && adaptRecord({[name]: value, component: type}, '')[name] !== value;
      return isAdapted ? undefined : name;
    },
    withProps: (repaired) => ({...rest, component: {...inner, [type]: repaired}}),
  };
}

export function spellingOfV08(surface: Surface): Spelling {
  return {
    syntax: surface.syntax,
    catalog: surface.catalog ?? provisionalCatalog(surface, []),
    hasDrawings: false,
    open: (record, onRepair) =>
      open(withTypeRespelled(record, surface, onRepair), surface, onRepair),
    check: (record) => checkRecord(record, surface),
    record: (type, props) => ({component: {[type]: props}}),
    literalIn,
    literal,
    action,
    boundKeys: (value) =>
      surface.syntax.isBinding(value) ? readPath(toText(value.path)) : undefined,
  };
}
