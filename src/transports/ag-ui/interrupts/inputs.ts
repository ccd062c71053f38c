// The input of the basic catalog that each field gets.
import {toText} from '../../../util/coerce.js';
import {equal, type Json, type JsonObject} from '../../../util/json.js';
import {stringAt} from '../../wire.js';
import type {Field} from './form.js';
import {interruptLabel} from './labels.js';

const TEXT_VARIANTS: Partial<Record<Field['kind'], string>> = {
  secret: 'obscured',
  number: 'number',
  lines: 'longText',
  json: 'longText',
};

const call = (name: string, args: JsonObject): JsonObject => ({call: name, args});

function boundsOf(min: Json | undefined, max: Json | undefined): JsonObject | undefined {
  if (typeof min !== 'number' && typeof max !== 'number') return undefined;
  return {...(typeof min === 'number' && {min}), ...(typeof max === 'number' && {max})};
}

/** A blank message stands for the page's own words. */
function checksOf({kind, schema, isRequired}: Field, value: Json, locale: string): JsonObject[] {
  const range = boundsOf(schema.minimum, schema.maximum);
  const length = boundsOf(schema.minLength, schema.maxLength);
  const isFilled = call('required', {value});
  const checks: JsonObject[] = [];
  const add = (rule: JsonObject, message = ''): void => {
    const ifFilled = call('or', {values: [call('not', {value: isFilled}), rule]});
    checks.push({condition: isRequired ? rule : ifFilled, message});
  };
  if (isRequired) add(isFilled);
  if (kind === 'number') {
    const isWhole = call('regex', {value, pattern: '^-?\\d+$'});
    if ([schema.type].flat().includes('integer')) {
      add(isWhole, interruptLabel(locale, 'wholeNumber'));
    }
    if (range) add(call('numeric', {value, ...range}));
  } else if (kind === 'text' || kind === 'secret') {
    if (length) add(call('length', {value, ...length}));
    if (schema.format === 'email') add(call('email', {value}));
    if (typeof schema.pattern === 'string') add(call('regex', {value, pattern: schema.pattern}));
  }
  return checks;
}

/** The basic inputs have no place for a hint, so it follows the name. */
function labelOf({kind, schema, label}: Field, locale: string): string {
  const name = label ?? interruptLabel(locale, 'yourAnswer');
  const hints = [
    stringAt(schema, 'description')?.replace(/\.$/, ''),
    kind === 'lines' && interruptLabel(locale, 'onePerLine'),
    kind === 'json' && 'JSON',
  ].filter(Boolean);
  return hints.length ? `${name} (${hints.join('; ')})` : name;
}

/** A record without its id. A choice has its index for a value, since it may be any JSON. */
export function inputFor(field: Field, value: Json, locale: string): JsonObject {
  const {kind, choices} = field;
  const label = labelOf(field, locale);
  if (kind === 'boolean') return {component: 'CheckBox', label, value};
  const shared = {label, value, checks: checksOf(field, value, locale)};
  switch (kind) {
    case 'choice':
    case 'choices':
      return {
        ...shared,
        component: 'ChoicePicker',
        variant: kind === 'choice' ? 'mutuallyExclusive' : 'multipleSelection',
        options: choices.map((choice, index) => ({label: choice.label, value: String(index)})),
      };
    case 'date':
    case 'dateTime':
      return {
        ...shared,
        component: 'DateTimeInput',
        enableDate: true,
        enableTime: kind === 'dateTime',
      };
    default:
      return {
        ...shared,
        component: 'TextField',
        variant: TEXT_VARIANTS[kind] ?? 'shortText',
      };
  }
}

/** The schema's default, as the field's input holds it. */
export function initialValueOf({kind, schema, choices}: Field): Json {
  const defaults = [schema.default ?? []].flat();
  switch (kind) {
    case 'boolean':
      return schema.default === true;
    case 'choice':
    case 'choices':
      return choices.flatMap(({value}, index) =>
        defaults.some((each) => equal(each, value)) ? String(index) : [],
      );
    case 'lines':
      return defaults.map(toText).join('\n');
    default:
      return toText(schema.default);
  }
}
