import type {Shape} from '../../catalog/definition.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {quote} from '../../protocol/errors.js';
import type {Syntax} from '../../protocol/syntax.js';
import {
  isContainer,
  isObject,
  type Json,
  type JsonObject,
  keysOf,
  type Value,
} from '../../util/json.js';
import {isOptionValue, readOptions} from '../../util/options.js';
import {isIndex, type Keys, toPointer} from '../../util/pointer.js';

/** What catalogs and models call the two parts of an option. */
const VALUE_KEYS = ['value', 'id', 'key'];
const LABEL_KEYS = ['label', 'text', 'name', 'title'];

/** The keys of an option in one catalog. */
export interface OptionKeys {
  readonly value: string;
  readonly label: string;
  readonly all: readonly string[];
}

const DATA_KEYS: OptionKeys = {value: 'value', label: 'label', all: ['value', 'label']};

/** The prop with a component's options, if each of those has a value and a label. */
export interface OptionsProp {
  readonly name: string;
  readonly keys: OptionKeys;
  readonly labelShape: Shape;
}

export function optionsPropOf(entry: ComponentEntry): OptionsProp | undefined {
  const name = entry.traits().options;
  if (name === undefined) return undefined;
  const shapes = entry.definition().props[name].items?.props ?? {};
  const all = Object.keys(shapes);
  const value = VALUE_KEYS.find((key) => all.includes(key));
  const label = LABEL_KEYS.find((key) => all.includes(key));
  return value && label ? {name, keys: {value, label, all}, labelShape: shapes[label]} : undefined;
}

export function takesBinding(entry: ComponentEntry, prop: string, syntax: Syntax): boolean {
  return entry.definition().validators[prop]?.call(syntax, {[syntax.keys.path]: '/'}) ?? true;
}

export function describeFitting({label, value}: OptionKeys): string {
  return `Gave each option a ${quote(label)} and a ${quote(value)}.`;
}

export function describeWritingOut(source: Keys): string {
  return `Wrote out the options at ${quote(toPointer(source))}, since this catalog cannot bind them.`;
}

/**
 * Which of the keys that an option was given holds its value, and which its label. One that is
 * alone is both. Undefined if two keys could be the same part.
 */
export function sourcesOfOption(
  given: readonly string[],
  keys: OptionKeys,
): {value: string; label: string} | undefined {
  const foreign = given.filter((key) => !keys.all.includes(key));
  const sources = (own: string, names: string[]): string[] =>
    given.includes(own) ? [own] : foreign.filter((key) => names.includes(key));
  const labels = sources(keys.label, LABEL_KEYS);
  // Beside a label, a name is what the option is known by.
  const values = sources(
    keys.value,
    labels.includes('name') ? VALUE_KEYS : [...VALUE_KEYS, 'name'],
  );
  const found = [...values, ...labels];
  if (labels.length > 1 || values.length > 1 || !found.length) return undefined;
  const mayBeOtherPart = found.length === 1 && foreign.some((key) => key !== found[0]);
  return mayBeOtherPart ? undefined : {value: found[0], label: found[found.length - 1]};
}

/** An option under its catalog's keys, or as it is if that would be a guess. */
export function fitOption(
  item: Json,
  keys: OptionKeys,
  unwrap: (value: Json) => Json,
  wrapLabel: (label: Json) => Json,
): Json {
  const bare = unwrap(item);
  const option: Json = isOptionValue(bare) ? {[keys.value]: bare} : item;
  if (!isObject(option)) return item;
  const given = Object.keys(option).filter((key) => option[key] !== null);
  const from = sourcesOfOption(given, keys);
  if (!from || (from.value === keys.value && from.label === keys.label)) return item;
  const {[from.value]: value, [from.label]: label, ...rest} = option;
  // A value cannot be bound, so a label that is bound cannot stand in for one.
  if (!isOptionValue(unwrap(value))) return item;
  const fitted: JsonObject = {...rest, [keys.value]: unwrap(value)};
  fitted[keys.label] = isOptionValue(label) ? wrapLabel(String(label)) : label;
  return fitted;
}

/** The options at a place in the data, as a record lists them. v0.8 has a map for a list. */
export function writeOutOptions(
  data: Value,
  keys: OptionKeys,
  wrapLabel: (label: Json) => Json = (label) => label,
): JsonObject[] {
  const items = isObject(data) ? keysOf(data).map((key) => data[key]) : data;
  // The keys of a map of plain values may be the options' values, or only their positions.
  const isMapOfWords =
    isObject(data) && keysOf(data).some((key) => !isIndex(key) && !isContainer(data[key]));
  if (!Array.isArray(items) || isMapOfWords) return [];
  const named = items.map((item) =>
    fitOption(
      item,
      DATA_KEYS,
      (value) => value,
      (label) => label,
    ),
  );
  return readOptions(named).map(({value, label}) => ({
    [keys.label]: wrapLabel(label),
    [keys.value]: String(value),
  }));
}
