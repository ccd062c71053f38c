import {isObject, type Value} from './json.js';

export type OptionValue = string | number;

export interface Option {
  readonly value: OptionValue;
  readonly label: string;
}

export function isOptionValue(value: unknown): value is OptionValue {
  return typeof value === 'string' || Number.isFinite(value);
}

/** What may be an item's value, and what may be its label, best first. */
function candidatesOf(item: Value): {values: Value[]; labels: Value[]} {
  if (Array.isArray(item)) return {values: [item[0]], labels: [item[1]]};
  if (!isObject(item)) return {values: [item], labels: []};
  return {values: [item.value, item.id], labels: [item.label, item.name, item.title]};
}

function readOption(item: Value): Option | undefined {
  const {values, labels} = candidatesOf(item);
  const value = values.find(isOptionValue);
  if (value === undefined) return undefined;
  const texts = [...labels, value].filter(isOptionValue).map(String);
  const label = texts.find((text) => text.trim());
  return label === undefined ? undefined : {value, label};
}

/**
 * The options in a list of strings, numbers, `[value, label]` pairs or objects. One with nothing to
 * show is dropped, and so is a repeated value, where 1 and "1" are the same. The value "" stays if
 * it has a label, such as "Any".
 */
export function readOptions(value: Value): Option[] {
  if (!Array.isArray(value)) return [];
  const options = new Map<string, Option>();
  for (const item of value) {
    const option = readOption(item);
    if (option && !options.has(String(option.value))) options.set(String(option.value), option);
  }
  return [...options.values()];
}
