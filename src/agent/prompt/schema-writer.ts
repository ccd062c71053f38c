import type {Flat} from '../../catalog/compiler/flatten.js';
import {SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS} from '../../catalog/compiler/keywords.js';
import {propShape, type Shape} from '../../catalog/definition.js';
import type {Parameter} from '../../notation/signature.js';
import {quote} from '../../protocol/errors.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import {asData, asName} from './as-data.js';

/** The names of the types that each prompt explains in its own way. */
export interface TypeWords {
  child: string;
  children: string;
  binding: string;
}

const COMMON_TYPES = new Map<Value, string>([
  ['DynamicValue', '~value'],
  ['CheckRule', 'Check'],
]);
/** The engine reads `checks` itself, so a component's flat schema lacks it. */
const CHECKS_MEMBER = 'checks?: Check[]';

/** These have a notation of their own. Any other keyword is written as a constraint. */
const NOTATED_KEYWORDS = [
  'description',
  'default',
  'commonType',
  '$ref',
  'allOf',
  'anyOf',
  'oneOf',
  'type',
  'enum',
  'const',
  'properties',
  'required',
  'items',
];
const CLOSING_KEYWORDS = ['additionalProperties', 'unevaluatedProperties'];
const WORD_OR_OBJECT = /^(\w+|\{.*\})$/;

function grouped(type: string): string {
  return WORD_OR_OBJECT.test(type) ? type : `(${type})`;
}

/** The compiler does not check the schemas under `dependencies`, so one may be broken. */
function listOf(value: Value): Json[] {
  const list = value ?? [];
  if (Array.isArray(list)) return list;
  throw new TypeError(`The catalog has ${quote(list)} where a schema needs a list.`);
}

/** The default and the description, as they follow a type. */
function annotationsOf(schema: Value): string {
  const defaultValue = getOwn(schema, 'default');
  const description = getOwn(schema, 'description');
  let text = '';
  if (defaultValue !== undefined) text += ` = ${asData(defaultValue)}`;
  if (description) text += ` # ${asData(description)}`;
  return text;
}

function typeNamesOf({type, properties, items}: JsonObject): string[] {
  if (type) return [type].flat() as string[];
  if (properties) return ['object'];
  return items ? ['array'] : [];
}

/** Whether a keyword forbids other keys. An object says so by having no `...`. */
function closesObject(schema: JsonObject, keyword: string): boolean {
  return (
    Boolean(schema.properties) && CLOSING_KEYWORDS.includes(keyword) && schema[keyword] === false
  );
}

function onlyRequiresKeys(schema: Json): boolean {
  return Boolean(getOwn(schema, 'required')) && !getOwn(schema, 'properties');
}

/**
 * Writes the flat schema of one component or function in a notation near TypeScript's. No keyword
 * is left out.
 */
export class SchemaWriter {
  readonly #flat: Flat;
  readonly #structures: ReadonlyMap<Shape['type'], string>;
  readonly #expressions: Record<string, string>;
  /** The definitions that are being written, each with a name if it turns out to contain itself. */
  readonly #openDefinitions = new Map<string, {name?: string}>();

  constructor(flat: Flat, {child, children, binding}: TypeWords) {
    this.#flat = flat;
    this.#structures = new Map([
      ['child', child],
      ['children', children],
      ['action', 'Action'],
    ]);
    this.#expressions = {binding, call: 'Call', any: `${binding}|Call`};
  }

  /** As an object. */
  write(): string {
    const {schema, facts} = this.#flat;
    const {$defs: _definitions, ...root} = schema;
    return this.#type(root, facts, facts.checkable ? [CHECKS_MEMBER] : []);
  }

  /** As a list of arguments, and then the constraints that span them. */
  writeSignature(parameters: readonly Parameter[]): string {
    const {schema, facts} = this.#flat;
    const members = parameters.map(({name, isChecks}) =>
      isChecks ? CHECKS_MEMBER : this.#member(schema, name, facts),
    );
    const spanning = this.#type({allOf: schema.allOf ?? []}, facts);
    return `(${members.join(', ')})${spanning === 'any' ? '' : ` with ${spanning}`}`;
  }

  /** A schema inside another, where its annotations need brackets. */
  #nested(schema: Value, shape?: Shape): string {
    const type = this.#type(schema, shape);
    const annotations = annotationsOf(schema);
    return annotations ? `(${type}${annotations})` : type;
  }

  /** A schema without its annotations. If it is an object, `extraMembers` are added to it. */
  #type(schema: Value, shape?: Shape, extraMembers: string[] = []): string {
    const structure = this.#structures.get(shape?.type);
    if (structure) return structure + this.#constraints(schema, ['minItems', 'maxItems']);
    if (!isObject(schema)) return schema === false ? 'never' : 'any';
    const commonType = COMMON_TYPES.get(schema.commonType);
    if (commonType) return commonType;
    // The normal form of a dynamic value is `{if: {expression}, else: literal}`.
    const expression = getOwn(schema.if, 'expression');
    if (typeof expression === 'string') return this.#dynamic(expression, schema.else, shape);

    const operands = [this.#ownType(schema, shape, extraMembers), ...this.#combined(schema, shape)];
    const telling = operands.filter((operand) => operand && operand !== 'any');
    if (telling.length > 1) return telling.map(grouped).join(' & ');
    return telling[0] ?? 'any';
  }

  #dynamic(expression: string, literal: Value, shape?: Shape): string {
    if (literal === false) return this.#expressions[expression];
    const type = this.#nested(literal, shape);
    return expression === 'any' ? `~${grouped(type)}` : `${type}|${this.#expressions[expression]}`;
  }

  /** The other schemas that a value must meet as well. */
  #combined({$ref, allOf, anyOf, oneOf}: JsonObject, shape?: Shape): string[] {
    const branches = (schemas: Value): string[] =>
      listOf(schemas).map((schema) => this.#nested(schema, shape));
    // Branches that only require keys can hold together, so there "exactly one" must be said.
    const mayOverlap = listOf(oneOf).some(onlyRequiresKeys);
    return [
      typeof $ref === 'string' ? this.#reference($ref, shape) : '',
      ...branches(allOf),
      branches(anyOf).join('|'),
      mayOverlap ? `exactlyOne(${branches(oneOf).join(', ')})` : branches(oneOf).join('|'),
    ];
  }

  /** A definition is written out in place. Only one that contains itself gets a name. */
  #reference(ref: string, shape?: Shape): string {
    const key = ref.slice(ref.lastIndexOf('/') + 1);
    const open = this.#openDefinitions.get(key);
    if (open) {
      // The normal form numbers its definitions, after one letter.
      open.name = `T${key.slice(1)}`;
      return open.name;
    }
    const definition: {name?: string} = {};
    this.#openDefinitions.set(key, definition);
    const type = this.#nested(getOwn(this.#flat.schema.$defs, key), shape);
    this.#openDefinitions.delete(key);
    const {name} = definition;
    return name ? `(${name} where ${name} is ${type})` : type;
  }

  /** What a schema says itself, apart from the schemas that it combines. */
  #ownType(schema: JsonObject, shape: Shape | undefined, extraMembers: string[]): string {
    const keywords = Object.keys(schema).filter(
      (keyword) => !NOTATED_KEYWORDS.includes(keyword) && !closesObject(schema, keyword),
    );
    const type = this.#union(schema, shape, extraMembers) + this.#constraints(schema, keywords);
    const required = listOf(schema.required) as string[];
    const undeclared = required.filter((key) => getOwn(schema.properties, key) === undefined);
    if (!undeclared.length) return type;
    const has = `has(${undeclared.map(asName).join(', ')})`;
    return type ? `${type} & ${has}` : has;
  }

  /** The values that a schema lists, or else its types. */
  #union(schema: JsonObject, shape: Shape | undefined, extraMembers: string[]): string {
    if (schema.const !== undefined) return asData(schema.const);
    if (Array.isArray(schema.enum)) return schema.enum.map(asData).join('|');
    const types = typeNamesOf(schema).map((name) => {
      if (name === 'array' && schema.items !== undefined) {
        return `${grouped(this.#nested(schema.items, shape?.items))}[]`;
      }
      if (name === 'object' && schema.properties) return this.#object(schema, shape, extraMembers);
      return asName(name);
    });
    return types.join('|');
  }

  #object(schema: JsonObject, shape: Shape | undefined, extraMembers: string[]): string {
    const keys = Object.keys(schema.properties ?? {});
    const members = keys.map((key) => this.#member(schema, key, shape));
    members.push(...extraMembers);
    const isClosed = CLOSING_KEYWORDS.some((keyword) => closesObject(schema, keyword));
    if (!isClosed) members.push('...');
    return `{${members.join(', ')}}`;
  }

  #member({properties, required}: JsonObject, key: string, shape: Shape | undefined): string {
    const member = getOwn(properties, key);
    const name = listOf(required).includes(key) ? asName(key) : `${asName(key)}?`;
    return `${name}: ${this.#type(member, shape && propShape(shape, key))}${annotationsOf(member)}`;
  }

  /** Those of `keywords` that the schema has, in brackets. */
  #constraints(schema: Value, keywords: readonly string[]): string {
    const written = keywords.flatMap((keyword) => {
      const value = getOwn(schema, keyword);
      return value === undefined ? [] : `${keyword} ${this.#keywordValue(keyword, value)}`;
    });
    return written.length ? `(${written.join(', ')})` : '';
  }

  #keywordValue(keyword: string, value: Json): string {
    if (SCHEMA_KEYWORDS.includes(keyword)) return this.#nested(value);
    if (keyword === 'prefixItems') {
      const items = listOf(value).map((schema) => this.#nested(schema));
      return `[${items.join(', ')}]`;
    }
    const holdsSchemasByKey = SCHEMA_MAP_KEYWORDS.includes(keyword) || keyword === 'dependencies';
    if (!holdsSchemasByKey || !isObject(value)) return asData(value);
    const members = Object.entries(value).map(([key, member]) => {
      // A dependency may be a list of keys, and not a schema.
      const written = Array.isArray(member) ? asData(member) : this.#nested(member);
      return `${asData(key)}: ${written}`;
    });
    return `{${members.join(', ')}}`;
  }
}
