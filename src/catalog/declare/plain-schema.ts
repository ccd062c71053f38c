// Turns what a schema library writes into what a person would write in a catalog document.
import {getOwn, isObject, type Json, type JsonObject} from '../../util/json.js';
import {type Keys, toPointer} from '../../util/pointer.js';
import {SCHEMA_KEYWORDS, SCHEMA_LIST_KEYWORDS, SCHEMA_MAP_KEYWORDS} from '../compiler/keywords.js';

const MAP_KEYWORDS = [...SCHEMA_MAP_KEYWORDS, '$defs'];
const COMBINING_KEYWORDS = ['$ref', 'allOf', 'anyOf', 'oneOf'];
const OTHER_KEYS_KEYWORDS = ['additionalProperties', 'unevaluatedProperties'];
const DRAFT = 'https://json-schema.org/draft/2020-12/schema';
const OWN_DEFINITION = '#/$defs/';

type Rewrite = (schema: JsonObject, keys: Keys) => JsonObject;

/** A copy in which each schema that is directly inside has been rewritten. */
function mapInner(schema: JsonObject, rewrite: Rewrite): JsonObject {
  const at = (inner: Json, ...keys: string[]): Json =>
    isObject(inner) ? rewrite(inner, keys) : inner;
  const rewritten = Object.entries(schema).map(([keyword, value]) => {
    if (SCHEMA_KEYWORDS.includes(keyword)) return [keyword, at(value, keyword)];
    if (SCHEMA_LIST_KEYWORDS.includes(keyword) && Array.isArray(value)) {
      return [keyword, value.map((inner, index) => at(inner, keyword, String(index)))];
    }
    if (!MAP_KEYWORDS.includes(keyword) || !isObject(value)) return [keyword, value];
    const members = Object.entries(value).map(([key, inner]) => [key, at(inner, keyword, key)]);
    return [keyword, Object.fromEntries(members)];
  });
  return Object.fromEntries(rewritten) as JsonObject;
}

/** Zod gives every integer these bounds, which would only lengthen the prompt. */
function withoutSafeBounds(schema: JsonObject): JsonObject {
  const result = {...schema};
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete result.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete result.maximum;
  return result;
}

function isConstant(schema: Json): boolean {
  const keywords = Object.keys(schema as JsonObject).filter((keyword) => keyword !== 'type');
  return keywords.join() === 'const';
}

/** The notation reads the words of an `enum`, and a binding there is turned into its `type`. */
function withTypedEnum(schema: JsonObject): JsonObject {
  const {anyOf, ...rest} = schema;
  if (Array.isArray(anyOf) && anyOf.every(isConstant)) {
    return withTypedEnum({...rest, enum: anyOf.map((branch) => getOwn(branch, 'const') ?? null)});
  }
  const isOfWords = Array.isArray(schema.enum) && schema.enum.every((v) => typeof v === 'string');
  return isOfWords ? {type: 'string', ...schema} : schema;
}

/** A library drops or ignores a key that it does not know. Here a misspelled one is an error. */
function closed(schema: JsonObject): JsonObject {
  const isDecided = [...OTHER_KEYS_KEYWORDS, ...COMBINING_KEYWORDS].some((key) => key in schema);
  return schema.properties && !isDecided ? {...schema, additionalProperties: false} : schema;
}

/** A schema with a name is written as a reference to its own definition, which hides its type. */
function withRootInPlace(schema: JsonObject): JsonObject {
  const {$ref, $defs, ...rest} = schema;
  if (typeof $ref !== 'string' || !$ref.startsWith(OWN_DEFINITION)) return schema;
  const {[$ref.slice(OWN_DEFINITION.length)]: root, ...others} = isObject($defs) ? $defs : {};
  if (!isObject(root)) return schema;
  if (JSON.stringify($defs).includes(JSON.stringify($ref))) return {...root, ...rest, $defs};
  return {...root, ...rest, ...(Object.keys(others).length > 0 && {$defs: others})};
}

/**
 * A library's schema, without its habits. If it has references of its own, `$schema` marks it as
 * their root until it has its place.
 */
export function plainSchema(root: JsonObject): JsonObject {
  // An object that is one part of an intersection must let the keys of the others through.
  const sharedDefinitions = new Set<Json | undefined>();
  function tidy(schema: JsonObject, keys: Keys): JsonObject {
    const isPart = keys[0] === 'allOf';
    if (isPart) sharedDefinitions.add(schema.$ref);
    const isShared = isPart || sharedDefinitions.has(`#${toPointer(keys)}`);
    const plain = withTypedEnum(withoutSafeBounds(mapInner(schema, tidy)));
    return isShared ? plain : closed(plain);
  }
  const {$schema: _draft, ...plain} = tidy(withRootInPlace(root), []);
  return JSON.stringify(plain).includes('"$ref":"#') ? {...plain, $schema: DRAFT} : plain;
}

/**
 * A schema for the place `at` in a document. Each part that has `$schema` was written as a root,
 * and its references are made to start from that place.
 */
export function placedSchema(schema: JsonObject, at: Keys, rootAt: Keys = at): JsonObject {
  const {$schema, ...placed} = schema;
  const root = $schema === undefined ? rootAt : at;
  if (typeof placed.$ref === 'string' && placed.$ref.startsWith('#')) {
    const start = toPointer(root).split('/').map(encodeURIComponent).join('/');
    placed.$ref = `#${start}${placed.$ref.slice(1)}`;
  }
  return mapInner(placed, (inner, keys) => placedSchema(inner, [...at, ...keys], root));
}
