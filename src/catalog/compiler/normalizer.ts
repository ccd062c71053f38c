import {getOwn, isObject, type Json, type JsonObject, setOwn, type Value} from '../../util/json.js';
import type {CatalogDocument, Shape} from '../definition.js';
import {ASSERTION_KEYWORDS, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS} from './keywords.js';
import {
  dynamic,
  type ExpressionKind,
  isUnconstrained,
  mergedShapeOf,
  mergeShapes,
  type Normal,
  normalOfCommonType,
  structureOf,
} from './normal-form.js';
import {
  childTypeByName,
  commonTypeInDescription,
  hasUrlFormat,
  isUrlName,
  propertyNames,
  spelledOutExpression,
  spelledOutStructure,
} from './recognize.js';
import {asCommonType, type CommonType, type Located, resolve} from './references.js';

export interface NormalizerOptions {
  /** The documents that the catalog extends. */
  bases?: readonly CatalogDocument[];
  /**
   * For types and prompts: keeps descriptions and defaults, and marks each use of a common type
   * with `commonType`.
   */
  annotate?: boolean;
}

/** References may lead in a circle. */
const MOST_HOPS = 100;
const URL_SHAPE: Shape = {url: true, hasUrls: true};
const EXCLUSIVE_BOUNDS = {exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum'};

/** Draft 4 made a bound exclusive with a flag beside it, and OpenAPI allows null with a flag. */
function replaceOldFlags(schema: JsonObject, source: JsonObject): void {
  for (const [flag, bound] of Object.entries(EXCLUSIVE_BOUNDS)) {
    if (schema[flag] === true && bound in schema) schema[flag] = schema[bound];
    else if (typeof schema[flag] !== 'number') delete schema[flag];
  }
  if (source.nullable === true && schema.type) {
    schema.type = [...new Set([schema.type, 'null'].flat())];
  }
}

function holdsSchemaMap(keyword: string): boolean {
  return SCHEMA_MAP_KEYWORDS.includes(keyword) || keyword === 'dependencies';
}

/** Adds to `shape` what the schema under one of its keywords says about it. */
function addInnerShape(shape: Shape, keyword: string, inner: Shape): void {
  if (keyword === 'items') {
    shape.items = inner;
    if (inner.hasUrls) shape.hasUrls = true;
  } else if (keyword === 'then' || keyword === 'else') {
    Object.assign(shape, mergeShapes(shape, {props: inner.props, hasUrls: inner.hasUrls}));
  }
}

/** One schema that asks for all of `parts`, the first of which holds the source's own keywords. */
function combine(parts: Normal[], source: JsonObject): Normal['schema'] {
  const schemas = parts.map(({schema}) => schema).filter((schema) => !isUnconstrained(schema));
  if (schemas.length <= 1) return schemas[0] ?? {};
  if (source.unevaluatedProperties === undefined) return {allOf: schemas};
  // This keyword sees what the other parts have evaluated only from outside the `allOf`.
  const [first, ...others] = schemas;
  const {unevaluatedProperties, ...own} = first as JsonObject;
  return {allOf: [own, ...others], unevaluatedProperties};
}

function withAnnotations(
  schema: JsonObject,
  {description, default: fallback}: JsonObject,
): JsonObject {
  const annotated = {...schema};
  if (description !== undefined) annotated.description = description;
  if (fallback !== undefined) annotated.default = fallback;
  return annotated;
}

/** The union of literal branches, or `undefined` if there are none. */
function unionOf(keyword: 'oneOf' | 'anyOf', branches: Normal[]): Normal | undefined {
  if (branches.length <= 1) return branches[0];
  // A type that the engine checks has an empty schema, so `oneOf` would find it beside any match.
  const hasTypedBranch = branches.some(({shape}) => shape.type);
  const structure = branches.find(
    ({shape}) => shape.type === 'children' || shape.type === 'action',
  );
  return {
    schema: {[hasTypedBranch ? 'anyOf' : keyword]: branches.map(({schema}) => schema)},
    shape: structure?.shape ?? {...mergedShapeOf(branches), type: undefined},
  };
}

/** Rewrites the schemas of one section in the normal form, whatever their draft and style. */
export class Normalizer {
  /** The normal form of each schema that a `$ref` has named. */
  readonly defs: JsonObject = {};
  /** The shapes of those among them that refer to themselves. */
  readonly recursiveShapes: Record<string, Shape> = {};
  readonly annotate: boolean;
  readonly #bases: readonly CatalogDocument[];
  /** What stands for a `$ref`, by the schema that it names. */
  readonly #references = new Map<Value, Normal>();

  constructor({bases = [], annotate = false}: NormalizerOptions) {
    this.#bases = bases;
    this.annotate = annotate;
  }

  /** Looks through references to the schema or the common type behind them. */
  follow(start: Located): Located | CommonType {
    let found: Located | CommonType = start;
    for (let hops = 0; typeof found === 'object' && hops < MOST_HOPS; hops++) {
      const ref = getOwn(found.schema, '$ref');
      if (typeof ref !== 'string') break;
      found = this.#resolve(ref, found.document);
    }
    return found;
  }

  /** Like `normalize`, for a property, whose name may tell that it holds a child or a URL. */
  normalizeProperty(name: string, located: Located, siblings: readonly string[]): Normal {
    const {schema, shape} = this.normalize(located);
    const target = this.follow(located);
    if (!shape.type && typeof target === 'object') {
      const type = childTypeByName(name, target.schema, siblings);
      if (type) return {schema, shape: {type}};
    }
    const isUrl = isUrlName(name) && !shape.props;
    return {schema, shape: isUrl ? {...shape, ...URL_SHAPE} : shape};
  }

  normalize({schema: source, document}: Located): Normal {
    if (!isObject(source)) return {schema: source !== false, shape: {}};
    const {$ref, oneOf, anyOf, allOf} = source;
    const parts = [this.#ownKeywords(source, document)];
    if (typeof $ref === 'string') parts.push(this.#reference($ref, document));
    if (Array.isArray(oneOf)) parts.push(this.#union('oneOf', oneOf, document));
    if (Array.isArray(anyOf)) parts.push(this.#union('anyOf', anyOf, document));
    if (Array.isArray(allOf)) {
      for (const member of allOf) parts.push(this.normalize({schema: member, document}));
    }

    const shape = mergedShapeOf(parts);
    shape.type = structureOf(commonTypeInDescription(source)) ?? shape.type;
    if (source.default !== undefined) shape.default = source.default;
    const schema = combine(parts, source);
    if (this.annotate && isObject(schema)) return {schema: withAnnotations(schema, source), shape};
    return {schema, shape};
  }

  #resolve(ref: string, document: CatalogDocument): Located | CommonType {
    // `checkDocument` has refused a reference that leads nowhere.
    return resolve(ref, document, this.#bases)!;
  }

  /** All of a schema but its `$ref`, `allOf`, `anyOf` and `oneOf`. */
  #ownKeywords(source: JsonObject, document: CatalogDocument): Normal {
    const schema: JsonObject = {};
    const shape: Shape = hasUrlFormat(source) ? {...URL_SHAPE} : {};
    const normalize = (member: Json): Normal => this.normalize({schema: member, document});

    for (const [keyword, value] of Object.entries(source)) {
      if (ASSERTION_KEYWORDS.includes(keyword)) {
        schema[keyword] = value;
      } else if ((keyword === 'prefixItems' || keyword === 'items') && Array.isArray(value)) {
        // Older drafts spell a tuple with `items` and `additionalItems`.
        schema.prefixItems = value.map((member) => normalize(member).schema);
      } else if (keyword === 'additionalItems') {
        if (Array.isArray(source.items)) schema.items = normalize(value).schema;
      } else if (SCHEMA_KEYWORDS.includes(keyword)) {
        const inner = normalize(value);
        schema[keyword] = inner.schema;
        addInnerShape(shape, keyword, inner.shape);
      } else if (keyword === 'properties') {
        schema.properties = this.#properties(source, document, shape);
      } else if (holdsSchemaMap(keyword) && isObject(value)) {
        schema[keyword] = this.#schemaMap(value, document);
      }
    }
    replaceOldFlags(schema, source);
    const structure = spelledOutStructure(source);
    return {schema, shape: structure ? {type: structure} : shape};
  }

  /** The normal form of the `properties` of `source`. Their shapes are added to `shape`. */
  #properties(source: JsonObject, document: CatalogDocument, shape: Shape): JsonObject {
    const names = propertyNames(source);
    const schemas: JsonObject = {};
    for (const name of names) {
      const located = {schema: getOwn(source.properties, name), document};
      const property = this.normalizeProperty(name, located, names);
      setOwn(schemas, name, property.schema);
      shape.props ??= {};
      setOwn(shape.props, name, property.shape);
      if (property.shape.hasUrls) shape.hasUrls = true;
    }
    return schemas;
  }

  #schemaMap(members: JsonObject, document: CatalogDocument): JsonObject {
    const schemas: JsonObject = {};
    for (const [name, member] of Object.entries(members)) {
      // In `dependencies`, a member may be a list of names.
      const isNames = Array.isArray(member);
      setOwn(schemas, name, isNames ? member : this.normalize({schema: member, document}).schema);
    }
    return schemas;
  }

  #commonType(type: CommonType): Normal {
    const {schema, shape} = normalOfCommonType(type);
    if (this.annotate && isObject(schema)) return {schema: {...schema, commonType: type}, shape};
    return {schema, shape};
  }

  #reference(ref: string, document: CatalogDocument): Normal {
    const target = this.#resolve(ref, document);
    if (typeof target === 'string') return this.#commonType(target);
    const known = this.#references.get(target.schema);
    if (!known) return this.#define(ref, target);
    // Only a definition that is still being normalized has `def`, so this one contains itself.
    if (known.shape.def) this.recursiveShapes[known.shape.def] ??= {};
    return known;
  }

  /** Adds the target of a reference to `defs`. */
  #define(ref: string, target: Located): Normal {
    const name = `d${this.#references.size}`;
    // It is registered first, with a shape that stands in for its own, so that recursion ends.
    const reference: Normal = {
      schema: {$ref: `#/$defs/${name}`},
      shape: {def: name, hasUrls: true},
    };
    this.#references.set(target.schema, reference);

    const {schema, shape} = this.normalize(target);
    this.defs[name] = schema;
    // A document may have its own copy of a common type.
    const copiedType = asCommonType(ref.split('/').at(-1));
    reference.shape = {...shape, type: structureOf(copiedType) ?? shape.type};
    if (Object.hasOwn(this.recursiveShapes, name)) this.recursiveShapes[name] = reference.shape;
    return reference;
  }

  /** Whether a branch of a union is a binding or a call, be it spelled out or referred to. */
  #expressionKind(branch: Located): ExpressionKind | undefined {
    const target = this.follow(branch);
    if (target === 'DataBinding') return 'binding';
    if (target === 'FunctionCall') return 'call';
    if (typeof target === 'string') return undefined;
    const spelledOut = spelledOutExpression(target.schema);
    if (spelledOut) return spelledOut;
    // A call with a certain return type is `{allOf: [FunctionCall, ...]}`.
    const first = getOwn(getOwn(target.schema, 'allOf'), '0');
    const narrowsCall = this.follow({...target, schema: first}) === 'FunctionCall';
    return narrowsCall ? 'call' : undefined;
  }

  /** The branches that are bindings and calls become one `expression` check before the others. */
  #union(keyword: 'oneOf' | 'anyOf', members: Json[], document: CatalogDocument): Normal {
    const kinds = new Set<ExpressionKind>();
    const literals: Normal[] = [];
    for (const schema of members) {
      const kind = this.#expressionKind({schema, document});
      if (kind) kinds.add(kind);
      else literals.push(this.normalize({schema, document}));
    }
    const literal = unionOf(keyword, literals) ?? {schema: false, shape: {}};
    if (kinds.size === 0) return literal;
    const [onlyKind] = kinds;
    return dynamic(kinds.size === 1 ? onlyKind : 'any', literal);
  }
}
