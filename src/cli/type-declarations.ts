import {mapDocument} from '../catalog/compiler/compile.js';
import type {Flat} from '../catalog/compiler/flatten.js';
import type {CatalogDocument, Shape} from '../catalog/definition.js';
import {getOwn, isObject, type Json, type JsonObject, type Value} from '../util/json.js';

const DEEPEST = 8;
const STRUCTURES = ['child', 'children', 'action'];

const comment = (text: Value, indent: string): string =>
  typeof text === 'string'
    ? `${indent}/** ${text.replaceAll('*/', '* /').replace(/\s+/g, ' ')} */\n`
    : '';
const union = (types: string[]): string =>
  types.includes('unknown') ? 'unknown' : [...new Set(types)].join(' | ');

/** The types of what an element receives: bindings and calls resolved, children and actions left out. */
function propsType({schema: root, facts}: Flat): string {
  function members(schema: JsonObject, shape: Shape | undefined, depth: number): string {
    const indent = '  '.repeat(depth + 1);
    const lines = Object.entries(schema.properties as JsonObject).flatMap(([name, member]) => {
      const inner = getOwn(shape?.props, name) as Shape | undefined;
      if (STRUCTURES.includes(inner?.type ?? '')) return [];
      const optional = (schema.required as string[] | undefined)?.includes(name) ? '' : '?';
      return `${comment(getOwn(member, 'description'), indent)}${indent}${JSON.stringify(name)}${optional}: ${typeOf(member, inner, depth + 1)};\n`;
    });
    return `{\n${lines.join('')}${'  '.repeat(depth)}}`;
  }

  function typeOf(schema: Value, shape: Shape | undefined, depth: number, hops = 0): string {
    if (!isObject(schema) || depth + hops > DEEPEST) return 'unknown';
    const same = (member: Value): string => typeOf(member, shape, depth, hops + 1);
    if (typeof schema.$ref === 'string')
      return same(getOwn(root.$defs, schema.$ref.split('/').at(-1)!));
    // A number is missing until its data arrives, where text is blank.
    if (getOwn(schema.if, 'expression'))
      return union([
        same(schema.else),
        ...(/^(string|boolean)/.test(shape?.type ?? '') ? [] : ['undefined']),
      ]);
    if (schema.enum ?? 'const' in schema)
      return union(
        ((schema.enum as Json[] | undefined) ?? [schema.const]).map((value) =>
          JSON.stringify(value),
        ),
      );
    const branches = (schema.oneOf ?? schema.anyOf) as Json[] | undefined;
    if (branches) return union(branches.map(same));
    if (schema.allOf)
      return (schema.allOf as Json[]).map(same).find((type) => type !== 'unknown') ?? 'unknown';
    if (schema.properties) return members(schema, shape, depth);
    return union(
      [schema.type ?? 'unknown'].flat().map((type) => {
        if (type === 'array')
          return `Array<${typeOf(schema.items, shape?.items, depth, hops + 1)}>`;
        return type === 'integer'
          ? 'number'
          : type === 'object'
            ? 'Record<string, unknown>'
            : (type as string);
      }),
    );
  }

  return members(root, facts, 1);
}

/** The `.d.ts` of a validator module: `Props['Rating']` for an element, `Args['shout']` for a function. */
export function typeDeclarations(
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
  typesFrom: string,
): string {
  const {components, functions} = mapDocument(document, {bases, annotate: true}, (flat) => flat());
  const table = (flats: Record<string, Flat>): string =>
    Object.entries(flats)
      .map(
        ([name, flat]) =>
          `${comment(flat.schema.description, '  ')}  ${JSON.stringify(name)}: ${propsType(flat)};\n`,
      )
      .join('');
  return `// Written by "a2ui compile". Do not edit.
import type {CompiledCatalog} from ${JSON.stringify(typesFrom)};

/** The properties that each component's element receives. */
export interface Props {
${table(components)}}

/** The arguments that each function declares. */
export interface Args {
${table(functions)}}

declare const catalog: CompiledCatalog;
export default catalog;
`;
}
