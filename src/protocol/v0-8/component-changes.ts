// How the components of the standard catalog changed from v0.8 to v0.9.
import type {JsonObject} from '../../util/json.js';
import {wrongType} from '../fields.js';

const FLEX_PROPS = {distribution: 'justify', alignment: 'align'};

/** By component, the v0.9 name of each prop that was renamed. */
const RENAMED_PROPS: Record<string, Record<string, string>> = {
  Text: {usageHint: 'variant'},
  Image: {usageHint: 'variant', altText: 'description'},
  Row: FLEX_PROPS,
  Column: FLEX_PROPS,
  List: {alignment: 'align'},
  Tabs: {tabItems: 'tabs'},
  Modal: {entryPointChild: 'trigger', contentChild: 'content'},
  TextField: {text: 'value', textFieldType: 'variant'},
  MultipleChoice: {selections: 'value', variant: 'displayStyle'},
  Slider: {minValue: 'min', maxValue: 'max'},
};

/** v0.9 requires the maximum that v0.8 let a slider leave out. */
const DEFAULT_SLIDER_MAX = 100;

export function renamedProps(component: string): Readonly<Record<string, string>> {
  return Object.hasOwn(RENAMED_PROPS, component) ? RENAMED_PROPS[component] : {};
}

function adaptButton({primary, ...rest}: JsonObject, pointer: string): JsonObject {
  if (primary !== undefined && typeof primary !== 'boolean') {
    throw wrongType(`${pointer}/primary`, 'a boolean', primary);
  }
  return primary ? {...rest, variant: 'primary'} : rest;
}

function adaptTextField(record: JsonObject): JsonObject {
  if (record.variant !== 'date') return record;
  const {variant: _variant, validationRegexp: _pattern, ...rest} = record;
  return {value: '', ...rest, component: 'DateTimeInput', enableDate: true};
}

function adaptMultipleChoice(record: JsonObject, pointer: string): JsonObject {
  const {maxAllowedSelections, ...rest} = record;
  if (maxAllowedSelections !== undefined && !Number.isInteger(maxAllowedSelections)) {
    throw wrongType(`${pointer}/maxAllowedSelections`, 'an integer', maxAllowedSelections);
  }
  const variant = maxAllowedSelections === 1 ? 'mutuallyExclusive' : 'multipleSelection';
  return {...rest, component: 'ChoicePicker', variant};
}

/** Makes the changes that are more than a new name. `pointer` leads to the props as written. */
export function adaptRecord(record: JsonObject, pointer: string): JsonObject {
  switch (record.component) {
    case 'Image':
      return record.fit === 'scale-down' ? {...record, fit: 'scaleDown'} : record;
    case 'Button':
      return adaptButton(record, pointer);
    case 'Slider':
      return {max: DEFAULT_SLIDER_MAX, ...record};
    case 'TextField':
      return adaptTextField(record);
    case 'MultipleChoice':
      return adaptMultipleChoice(record, pointer);
    default:
      return record;
  }
}
