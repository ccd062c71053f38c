import {getOwn, isObject, type Json, type JsonObject, setOwn, type Value} from '../../util/json.js';
import type {CatalogDocument, Facts, Shape} from '../definition.js';
import {gather, type Gathered} from './gather.js';
import type {UnlinkedFacts} from './link-shapes.js';
import {mergedShapeOf} from './normal-form.js';
import {Normalizer, type NormalizerOptions} from './normalizer.js';
import type {Located} from './references.js';

/**
 * A component's props, a function's arguments or the theme as one object schema in the normal form,
 * with every property at its top level.
 */
export interface Flat {
  schema: JsonObject;
  facts: UnlinkedFacts;
}

export type FlattenOptions = NormalizerOptions;
export type Flatten = (located: Located, options?: FlattenOptions) => Flat;

/** The engine reads these itself, so a component's schema neither needs nor sees them. */
const COMMON_PROP = /^(id|component|@?accessibility|@catalogId|@metadata)$/;
const CHECKS_PROPS = ['checks', '@checks'];
const MENTIONS_CHECK_RULE = /condition|CheckRule/;
const BRANCH_KEYWORDS = ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else'];

const isCommonProp = (name: Json): boolean => COMMON_PROP.test(String(name));
const hasKeys = (object: object | boolean): boolean => Object.keys(object).length > 0;

/** Those of the named keywords that are set. They become facts as they are. */
function pickFacts(keywords: JsonObject, names: (keyof Facts)[]): Partial<Facts> {
  const given = names.filter((name) => keywords[name]);
  return Object.fromEntries(given.map((name) => [name, keywords[name]]));
}

/** The schema and the shape of each declared property. One declared twice must meet both. */
function normalizeProperties(
  all: Gathered,
  normalizer: Normalizer,
): {schemas: JsonObject; shapes: Record<string, Shape>} {
  const schemas: JsonObject = {};
  const shapes: Record<string, Shape> = {};
  const names = [...all.properties.keys()];
  for (const [name, declarations] of all.properties) {
    const normals = declarations.map((each) => normalizer.normalizeProperty(name, each, names));
    const allOf = normals.map(({schema}) => schema);
    setOwn(schemas, name, allOf.length > 1 ? {allOf} : allOf[0]);
    setOwn(shapes, name, mergedShapeOf(normals));
  }
  return {schemas, shapes};
}

interface BuildOptions {
  document: CatalogDocument;
  normalizer: Normalizer;
  /** Names that do not become props although a branch of the schema mentions them. */
  isReserved?(name: string): boolean;
}

function build(all: Gathered, {document, normalizer, isReserved}: BuildOptions): Flat {
  const {schemas: properties, shapes: props} = normalizeProperties(all, normalizer);

  const allOf: Json[] = [];
  for (const constraint of all.constraints) {
    const {description: _description, default: _default, ...source} = constraint.schema;
    const {schema, shape} = normalizer.normalize({...constraint, schema: source});
    if (hasKeys(schema)) allOf.push(schema);
    // A prop that only a branch declares is allowed at the top, and validated by that branch.
    for (const [name, branchShape] of Object.entries(shape.props ?? {})) {
      if (Object.hasOwn(props, name) || isReserved?.(name)) continue;
      setOwn(properties, name, true);
      setOwn(props, name, branchShape);
    }
  }

  const required = [...all.required];
  const {additionalProperties, description} = all.keywords;
  const schema: JsonObject = {properties, required};
  if (normalizer.annotate && typeof description === 'string') schema.description = description;
  if (allOf.length) schema.allOf = allOf;
  if (all.isClosed) {
    schema.additionalProperties = false;
  } else if (additionalProperties) {
    const others = normalizer.normalize({schema: additionalProperties, document});
    schema.additionalProperties = others.schema;
  }
  if (hasKeys(normalizer.defs)) schema.$defs = normalizer.defs;

  const facts: UnlinkedFacts = {props, required};
  if (hasKeys(normalizer.recursiveShapes)) facts.defs = normalizer.recursiveShapes;
  if (all.isClosed) facts.closed = true;
  return {schema, facts};
}

/** Takes the common props out of the `required` lists of a schema and its branches. */
function withoutCommonProps(schema: JsonObject): JsonObject {
  const inBranch = (branch: Json): Json => {
    if (Array.isArray(branch)) return branch.map(inBranch);
    return isObject(branch) ? withoutCommonProps(branch) : branch;
  };
  const result = {...schema};
  if (Array.isArray(schema.required)) {
    result.required = schema.required.filter((name) => !isCommonProp(name));
  }
  for (const keyword of BRANCH_KEYWORDS) {
    if (schema[keyword]) result[keyword] = inBranch(schema[keyword]);
  }
  return result;
}

/** Removes what the engine reads itself: the common props, `checks` and `weight`. */
function removeEngineProps(all: Gathered, normalizer: Normalizer): void {
  const schemaOf = (name: string): Value => {
    const declaration = all.properties.get(name)?.[0];
    const target = declaration && normalizer.follow(declaration);
    return typeof target === 'object' ? target.schema : undefined;
  };
  // A prop with one of these names may mean something else, such as the weight of a font.
  const checksProps = CHECKS_PROPS.filter((name) =>
    MENTIONS_CHECK_RULE.test(JSON.stringify(schemaOf(name) ?? '')),
  );
  const weightType = String(getOwn(schemaOf('weight'), 'type'));
  const hasLayoutWeight = weightType === 'number' || weightType === 'integer';

  for (const name of [...all.properties.keys(), ...all.required]) {
    const isLayoutWeight = name === 'weight' && hasLayoutWeight;
    if (isCommonProp(name) || checksProps.includes(name) || isLayoutWeight) {
      all.properties.delete(name);
      all.required.delete(name);
    }
  }
  for (const constraint of all.constraints) {
    constraint.schema = withoutCommonProps(constraint.schema);
  }
  if (checksProps.length) all.isCheckable = true;
}

export const flattenComponent: Flatten = (located, options = {}) => {
  const {document} = located;
  const normalizer = new Normalizer(options);
  const all = gather(located, normalizer);
  removeEngineProps(all, normalizer);
  // In 1.0 a component's schema is open, and the message's schema closes it.
  if (document.protocolVersion === '1.0') all.isClosed = true;

  const {schema, facts} = build(all, {document, normalizer, isReserved: isCommonProp});
  if (all.isCheckable) facts.checkable = true;
  const placement = pickFacts(all.keywords, ['allowedParents', 'allowedChildren']);
  return {schema, facts: {...facts, ...placement}};
};

/** A function's schema describes a whole call. Its flat form describes only the arguments. */
export const flattenFunction: Flatten = (located, options = {}) => {
  const {document} = located;
  const normalizer = new Normalizer(options);
  const {properties, keywords} = gather(located, normalizer);
  const argsSchema = properties.get('args')?.[0] ?? {schema: keywords.parameters, document};
  const args = gather(argsSchema, normalizer);
  if (keywords.description) args.keywords.description = keywords.description;

  const {schema, facts} = build(args, {document, normalizer});
  const returnTypeSchema = properties.get('returnType')?.[0].schema;
  const returnType = getOwn(returnTypeSchema, 'const') ?? keywords.returnType;
  const callFacts = pickFacts({...keywords, returnType}, [
    'returnType',
    'requiresUserActivation',
    'allowedCallers',
  ]);
  return {schema, facts: {...facts, ...callFacts}};
};

export const flattenTheme: Flatten = (located, options = {}) => {
  const normalizer = new Normalizer(options);
  return build(gather(located, normalizer), {document: located.document, normalizer});
};
