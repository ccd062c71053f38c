import {mapDocument} from '../catalog/compiler/compile.js';
import type {Flat} from '../catalog/compiler/flatten.js';
import {type CatalogDocument, propShape, type Shape} from '../catalog/definition.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../util/json.js';

/** A schema may refer to itself. Past this many steps into it, its type is `unknown`. */
const MOST_STEPS = 8;
const INDENT = '  ';
/** An element gets children in slots and raises actions by events, so these are not properties. */
const NOT_PROPERTIES: Shape['type'][] = ['child', 'children', 'action'];
/** A binding of these types gives a blank value until its data arrives. Others give nothing. */
const ALWAYS_PRESENT: Shape['type'][] = ['string', 'strings', 'boolean'];

/** Where a schema stands in the type that is being written. */
interface Position {
  shape: Shape | undefined;
  /** The `$defs` of the flat schema. */
  defs: Value;
  /** The object types around it. */
  depth: number;
  /** The references, branches and arrays that were entered since the last of those. */
  hops: number;
}

function docComment(text: Value, indent: string): string {
  if (typeof text !== 'string') return '';
  const oneLine = text.replaceAll('*/', '* /').replace(/\s+/g, ' ');
  return `${indent}/** ${oneLine} */\n`;
}

function union(types: string[]): string {
  return types.includes('unknown') ? 'unknown' : [...new Set(types)].join(' | ');
}

function objectType(schema: JsonObject, {shape, defs, depth}: Position): string {
  const indent = INDENT.repeat(depth + 1);
  const required = Array.isArray(schema.required) ? schema.required : [];
  let members = '';
  for (const [name, member] of Object.entries(schema.properties as JsonObject)) {
    const memberShape = shape && propShape(shape, name);
    if (NOT_PROPERTIES.includes(memberShape?.type)) continue;
    const key = JSON.stringify(name) + (required.includes(name) ? '' : '?');
    const type = typeFor(member, {shape: memberShape, defs, depth: depth + 1, hops: 0});
    members += docComment(getOwn(member, 'description'), indent);
    members += `${indent}${key}: ${type};\n`;
  }
  return `{\n${members}${INDENT.repeat(depth)}}`;
}

/** The type for one of the names in a schema's `type` keyword. */
function namedType(name: Json, schema: JsonObject, at: Position): string {
  switch (name) {
    case 'array':
      return `Array<${typeFor(schema.items, {...at, shape: at.shape?.items, hops: at.hops + 1})}>`;
    case 'integer':
      return 'number';
    case 'object':
      return 'Record<string, unknown>';
    default:
      return String(name);
  }
}

/** The type of what an element receives for a schema, with bindings and calls resolved. */
function typeFor(schema: Value, at: Position): string {
  if (!isObject(schema) || at.depth + at.hops > MOST_STEPS) return 'unknown';
  const follow = (inner: Value): string => typeFor(inner, {...at, hops: at.hops + 1});

  if (typeof schema.$ref === 'string') {
    const name = schema.$ref.slice(schema.$ref.lastIndexOf('/') + 1);
    return follow(getOwn(at.defs, name));
  }
  const isDynamic = getOwn(schema.if, 'expression') !== undefined;
  if (isDynamic) {
    const literal = follow(schema.else);
    return ALWAYS_PRESENT.includes(at.shape?.type) ? literal : union([literal, 'undefined']);
  }
  if (Array.isArray(schema.enum)) return union(schema.enum.map((value) => JSON.stringify(value)));
  if ('const' in schema) return JSON.stringify(schema.const);
  const branches = schema.oneOf ?? schema.anyOf;
  if (Array.isArray(branches)) return union(branches.map(follow));
  if (Array.isArray(schema.allOf)) {
    return schema.allOf.map(follow).find((type) => type !== 'unknown') ?? 'unknown';
  }
  if (schema.properties) return objectType(schema, at);
  const names = [schema.type ?? 'unknown'].flat();
  return union(names.map((name) => namedType(name, schema, at)));
}

/** The members of an interface that has an object type for each component or function. */
function interfaceMembers(flats: Record<string, Flat>): string {
  let members = '';
  for (const [name, {schema, facts}] of Object.entries(flats)) {
    const type = objectType(schema, {shape: facts, defs: schema.$defs, depth: 1, hops: 0});
    members += docComment(schema.description, INDENT);
    members += `${INDENT}${JSON.stringify(name)}: ${type};\n`;
  }
  return members;
}

/**
 * The `.d.ts` of a validator module. It has `Props['Rating']` for an element, and `Args['shout']`
 * for a function.
 */
export function typeDeclarations(
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
  typesFrom: string,
): string {
  const {components, functions} = mapDocument(document, {bases, annotate: true}, (flat) => flat());
  return `// Written by "a2ui compile". Do not edit.
import type {CompiledCatalog} from ${JSON.stringify(typesFrom)};

/** The properties that each component's element receives. */
export interface Props {
${interfaceMembers(components)}}

/** The arguments that each function declares. */
export interface Args {
${interfaceMembers(functions)}}

declare const catalog: CompiledCatalog;
export default catalog;
`;
}
