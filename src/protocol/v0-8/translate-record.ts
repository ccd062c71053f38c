import {Fault, invalid, quote} from '../errors.js';
import {expectFields, type Fields} from '../fields.js';
import {getOwn, isObject, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {escapeKey, type Keys, parsePath, toPointer} from '../../util/pointer.js';
import {adaptRecord, renamedProps} from './component-changes.js';
import {readPath} from './paths.js';

const RECORD: Fields = {
  required: {id: 'string', component: 'object'},
  optional: {weight: 'number'},
};
const BOUND_VALUE: Fields = {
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

/** No schema is at hand, so an action is known by the name of its prop. */
export const ACTION_PROP = /action$/i;
const NO_ACTION =
  'An action is an object with "name", and perhaps "context", such as {"name": "save"}.';
const ITEM_PATH = /^\/item(\/|$)/;
/** A prop's name as a fault's message quotes it, alone or at the start of a path. */
const QUOTED_NAME = /(?<=")\w+(?=["/])/g;

/** Where one value is: in the record as the agent wrote it, and in its translation. */
interface Pointers {
  source: string;
  translated: string;
}

function pointersTo(key: string, parent: Pointers): Pointers {
  const step = `/${escapeKey(key)}`;
  return {source: parent.source + step, translated: parent.translated + step};
}

/**
 * One v0.8 record, translated to v0.9. If it cannot be translated, the constructor throws a `Fault`
 * whose path starts at the record.
 */
export class Translation {
  /** The v0.9 record. */
  readonly record: JsonObject;
  /** The literals that stand beside a path, and are to be written there. */
  readonly initialValues: {keys: Keys; value: Json}[] = [];
  /** It has a path that starts with `/item`, which means another thing inside a template. */
  mentionsItem = false;
  /** The pointer into the source for each pointer into the translation. */
  readonly #sourcePointers = new Map<string, string>();
  /** The component's name in v0.8. */
  readonly #sourceType: string;
  readonly #renamedProps: Readonly<Record<string, string>>;

  constructor(
    readonly source: Json,
    readonly isInTemplate: boolean,
  ) {
    const {id, weight, component} = expectFields(source, RECORD, '', 'A component');
    const types = Object.keys(component as JsonObject);
    if (types.length !== 1) {
      throw invalid('/component', '"component" must have exactly one key: the name of its type.');
    }
    const [type] = types;
    const propsPointer = `/component/${escapeKey(type)}`;
    const props = expectFields(getOwn(component, type), {open: true}, propsPointer, quote(type));
    this.#sourceType = type;
    this.#renamedProps = renamedProps(type);
    this.#sourcePointers.set('', propsPointer);
    this.#sourcePointers.set('/component', propsPointer);

    const record = this.#translateProps(props, propsPointer);
    record.id = id;
    record.component = type;
    if (weight !== undefined) record.weight = weight;
    this.record = adaptRecord(record, propsPointer);
  }

  /** Rewrites a fault of the translation with the names and the path that the agent wrote. */
  locate({code, message, path}: Fault): Fault {
    const {keys} = parsePath(path);
    // An action that was not translated was taken for a value, so its twin's fault would mislead.
    const depth = keys.findLastIndex((key) => ACTION_PROP.test(key)) + 1;
    if (depth && message.startsWith('An action ')) {
      const pointer = this.#sourcePath(toPointer(keys.slice(0, depth)));
      return new Fault(code, NO_ACTION, pointer.replace(/\/literal\w+$/, ''));
    }
    // Only props were renamed. Deeper down, `value` or `min` is a key of an option or an argument.
    const isProp = (offset: number, name: string): boolean =>
      keys.length <= 1 || (offset === 1 && name === keys[0]);
    const sourceMessage = message
      .replace(QUOTED_NAME, (name, offset: number) =>
        isProp(offset, name) ? this.#sourceName(name) : name,
      )
      .replace(this.record.component as string, this.#sourceType);
    return new Fault(code, sourceMessage, this.#sourcePath(path));
  }

  #sourceName(name: string): string {
    const renamed = this.#renamedProps;
    return Object.keys(renamed).find((sourceName) => renamed[sourceName] === name) ?? name;
  }

  #sourcePath(path: string): string {
    let known = path;
    while (!this.#sourcePointers.has(known)) known = known.slice(0, known.lastIndexOf('/'));
    let rest = path.slice(known.length);
    // A prop that is missing has no pointer of its own, but it may still have another name.
    const isMissingProp = known === '' && rest !== '';
    if (isMissingProp) rest = `/${this.#sourceName(rest.slice(1))}`;
    return this.#sourcePointers.get(known) + rest;
  }

  #translateProps(props: JsonObject, propsPointer: string): JsonObject {
    const renamed = this.#renamedProps;
    const record: JsonObject = {};
    for (const [name, value] of Object.entries(props)) {
      const newName = Object.hasOwn(renamed, name) ? renamed[name] : name;
      const at = {
        source: `${propsPointer}/${escapeKey(name)}`,
        translated: `/${escapeKey(newName)}`,
      };
      setOwn(record, newName, this.#translateValue(value, at, name));
    }
    return record;
  }

  /** No schema is at hand, so an object is known by its own keys and by the `name` it has. */
  #translateValue(value: Json, at: Pointers, name = ''): Json {
    this.#sourcePointers.set(at.translated, at.source);
    if (Array.isArray(value)) {
      return value.map((item, index) => this.#translateValue(item, pointersTo(String(index), at)));
    }
    if (!isObject(value)) return value;

    const keys = Object.keys(value);
    const isBound = keys.some((key) => key.startsWith('literal')) || keys.join() === 'path';
    if (isBound) return this.#translateBoundValue(value, at);
    if ('explicitList' in value || 'template' in value) return this.#translateChildren(value, at);
    if (ACTION_PROP.test(name)) return this.#translateAction(value, at);
    if (name === 'children' && !keys.length) return [];
    return Object.fromEntries(
      keys.map((key) => [key, this.#translateValue(value[key], pointersTo(key, at), key)]),
    );
  }

  /** A bound value has a literal, a path, or a path with the literal to start with. */
  #translateBoundValue(value: JsonObject, at: Pointers): Json {
    const {path, ...literals} = expectFields(value, BOUND_VALUE, at.source, 'A value');
    const [literalKey] = Object.keys(literals);
    if (typeof path !== 'string') {
      this.#sourcePointers.set(at.translated, `${at.source}/${literalKey}`);
      return literals[literalKey];
    }
    const keys = this.#keysOf(path);
    if (literalKey) this.initialValues.push({keys, value: literals[literalKey]});
    return {path: `.${toPointer(keys)}`};
  }

  /** Every v0.8 path is relative: to the item inside a template, and elsewhere to the root. */
  #keysOf(path: string): Keys {
    const keys = readPath(path);
    const startsWithItem = ITEM_PATH.test(path);
    this.mentionsItem ||= startsWithItem;
    return startsWithItem && this.isInTemplate ? keys.slice(1) : keys;
  }

  #translateChildren(value: JsonObject, at: Pointers): Json {
    const {explicitList, template} = expectFields(value, CHILDREN, at.source, '"children"');
    if (explicitList && template) {
      throw invalid(at.source, '"children" has "explicitList" or "template", not both.');
    }
    const pointer = `${at.source}/${template ? 'template' : 'explicitList'}`;
    this.#sourcePointers.set(at.translated, pointer);
    if (explicitList) return explicitList;

    const {componentId, dataBinding} = expectFields(template, TEMPLATE, pointer, 'A template');
    const keys = this.#keysOf(dataBinding as string);
    return {componentId, path: `.${toPointer(keys)}`};
  }

  #translateAction(value: JsonObject, at: Pointers): Json {
    const action = expectFields(value, ACTION, at.source, 'An action');
    const entries = (action.context ?? []) as Json[];
    const context: JsonObject = {};
    for (const [index, item] of entries.entries()) {
      const entryPointer = `${at.source}/context/${index}`;
      const entry = expectFields(item, CONTEXT_ENTRY, entryPointer, 'An entry');
      const key = entry.key as string;
      const pointers = {
        source: `${entryPointer}/value`,
        translated: `${at.translated}/event/context/${escapeKey(key)}`,
      };
      setOwn(context, key, this.#translateValue(entry.value, pointers));
    }
    return {event: {name: action.name, context}};
  }
}
