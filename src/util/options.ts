import {getOwn, isContainer, type Value} from './json.js';

export type OptionValue = string | number;

export interface Option {
  readonly value: OptionValue;
  readonly label: string;
}

export function isOptionValue(value: unknown): value is OptionValue {
  return typeof value === 'string' || Number.isFinite(value);
}

/** The keys that may hold an item's value, and those that may hold its label, best first. */
const KEYS_OF_PAIR = {values: ['0'], labels: ['1']};
const KEYS_OF_OBJECT = {values: ['value', 'id'], labels: ['label', 'name', 'title']};

const isLabel = (value: Value): boolean => isOptionValue(value) && String(value).trim() !== '';

/** The key of an item's value, and then that of its label, as far as it has them. */
export function fieldsOfOption(item: Value): string[] {
  const {values, labels} = Array.isArray(item) ? KEYS_OF_PAIR : KEYS_OF_OBJECT;
  const valueKey = values.find((key) => isOptionValue(getOwn(item, key)));
  const labelKey = labels.find((key) => isLabel(getOwn(item, key)));
  return valueKey ? [valueKey, labelKey ?? valueKey] : [];
}

function readOption(item: Value): Option | undefined {
  const [value, label = value] = isContainer(item)
    ? fieldsOfOption(item).map((key) => getOwn(item, key))
    : [item];
  return isOptionValue(value) && isLabel(label) ? {value, label: String(label)} : undefined;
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
