import {getOwn, isObject, type Json, type JsonObject, setOwn, type Value} from '../../util/json.js';
import type {CatalogDocument, Shape} from '../definition.js';
import {ASSERTION_KEYWORDS, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS} from './keywords.js';
import {asCommonType, type CommonType, type Located, resolve} from './references.js';

/**
 * A schema in the one form that is compiled: draft 2020-12, with references only into its own `$defs`. A place that
 * may be dynamic reads `{if: {expression: 'binding' | 'call' | 'any'}, else: LITERAL}`, so a call is checked against
 * its own function and never against a union of all of them.
 */
export interface Normal {
  schema: JsonObject | boolean;
  shape: Shape;
}

type ExpressionKind = 'binding' | 'call' | 'any';

const DYNAMIC_LITERALS: Partial<Record<CommonType, JsonObject>> = {
  DynamicString: {type: 'string'},
  DynamicNumber: {type: 'number'},
  DynamicBoolean: {type: 'boolean'},
  DynamicStringList: {type: 'array', items: {type: 'string'}},
};
const STRUCTURES: Partial<Record<CommonType, Shape['type']>> = {
  ComponentId: 'child',
  Child: 'child',
  ChildList: 'children',
  Action: 'action',
};
const URL_SHAPE: Shape = {url: true, hasUrls: true};
const URL_NAME = /^(url|uri|src|href|poster|formAction)s?$|[a-z0-9](Url|URL|Uri|Src|Href|_url)s?$/;

const propertyNames = (schema: Value): string[] => Object.keys(getOwn(schema, 'properties') ?? {});

export function mergeShapes(a: Shape = {}, b: Shape = {}): Shape {
  const merged = {...b, ...a};
  if (a.items && b.items) merged.items = mergeShapes(a.items, b.items);
  if (a.props && b.props && a.props !== b.props) {
    merged.props = {...a.props};
    for (const [name, shape] of Object.entries(b.props))
      setOwn(merged.props, name, mergeShapes(getOwn(a.props, name) as Shape | undefined, shape));
  }
  return merged;
}

/** What a bound value becomes, where the literal form has one plain type. */
function coercion(literal: Value): Shape['type'] {
  const type = getOwn(literal, 'type');
  if (type === 'array')
    return getOwn(getOwn(literal, 'items'), 'type') === 'string' ? 'strings' : undefined;
  return type === 'integer'
    ? 'number'
    : (['string', 'number', 'boolean'] as const).find((name) => name === type);
}

function dynamic(expression: ExpressionKind, literal: Normal): Normal {
  return {
    schema: {if: {expression}, else: literal.schema},
    shape: {...literal.shape, type: coercion(literal.schema) ?? literal.shape.type},
  };
}

/** Rewrites the schemas of one component or function, in whatever draft and style they were written. */
export class Normalizer {
  readonly defs: JsonObject = {};
  /** The shapes of the schemas that refer to themselves. */
  readonly recurring: Record<string, Shape> = {};
  readonly #bases: readonly CatalogDocument[];
  readonly annotate: boolean;
  readonly #referenced = new Map<Value, Normal>();

  /** With `annotate`, descriptions and defaults are kept, and `commonType` names each use of a common type. */
  constructor(bases: readonly CatalogDocument[], annotate: boolean) {
    this.#bases = bases;
    this.annotate = annotate;
  }

  /** Looks through references to the schema or the common type behind them. */
  follow(start: Located): Located | CommonType {
    let found: Located | CommonType = start;
    for (let hops = 0; typeof found === 'object' && hops < 100; hops++) {
      const ref = getOwn(found.schema, '$ref');
      if (typeof ref !== 'string') break;
      found = resolve(ref, found.document, this.#bases)!;
    }
    return found;
  }

  /** Many documents type a child as a plain string, or a URL as any string, and then only its name tells. */
  property(name: string, located: Located, siblings: readonly string[]): Normal {
    const {schema, shape} = this.normalize(located);
    const target = this.follow(located);
    const plain =
      shape.type || typeof target === 'string' || getOwn(target.schema, 'enum')
        ? undefined
        : coercion(target.schema);
    const isModalPart =
      /^(trigger|content)$/.test(name) &&
      siblings.includes('trigger') &&
      siblings.includes('content');
    if (plain === 'string' && (/^child$|Child$/.test(name) || isModalPart))
      return {schema, shape: {type: 'child'}};
    if (plain === 'strings' && name === 'children') return {schema, shape: {type: 'children'}};
    return {schema, shape: URL_NAME.test(name) && !shape.props ? {...shape, ...URL_SHAPE} : shape};
  }

  normalize({schema: source, document}: Located): Normal {
    if (!isObject(source)) return {schema: source !== false, shape: {}};
    const parts = [this.#keywords(source, document)];
    if (typeof source.$ref === 'string') parts.push(this.#reference(source.$ref, document));
    for (const keyword of ['oneOf', 'anyOf']) {
      if (source[keyword]) parts.push(this.#union(keyword, source[keyword] as Json[], document));
    }
    for (const member of (source.allOf as Json[] | undefined) ?? [])
      parts.push(this.normalize({schema: member, document}));

    const schemas = parts
      .map(({schema}) => schema)
      .filter((schema) => schema !== true && (schema === false || Object.keys(schema).length));
    let schema = schemas.length > 1 ? {allOf: schemas} : (schemas[0] ?? {});
    const shape = parts.reduce<Shape>((merged, part) => mergeShapes(merged, part.shape), {});
    if (source.unevaluatedProperties !== undefined && schemas.length > 1) {
      const {unevaluatedProperties, ...own} = schemas[0] as JsonObject;
      schema = {allOf: [own, ...schemas.slice(1)], unevaluatedProperties};
    }

    // Schemas exported from Zod name the common type that they spell out in their description.
    const named = asCommonType(/^REF:[^|]*\/(\w+)/.exec(String(source.description))?.[1]);
    shape.type = (named && STRUCTURES[named]) ?? shape.type;
    if (source.default !== undefined) shape.default = source.default;
    if (this.annotate && isObject(schema)) {
      for (const keyword of ['description', 'default'])
        if (source[keyword] !== undefined) schema = {...schema, [keyword]: source[keyword]};
    }
    return {schema, shape};
  }

  #keywords(source: JsonObject, document: CatalogDocument): Normal {
    const schema: JsonObject = {};
    const shape: Shape = /^(uri|iri|url)/.test(String(source.format)) ? {...URL_SHAPE} : {};
    const inner = (member: Json): Normal => this.normalize({schema: member, document});
    const holdsUrl = ({hasUrls}: Shape): void => void (hasUrls && (shape.hasUrls = true));

    for (const [keyword, value] of Object.entries(source)) {
      if (ASSERTION_KEYWORDS.includes(keyword)) {
        schema[keyword] = value;
      } else if (keyword === 'prefixItems' || (keyword === 'items' && Array.isArray(value))) {
        schema.prefixItems = (value as Json[]).map((member) => inner(member).schema);
      } else if (keyword === 'additionalItems') {
        if (Array.isArray(source.items)) schema.items = inner(value).schema;
      } else if (SCHEMA_KEYWORDS.includes(keyword)) {
        const normal = inner(value);
        schema[keyword] = normal.schema;
        if (keyword === 'items') holdsUrl((shape.items = normal.shape));
        if (keyword === 'then' || keyword === 'else')
          Object.assign(
            shape,
            mergeShapes(shape, {props: normal.shape.props, hasUrls: normal.shape.hasUrls}),
          );
      } else if (
        SCHEMA_MAP_KEYWORDS.includes(keyword) ||
        (keyword === 'dependencies' && isObject(value))
      ) {
        const members: JsonObject = (schema[keyword] = {});
        for (const [name, member] of Object.entries(value as JsonObject)) {
          const normal =
            keyword === 'properties'
              ? this.property(name, {schema: member, document}, propertyNames(source))
              : inner(member);
          setOwn(members, name, Array.isArray(member) ? member : normal.schema);
          if (keyword !== 'properties') continue;
          setOwn((shape.props ??= {}), name, normal.shape);
          holdsUrl(normal.shape);
        }
      }
    }
    // Draft 4 made a bound exclusive with a flag beside it, and OpenAPI allows null with one.
    for (const [flag, bound] of [
      ['exclusiveMinimum', 'minimum'],
      ['exclusiveMaximum', 'maximum'],
    ]) {
      if (schema[flag] === true && bound in schema) schema[flag] = schema[bound];
      else if (typeof schema[flag] !== 'number') delete schema[flag];
    }
    if (source.nullable === true && schema.type)
      schema.type = [...new Set([schema.type, 'null'].flat())];

    const names = propertyNames(source);
    const isEvent =
      names.includes('event') && propertyNames(getOwn(source.properties, 'event')).includes('name');
    if (isEvent || names.includes('functionCall')) return {schema, shape: {type: 'action'}};
    return {
      schema,
      shape: names.includes('componentId') && names.includes('path') ? {type: 'children'} : shape,
    };
  }

  #common(type: CommonType): Normal {
    const literal = DYNAMIC_LITERALS[type];
    const {schema, shape}: Normal = literal
      ? dynamic('any', {schema: literal, shape: {}})
      : type === 'DataBinding' || type === 'FunctionCall'
        ? dynamic(type === 'DataBinding' ? 'binding' : 'call', {schema: false, shape: {}})
        : // The engine checks these itself, as it reads them.
          {schema: {}, shape: {type: type === 'DynamicValue' ? 'value' : STRUCTURES[type]}};
    return {schema: this.annotate ? {...(schema as JsonObject), commonType: type} : schema, shape};
  }

  #reference(ref: string, document: CatalogDocument): Normal {
    const target = resolve(ref, document, this.#bases)!;
    if (typeof target === 'string') return this.#common(target);
    let normal = this.#referenced.get(target.schema);
    if (!normal) {
      const name = `d${this.#referenced.size}`;
      // Registered first, so that a schema that refers to itself ends here.
      this.#referenced.set(
        target.schema,
        (normal = {schema: {$ref: `#/$defs/${name}`}, shape: {def: name, hasUrls: true}}),
      );
      const {schema, shape} = this.normalize(target);
      const common = asCommonType(ref.split('/').at(-1));
      this.defs[name] = schema;
      normal.shape = {...shape, type: (common && STRUCTURES[common]) ?? shape.type};
      if (Object.hasOwn(this.recurring, name)) this.recurring[name] = normal.shape;
    } else if (normal.shape.def) {
      this.recurring[normal.shape.def] ??= {};
    }
    return normal;
  }

  /** Knows a binding or a call by its shape, whether it is spelled out or referred to. */
  #expressionKind(branch: Located): ExpressionKind | undefined {
    const target = this.follow(branch);
    if (typeof target === 'string')
      return target === 'DataBinding' ? 'binding' : target === 'FunctionCall' ? 'call' : undefined;
    const names = propertyNames(target.schema).map((name) => name.replace('@', ''));
    if (names.join() === 'path') return 'binding';
    if (
      names.includes('call') &&
      names.every((name) => /^(call|args|returnType|catalogId)$/.test(name))
    )
      return 'call';
    const first = getOwn(getOwn(target.schema, 'allOf'), '0');
    return first && this.follow({...target, schema: first}) === 'FunctionCall' ? 'call' : undefined;
  }

  #union(keyword: string, members: Json[], document: CatalogDocument): Normal {
    const kinds = members.map((schema) => this.#expressionKind({schema, document}));
    const branches = members
      .filter((_, index) => !kinds[index])
      .map((schema) => this.normalize({schema, document}));
    const structure = branches.find(
      ({shape}) => shape.type === 'children' || shape.type === 'action',
    )?.shape;
    const merged = branches.reduce<Shape>((all, {shape}) => mergeShapes(all, shape), {});
    // A common type that the engine checks has no schema of its own, and would match beside any other branch.
    const unionKeyword = branches.some(({shape}) => shape.type) ? 'anyOf' : keyword;
    const literal: Normal =
      branches.length > 1
        ? {
            schema: {[unionKeyword]: branches.map(({schema}) => schema)},
            shape: structure ?? {...merged, type: undefined},
          }
        : (branches[0] ?? {schema: false, shape: {}});
    const allowed = [...new Set(kinds.filter((kind) => kind !== undefined))];
    return allowed.length ? dynamic(allowed.length > 1 ? 'any' : allowed[0], literal) : literal;
  }
}
