// Reads the JSON Schema of an answer as the fields of a small form.
import {toText} from '../../../util/coerce.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../../../util/json.js';
import {type Keys, parsePath, valueAt} from '../../../util/pointer.js';
import {objectsAt, stringAt} from '../../wire.js';

export interface Choice {
  readonly value: Json;
  readonly label: string;
}

/** `lines` is a list with an item on each line, and `json` is whatever no other kind can hold. */
export type FieldKind =
  | 'text'
  | 'secret'
  | 'number'
  | 'boolean'
  | 'date'
  | 'dateTime'
  | 'choice'
  | 'choices'
  | 'lines'
  | 'json';

export interface Field {
  /** Its place in the answer. Empty if it is the whole answer. */
  readonly keys: Keys;
  readonly kind: FieldKind;
  readonly label: string | undefined;
  readonly isRequired: boolean;
  readonly choices: readonly Choice[];
  readonly schema: JsonObject;
}

export interface Form {
  /** The yes or no that the answer is about. It gets two buttons in place of an input. */
  readonly decision: Field | undefined;
  readonly fields: readonly Field[];
}

/** A schema may refer to itself, so both are bounded. */
const DEEPEST = 4;
const MOST_FIELDS = 100;

const KIND_BY_FORMAT = new Map<Value, FieldKind>([
  ['date', 'date'],
  ['date-time', 'dateTime'],
  ['password', 'secret'],
]);

const alternativesOf = (schema: JsonObject): JsonObject[] =>
  [...objectsAt(schema, 'anyOf'), ...objectsAt(schema, 'oneOf')].filter(
    ({type}) => type !== 'null',
  );

/** Looks through a `$ref`, and through the "or null" by which generators mark what is optional. */
function resolve(given: Value, root: JsonObject, depth = 0): JsonObject {
  if (!isObject(given)) return {};
  const ref = stringAt(given, '$ref');
  const members = [...alternativesOf(given), ...objectsAt(given, 'allOf')];
  const inner = ref
    ? valueAt(root, parsePath(ref.slice(1)).keys)
    : members.length === 1 && members[0];
  return inner && depth < DEEPEST ? {...resolve(inner, root, depth + 1), ...given} : given;
}

function typeOf(schema: JsonObject): Value {
  return [schema.type].flat().find((type) => type !== 'null');
}

function choicesOf(schema: JsonObject): Choice[] {
  const listed = Array.isArray(schema.enum) ? schema.enum.map((value) => ({const: value})) : [];
  const options: JsonObject[] = listed.length ? listed : alternativesOf(schema);
  return options
    .filter((option) => option.const !== undefined && option.const !== null)
    .map((option) => ({
      value: option.const,
      label: stringAt(option, 'title') ?? toText(option.const),
    }));
}

function kindOf(schema: JsonObject, items: JsonObject): FieldKind {
  if (choicesOf(schema).length) return 'choice';
  if (schema.properties) return 'json';
  switch (typeOf(schema)) {
    case 'boolean':
      return 'boolean';
    case 'number':
    case 'integer':
      return 'number';
    case 'array':
      if (choicesOf(items).length) return 'choices';
      return typeOf(items) === 'string' ? 'lines' : 'json';
    case 'object':
      return 'json';
    default:
      return schema.writeOnly ? 'secret' : (KIND_BY_FORMAT.get(schema.format) ?? 'text');
  }
}

/** "dueDate" and "due_date" as "Due date". */
export function labelFor(key: string): string {
  const words = key.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
  return words.replace(/[_-]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}

function fieldsOf(root: JsonObject): Field[] {
  const fields: Field[] = [];
  let visitsLeft = MOST_FIELDS;
  function visit(given: Value, keys: Keys, isRequired: boolean): void {
    if (visitsLeft-- < 0) return;
    const schema = resolve(given, root);
    const {properties, required} = schema;
    if (isObject(properties) && keys.length < DEEPEST) {
      // A part of an optional object, such as a tool's edited arguments, would replace the whole.
      if (!isRequired) return;
      for (const [key, inner] of Object.entries(properties)) {
        visit(inner, [...keys, key], Array.isArray(required) && required.includes(key));
      }
      return;
    }
    const items = resolve(getOwn(schema, 'items'), root);
    const kind = kindOf(schema, items);
    if (kind === 'json' && !isRequired) return;
    const label = stringAt(schema, 'title') ?? (keys.map(labelFor).join(': ') || undefined);
    const choices = choicesOf(kind === 'choices' ? items : schema);
    fields.push({keys, kind, label, isRequired, choices, schema});
  }
  visit(root, [], true);
  return fields;
}

export function formOf(schema: JsonObject): Form {
  const all = fieldsOf(schema);
  const required = all.filter(({isRequired}) => isRequired);
  const needed = required.length ? required : all;
  // `approved` is the protocol's own name for it.
  const decision = all.find(
    (field) =>
      field.kind === 'boolean' &&
      (field.keys.join() === 'approved' || (needed.length === 1 && needed[0] === field)),
  );
  return {decision, fields: all.filter((field) => field !== decision)};
}
