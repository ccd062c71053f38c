import {Fault, invalid, quote} from '../errors.js';
import {expectFields, type Fields, wrongType} from '../fields.js';
import {getOwn, isObject, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {escapeKey, type Keys, toPointer} from '../../util/pointer.js';
import {readPath} from './paths.js';

const RECORD: Fields = {
  required: {id: 'string', component: 'object'},
  optional: {weight: 'number'},
};
const BOUND: Fields = {
  optional: {
    path: 'string',
    literalString: 'string',
    literalNumber: 'number',
    literalBoolean: 'boolean',
    literalArray: 'array',
  },
};
const CHILDREN: Fields = {optional: {explicitList: 'array', template: 'object'}};
const TEMPLATE: Fields = {required: {componentId: 'string', dataBinding: 'string'}};
const ACTION: Fields = {required: {name: 'string'}, optional: {context: 'array'}};
const CONTEXT_ENTRY: Fields = {required: {key: 'string', value: 'any'}};

const FLEX = {distribution: 'justify', alignment: 'align'};
/** The props whose names changed, by component. */
const RENAMED: Record<string, Record<string, string>> = {
  Text: {usageHint: 'variant'},
  Image: {usageHint: 'variant', altText: 'description'},
  Row: FLEX,
  Column: FLEX,
  List: {alignment: 'align'},
  Tabs: {tabItems: 'tabs'},
  Modal: {entryPointChild: 'trigger', contentChild: 'content'},
  TextField: {text: 'value', textFieldType: 'variant'},
  MultipleChoice: {selections: 'value', variant: 'displayStyle'},
  Slider: {minValue: 'min', maxValue: 'max'},
};

/** The changes that are more than a name. */
function adapt(record: JsonObject, pointer: string): JsonObject {
  const {primary, maxAllowedSelections: most, ...rest} = record;
  switch (record.component) {
    case 'Image':
      return record.fit === 'scale-down' ? {...record, fit: 'scaleDown'} : record;
    case 'Button':
      if (primary !== undefined && typeof primary !== 'boolean')
        throw wrongType(`${pointer}/primary`, 'a boolean', primary);
      return {
        ...rest,
        ...(most !== undefined && {maxAllowedSelections: most}),
        ...(primary && {variant: 'primary'}),
      };
    case 'Slider':
      return {max: 100, ...record};
    case 'TextField': {
      const {variant, validationRegexp: _pattern, ...field} = record;
      return variant === 'date'
        ? {value: '', ...field, component: 'DateTimeInput', enableDate: true}
        : record;
    }
    case 'MultipleChoice':
      if (most !== undefined && !Number.isInteger(most))
        throw wrongType(`${pointer}/maxAllowedSelections`, 'an integer', most);
      return {
        ...rest,
        ...(primary !== undefined && {primary}),
        component: 'ChoicePicker',
        variant: most === 1 ? 'mutuallyExclusive' : 'multipleSelection',
      };
    default:
      return record;
  }
}

/** One v0.8 record as its v0.9 twin. It throws a `Fault`, with a path that starts at the record, if it has no twin. */
export class Translation {
  readonly record: JsonObject;
  /** The literals that stand beside a path, and are to be written there. */
  readonly initialValues: {keys: Keys; value: Json}[] = [];
  /** It has a path that starts with `/item`, which means another thing inside a template. */
  mentionsItem = false;
  /** For the pointers of the twin, those of the record as written. */
  readonly #places = new Map<string, string>();
  readonly #type: string;
  readonly #renamed: Record<string, string>;

  constructor(
    readonly source: Json,
    readonly isInTemplate: boolean,
  ) {
    const {id, weight, component} = expectFields(source, RECORD, '', 'A component');
    const [type, surplus] = Object.keys(component!);
    if (type === undefined || surplus !== undefined)
      throw invalid('/component', '"component" must have exactly one key: the name of its type.');
    const pointer = `/component/${escapeKey(type)}`;
    const props = expectFields(getOwn(component, type), {open: true}, pointer, quote(type));
    this.#type = type;
    this.#renamed = (getOwn(RENAMED, type) as Record<string, string> | undefined) ?? {};
    this.#places.set('', pointer).set('/component', pointer);

    const record: JsonObject = {};
    for (const [name, value] of Object.entries(props)) {
      const twin = (getOwn(this.#renamed, name) as string | undefined) ?? name;
      setOwn(
        record,
        twin,
        this.#value(value, name, `/${escapeKey(twin)}`, `${pointer}/${escapeKey(name)}`),
      );
    }
    this.record = adapt(
      {...record, id, component: type, ...(weight !== undefined && {weight})},
      pointer,
    );
  }

  /** Rewrites a fault of the twin in the agent's own terms. */
  locate({code, message, path}: Fault): Fault {
    const renames = Object.entries(this.#renamed);
    let known = path;
    while (!this.#places.has(known)) known = known.slice(0, known.lastIndexOf('/'));
    const rest = path.slice(known.length);
    const missing = known ? undefined : renames.find(([, twin]) => rest === `/${twin}`)?.[0];
    const words = message.replace(
      /(?<=")\w+(?=["/])/g,
      (word) => renames.find(([, twin]) => twin === word)?.[0] ?? word,
    );
    return new Fault(
      code,
      words.replace(this.record.component as string, this.#type),
      this.#places.get(known) + (missing ? `/${missing}` : rest),
    );
  }

  #value(value: Json, name: string, to: string, from: string): Json {
    this.#places.set(to, from);
    if (Array.isArray(value))
      return value.map((item, index) =>
        this.#value(item, '', `${to}/${index}`, `${from}/${index}`),
      );
    if (!isObject(value)) return value;
    const keys = Object.keys(value);
    if (keys.some((key) => key.startsWith('literal')) || keys.join() === 'path')
      return this.#bound(value, to, from);
    if ('explicitList' in value || 'template' in value) return this.#children(value, to, from);
    if (/action$/i.test(name)) return this.#action(value, to, from);
    if (!keys.length && name === 'children') return [];
    return Object.fromEntries(
      keys.map((key) => [
        key,
        this.#value(value[key], key, `${to}/${escapeKey(key)}`, `${from}/${escapeKey(key)}`),
      ]),
    );
  }

  #bound(value: JsonObject, to: string, from: string): Json {
    const {path, ...literals} = expectFields(value, BOUND, from, 'A value');
    const [[kind, literal] = []] = Object.entries(literals);
    if (path === undefined) {
      this.#places.set(to, `${from}/${kind}`);
      return literal!;
    }
    const keys = this.#keys(path as string);
    if (literal !== undefined) this.initialValues.push({keys, value: literal});
    return {path: `.${toPointer(keys)}`};
  }

  /** Every path is relative: inside a template to the item, whatever it starts with, and elsewhere to the root. */
  #keys(path: string): Keys {
    const keys = readPath(path);
    const isItem = /^\/item(\/|$)/.test(path);
    this.mentionsItem ||= isItem;
    return isItem && this.isInTemplate ? keys.slice(1) : keys;
  }

  #children(value: JsonObject, to: string, from: string): Json {
    const {explicitList, template} = expectFields(value, CHILDREN, from, '"children"');
    if (explicitList && template)
      throw invalid(from, '"children" has "explicitList" or "template", not both.');
    this.#places.set(to, `${from}/${template ? 'template' : 'explicitList'}`);
    if (explicitList) return explicitList;
    const {componentId, dataBinding} = expectFields(
      template,
      TEMPLATE,
      `${from}/template`,
      'A template',
    );
    return {componentId, path: `.${toPointer(this.#keys(dataBinding as string))}`};
  }

  #action(value: JsonObject, to: string, from: string): Json {
    const {name, context = []} = expectFields(value, ACTION, from, 'An action');
    const entries = (context as Json[]).map((entry, index) => {
      const place = `${from}/context/${index}`;
      const {key, value: inner} = expectFields(entry, CONTEXT_ENTRY, place, 'An entry');
      return [
        key,
        this.#value(inner, '', `${to}/event/context/${escapeKey(key as string)}`, `${place}/value`),
      ];
    });
    return {event: {name, context: Object.fromEntries(entries) as JsonObject}};
  }
}
