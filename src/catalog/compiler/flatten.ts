import {getOwn, isObject, type Json, type JsonObject, setOwn, type Value} from '../../util/json.js';
import type {CatalogDocument, Facts, Shape} from '../definition.js';
import type {UnlinkedFacts} from './link-shapes.js';
import {mergeShapes, Normalizer} from './normalizer.js';
import type {Located} from './references.js';

/** One flat object schema, in the normal form, for a component's props, a function's arguments or the theme. */
export interface Flat {
  schema: JsonObject;
  facts: UnlinkedFacts;
}

export interface FlattenOptions {
  /** The documents that the catalog extends. */
  bases?: readonly CatalogDocument[];
  /** Keeps descriptions and defaults, for types and prompts. */
  annotate?: boolean;
}

/** What the `allOf` members and references of an object schema add up to. */
interface Gathered {
  properties: Map<string, Located[]>;
  required: Set<string>;
  /** Constraints that are neither of those. */
  others: Located[];
  /** The first value given for each other keyword. */
  keywords: JsonObject;
  closed: boolean;
  checkable: boolean;
}

/** The engine reads these itself, so a component's schema neither needs nor sees them. */
const COMMON_PROP = /^(id|component|@?accessibility|@catalogId|@metadata)$/;

function gather(start: Located, normalizer: Normalizer): Gathered {
  const all: Gathered = {
    properties: new Map(),
    required: new Set(),
    others: [],
    keywords: {},
    closed: false,
    checkable: false,
  };
  const seen = new Set<Value>();
  const visit = ({schema, document}: Located): void => {
    if (!isObject(schema) || seen.has(schema)) return;
    seen.add(schema);
    const {
      $ref,
      allOf = [],
      properties = {},
      required = [],
      additionalProperties,
      unevaluatedProperties,
      type: _type,
      ...rest
    } = schema;
    const extra = additionalProperties ?? unevaluatedProperties;
    all.keywords = {
      ...rest,
      ...(isObject(extra) && {additionalProperties: extra}),
      ...all.keywords,
    };
    all.closed ||= extra === false;
    all.others.push({schema: rest, document});
    for (const name of required as string[]) all.required.add(name);
    const target = $ref ? normalizer.follow({schema: {$ref}, document}) : undefined;
    if (typeof target === 'object') visit(target);
    all.checkable ||= target === 'Checkable';
    for (const member of allOf as Json[]) visit({schema: member, document});
    for (const [name, member] of Object.entries(properties!))
      all.properties.set(name, [
        ...(all.properties.get(name) ?? []),
        {schema: member as Json, document},
      ]);
  };
  visit(start);
  return all;
}

/** Takes the common props out of the `required` lists of a component's branches. */
function withoutCommonProps(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(withoutCommonProps);
  if (!isObject(schema)) return schema;
  const result = {...schema};
  if (Array.isArray(schema.required))
    result.required = schema.required.filter((name) => !COMMON_PROP.test(name as string));
  for (const keyword of ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else'])
    if (schema[keyword]) result[keyword] = withoutCommonProps(schema[keyword]);
  return result;
}

function build(
  all: Gathered,
  document: CatalogDocument,
  normalizer: Normalizer,
  isComponent = false,
): Flat {
  const properties: JsonObject = {};
  const props: Record<string, Shape> = {};
  const names = [...all.properties.keys()];
  for (const [name, declarations] of all.properties) {
    const normals = declarations.map((located) => normalizer.property(name, located, names));
    setOwn(
      properties,
      name,
      normals.length > 1 ? {allOf: normals.map(({schema}) => schema)} : normals[0].schema,
    );
    setOwn(
      props,
      name,
      normals.reduce<Shape>((shape, normal) => mergeShapes(shape, normal.shape), {}),
    );
  }

  const constraints: Json[] = [];
  for (const other of all.others) {
    const {description: _description, default: _default, ...source} = other.schema as JsonObject;
    const {schema, shape} = normalizer.normalize({
      ...other,
      schema: isComponent ? withoutCommonProps(source) : source,
    });
    if (Object.keys(schema).length) constraints.push(schema);
    for (const [name, branchShape] of Object.entries(shape.props ?? {})) {
      if (Object.hasOwn(props, name) || (isComponent && COMMON_PROP.test(name))) continue;
      setOwn(properties, name, true);
      setOwn(props, name, branchShape);
    }
  }

  const required = [...all.required];
  const {additionalProperties, description} = all.keywords;
  const schema: JsonObject = {properties, required};
  if (typeof description === 'string' && normalizer.annotate) schema.description = description;
  if (constraints.length) schema.allOf = constraints;
  if (all.closed) schema.additionalProperties = false;
  else if (additionalProperties)
    schema.additionalProperties = normalizer.normalize({
      schema: additionalProperties,
      document,
    }).schema;
  if (Object.keys(normalizer.defs).length) schema.$defs = normalizer.defs;
  const defs = Object.keys(normalizer.recurring).length ? {defs: normalizer.recurring} : {};
  return {schema, facts: {props, required, ...defs, ...(all.closed && {closed: true})}};
}

function pick(keywords: JsonObject, ...names: string[]): Partial<Facts> {
  return Object.fromEntries(
    names.filter((name) => keywords[name]).map((name) => [name, keywords[name]]),
  );
}

export function flattenComponent(
  located: Located,
  {bases = [], annotate = false}: FlattenOptions = {},
): Flat {
  const normalizer = new Normalizer(bases, annotate);
  const all = gather(located, normalizer);
  const declared = (name: string): Value => {
    const target = all.properties.has(name)
      ? normalizer.follow(all.properties.get(name)![0])
      : undefined;
    return typeof target === 'object' ? target.schema : undefined;
  };
  const isRuleList = (name: string): boolean =>
    all.properties.has(name) && /condition|CheckRule/.test(JSON.stringify(declared(name) ?? ''));
  const checks = ['checks', '@checks'].filter(isRuleList);
  // A `weight` that is not a number, such as a font's, is the component's own.
  const weight = /^(number|integer)$/.test(String(getOwn(declared('weight'), 'type')))
    ? ['weight']
    : [];
  for (const name of [...all.properties.keys(), ...all.required]) {
    if (!COMMON_PROP.test(name) && !checks.includes(name) && !weight.includes(name)) continue;
    all.properties.delete(name);
    all.required.delete(name);
  }
  // From 1.0 on, component schemas are open and the envelope closes them.
  all.closed ||= located.document.protocolVersion === '1.0';

  const {schema, facts} = build(all, located.document, normalizer, true);
  const checkable = all.checkable || checks.length ? {checkable: true as const} : {};
  return {
    schema,
    facts: {...facts, ...checkable, ...pick(all.keywords, 'allowedParents', 'allowedChildren')},
  };
}

export function flattenFunction(
  located: Located,
  {bases = [], annotate = false}: FlattenOptions = {},
): Flat {
  const normalizer = new Normalizer(bases, annotate);
  const {properties, keywords} = gather(located, normalizer);
  const args = gather(
    properties.get('args')?.[0] ?? {...located, schema: keywords.parameters},
    normalizer,
  );
  const {schema, facts} = build(
    {...args, keywords: {...args.keywords, ...(pick(keywords, 'description') as JsonObject)}},
    located.document,
    normalizer,
  );
  const returnType =
    getOwn(properties.get('returnType')?.[0].schema, 'const') ?? keywords.returnType;
  return {
    schema,
    facts: {
      ...facts,
      ...pick({...keywords, returnType}, 'returnType', 'requiresUserActivation', 'allowedCallers'),
    },
  };
}

export function flattenTheme(
  located: Located,
  {bases = [], annotate = false}: FlattenOptions = {},
): Flat {
  const normalizer = new Normalizer(bases, annotate);
  return build(gather(located, normalizer), located.document, normalizer);
}
