// What goes by a component's traits: its defaults, and whether it can show while it is unfinished.
import type {ComponentEntry} from '../../catalog/entries.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {DeclaredSchema} from '../../catalog/declared-schema.js';
import {VISIBLE} from '../operators.js';
import {type Parameter, parameter, signatureOf} from '../signature.js';
import type {Node} from '../syntax/nodes.js';
import type {Signature} from './arguments.js';
import {LONG_TEXT} from './so-far.js';
import type {Target} from './target.js';

const WEIGHT = parameter('weight', {type: 'number'});
const COMMON = [
  WEIGHT,
  parameter('accessibility', {props: {label: {type: 'string'}, description: {type: 'string'}}}),
];
const VISIBILITY = parameter(VISIBLE);

/** A shorter text in a call waits for the rest of that call, which may hide it. */
const TEXT_THAT_CANNOT_WAIT = 100;

const declaresWeight = new WeakMap<ComponentEntry, boolean>();

/** A document that declares `weight` for a component gives it the last place. */
export function signatureFor(entry: ComponentEntry, {additions}: Target): Signature {
  const own = signatureOf(entry);
  const common = [...COMMON, ...(additions.visible ? [VISIBILITY] : [])].filter(
    ({name}) => !own.some((each) => each.name === name),
  );
  const isPlaced =
    declaresWeight.get(entry) ??
    DeclaredSchema.of(entry, 'components').propNames.includes('weight');
  declaresWeight.set(entry, isPlaced);
  const last = common.filter((each) => isPlaced && each === WEIGHT);
  return {
    name: entry.name,
    positional: [...own, ...last],
    named: common.filter((each) => !last.includes(each)),
  };
}

/** Where `enableTime` comes before `enableDate`, it adds a time to a date. */
export function defaultsOf(entry: ComponentEntry): JsonObject {
  if (entry.traits().kind !== 'date') return {};
  const names = Object.keys(entry.definition().props);
  const timePlace = names.indexOf('enableTime');
  return timePlace >= 0 && timePlace < names.indexOf('enableDate') ? {enableDate: true} : {};
}

/**
 * Whether this prop is worth showing before the rest of its component is written. An input or a
 * button waits, since its last argument may make it a password field or a danger.
 */
export function isContent(
  entry: ComponentEntry,
  given: Parameter,
  node: Node,
  value: Json,
  {additions}: Target,
): boolean {
  const {name, shape} = given;
  const {role, columns, rows} = entry.traits();
  const items = Array.isArray(value) ? value : [];
  if (shape.type === 'children') return items.length > 0 || isObject(value);
  const itemShapes = Object.values(shape.items?.props ?? {});
  if (itemShapes.some(({type}) => type === 'child')) return items.length > 0;
  if (role !== 'display') return false;
  if (shape.type === 'child') return true;

  const [first] = signatureOf(entry);
  if (name === columns) return items.length > 0 && first.name === rows;
  if (given !== first) return false;
  // Rows that are lists mean nothing until their columns have come.
  if (items.length) return isObject(items[0]);
  const leastLength = additions.visible ? TEXT_THAT_CANNOT_WAIT : LONG_TEXT;
  return node.kind === 'string' && node.value.length >= leastLength && !shape.url;
}
