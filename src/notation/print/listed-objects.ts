// The short ways to write a list of objects, such as options, columns and tabs.
import type {Shape} from '../../catalog/definition.js';
import {isObject, type Json, type JsonObject} from '../../util/json.js';
import {type Parameter, parametersOf} from '../signature.js';
import {OPENING} from '../syntax/interpolation.js';
import {quoted, writeList, writeMap} from './literals.js';
import {Unsayable} from './unsayable.js';

export interface ListOptions {
  readonly parameter: Parameter;
  readonly isOptions: boolean;
  /** The source of one member. A child that is not `mayBeBare` is written as a call. */
  write(value: Json, shape: Shape, mayBeBare?: boolean): string;
}

const isStructure = ({shape: {type}}: Parameter): boolean => type === 'child' || type === 'action';

function hasJust(item: JsonObject, names: readonly string[]): boolean {
  return Object.keys(item).length === names.length && names.every((name) => name in item);
}

/** The prop of an item that a map's value would fill, if its first prop can be the key. */
function mappedProp(
  item: JsonObject,
  [first, ...others]: readonly Parameter[],
): Parameter | undefined {
  const key = item[first.name];
  const prop = others.find(({name}) => hasJust(item, [first.name, name]));
  const isKey = typeof key === 'string' && !key.includes(OPENING);
  return isKey && prop && (prop === others[0] || prop.shape.type === 'child') ? prop : undefined;
}

/** `{"Title": child}`, for tabs and the like. */
function asMap(items: JsonObject[], props: Parameter[], {write}: ListOptions): string | undefined {
  const mapped = items.map((item) => mappedProp(item, props));
  const fits = items.length > 0 && props.some(isStructure);
  if (!fits || !mapped.every((prop) => prop !== undefined)) return undefined;
  const entries = items.map((item, index) => {
    const {name, shape} = mapped[index];
    const source = write(item[name], shape, mapped[index] === props[1]);
    return `${quoted(String(item[props[0].name]))}:${source}`;
  });
  return `{${entries.join(',')}}`;
}

function asItem(item: JsonObject, props: Parameter[], {isOptions, write}: ListOptions): string {
  const memberOf = (key: string): string =>
    write(item[key], props.find(({name}) => name === key)?.shape ?? {});
  const filled = props.filter((prop, index) => !index || prop.isRequired);
  const names = filled.map(({name}) => name);
  const text = item[names[0]];
  const isOneText = typeof text === 'string' && names.every((name) => item[name] === text);
  if (isOneText && hasJust(item, names) && !filled.some(isStructure)) return memberOf(names[0]);
  const pair = ['value', 'label'];
  if (isOptions && props.length === pair.length && hasJust(item, pair)) {
    return writeList(pair.map(memberOf));
  }
  return writeMap(Object.keys(item).map((key) => [key, memberOf(key)]));
}

export function writeObjects(items: Json[], options: ListOptions): string {
  if (!items.every(isObject)) throw new Unsayable();
  const {shape, schema} = options.parameter;
  const props = parametersOf(shape.items?.props ?? {}, schema.items());
  return (
    asMap(items, props, options) ?? writeList(items.map((item) => asItem(item, props, options)))
  );
}
