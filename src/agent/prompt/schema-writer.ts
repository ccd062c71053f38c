import type {Flat} from '../../catalog/compiler/flatten.js';
import {SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS} from '../../catalog/compiler/keywords.js';
import type {Shape} from '../../catalog/definition.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import {asData, asName} from './as-data.js';

const STRUCTURES: Partial<Record<string, string>> = {
  child: 'Id',
  children: 'Children',
  action: 'Action',
};
const EXPRESSIONS: Record<string, string> = {binding: 'Binding', call: 'Call', any: 'Binding|Call'};
const NAMED_TYPES: Partial<Record<string, string>> = {DynamicValue: '~value', CheckRule: 'Check'};

const grouped = (type: string): string => (/^(\w+|\{.*\})$/.test(type) ? type : `(${type})`);

/** Writes the flat schema of one component or function in a notation near TypeScript's. No keyword is left out. */
export class SchemaWriter {
  readonly #flat: Flat;
  /** The definitions that are being written, and the name of each that turned out to contain itself. */
  readonly #open = new Map<string, string | undefined>();

  constructor(flat: Flat) {
    this.#flat = flat;
  }

  /** `more` are members that the engine reads itself, and that the schema therefore lacks. */
  write(more: string[] = []): string {
    const {description: _description, $defs: _defs, ...schema} = this.#flat.schema;
    return this.#type(schema, this.#flat.facts, more);
  }

  #annotated(schema: Value, shape?: Shape): string {
    const [fallback, description] = [getOwn(schema, 'default'), getOwn(schema, 'description')];
    return `${this.#type(schema, shape)}${fallback === undefined ? '' : ` = ${asData(fallback)}`}${description ? ` # ${asData(description)}` : ''}`;
  }

  #inner(schema: Value, shape?: Shape): string {
    const text = this.#annotated(schema, shape);
    return getOwn(schema, 'description') || getOwn(schema, 'default') !== undefined
      ? `(${text})`
      : text;
  }

  #type(schema: Value, shape?: Shape, more: string[] = []): string {
    const structure = STRUCTURES[shape?.type ?? ''];
    if (structure)
      return (
        structure +
        this.#constraints({
          minItems: getOwn(schema, 'minItems'),
          maxItems: getOwn(schema, 'maxItems'),
        })
      );
    if (!isObject(schema)) return schema === false ? 'never' : 'any';
    const {
      description: _description,
      default: _default,
      commonType,
      $ref,
      allOf,
      anyOf,
      oneOf,
      ...own
    } = schema;
    const named = NAMED_TYPES[commonType as string];
    if (named) return named;
    const expression = getOwn(own.if, 'expression') as string | undefined;
    if (expression) return this.#dynamic(expression, own.else, shape);

    const branches = (members: Value): string[] =>
      ((members as Json[] | undefined) ?? []).map((member) => this.#inner(member, shape));
    // Branches that only name required keys can hold together, so there "exactly one" must be said.
    const isExclusive = (oneOf as Json[] | undefined)?.some(
      (member) => getOwn(member, 'required') && !getOwn(member, 'properties'),
    );
    const parts = [
      this.#plain(own, shape, more),
      typeof $ref === 'string' ? this.#reference($ref, shape) : '',
      ...branches(allOf),
      branches(anyOf).join('|'),
      isExclusive ? `exactlyOne(${branches(oneOf).join(', ')})` : branches(oneOf).join('|'),
    ].filter((part) => part && part !== 'any');
    return parts.length > 1 ? parts.map(grouped).join(' & ') : (parts[0] ?? 'any');
  }

  #dynamic(expression: string, literal: Value, shape?: Shape): string {
    if (literal === false) return EXPRESSIONS[expression];
    const type = this.#inner(literal, shape);
    return expression === 'any' ? `~${grouped(type)}` : `${type}|${EXPRESSIONS[expression]}`;
  }

  #reference(ref: string, shape?: Shape): string {
    const key = ref.split('/').at(-1)!;
    if (this.#open.has(key)) {
      this.#open.set(key, `T${key.slice(1)}`);
      return this.#open.get(key)!;
    }
    this.#open.set(key, undefined);
    const type = this.#inner(getOwn(this.#flat.schema.$defs, key), shape);
    const name = this.#open.get(key);
    this.#open.delete(key);
    return name ? `(${name} where ${name} is ${type})` : type;
  }

  #plain(schema: JsonObject, shape: Shape | undefined, more: string[]): string {
    const {type, enum: choices, const: only, properties, required, items, ...rest} = schema;
    const types = [type ?? (properties ? 'object' : items ? 'array' : [])].flat() as string[];
    const values = only === undefined ? (choices as Json[] | undefined) : [only];
    const keys = (required as string[] | undefined) ?? [];
    const isClosed = rest.additionalProperties === false || rest.unevaluatedProperties === false;
    if (properties && isClosed)
      for (const keyword of ['additionalProperties', 'unevaluatedProperties'])
        if (rest[keyword] === false) delete rest[keyword];

    const base =
      values?.map(asData).join('|') ??
      types
        .map((name) => {
          if (name === 'array' && items !== undefined)
            return `${grouped(this.#inner(items, shape?.items))}[]`;
          if (name !== 'object' || !properties) return asName(name);
          const members = Object.entries(properties).map(
            ([key, member]) =>
              `${asName(key)}${keys.includes(key) ? '' : '?'}: ${this.#annotated(member as Json, getOwn(shape?.props, key) as Shape | undefined)}`,
          );
          return `{${[...members, ...more, ...(isClosed ? [] : ['...'])].join(', ')}}`;
        })
        .join('|');
    const undeclared = keys.filter((key) => getOwn(properties, key) === undefined);
    return [
      base + this.#constraints(rest),
      undeclared.length ? `has(${undeclared.map(asName).join(', ')})` : '',
    ]
      .filter(Boolean)
      .join(' & ');
  }

  #constraints(keywords: Record<string, Value>): string {
    const written = Object.entries(keywords)
      .filter(([, value]) => value !== undefined)
      .map(([keyword, value]) => {
        if (SCHEMA_KEYWORDS.includes(keyword)) return `${keyword} ${this.#inner(value)}`;
        if (keyword === 'prefixItems')
          return `${keyword} [${(value as Json[]).map((member) => this.#inner(member)).join(', ')}]`;
        if (!SCHEMA_MAP_KEYWORDS.includes(keyword) && keyword !== 'dependencies')
          return `${keyword} ${asData(value)}`;
        const members = Object.entries(value as JsonObject).map(
          ([key, member]) =>
            `${asData(key)}: ${Array.isArray(member) ? asData(member) : this.#inner(member)}`,
        );
        return `${keyword} {${members.join(', ')}}`;
      });
    return written.length ? `(${written.join(', ')})` : '';
  }
}
