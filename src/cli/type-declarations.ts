import {commonPropsOf} from '../catalog/catalog.js';
import {mapDocument} from '../catalog/compiler/compile.js';
import type {Flat} from '../catalog/compiler/flatten.js';
import type {CatalogDocument} from '../catalog/definition.js';
import {docComment, INDENT, TypeWriter} from './type-writer.js';

export interface DeclarationOptions {
  /** The documents that it may refer to. */
  bases?: readonly CatalogDocument[];
  /** The documents whose components it inherits, nearest first. */
  inherits?: readonly CatalogDocument[];
  /** Where the declarations import our types from. */
  typesFrom?: string;
}

type Flats = Record<string, Flat>;

function flatten(
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
): {components: Flats; functions: Flats} {
  return mapDocument(document, {bases, annotate: true}, (flat) => flat());
}

/** The members of an interface, with one for each component or function. */
function members(flats: Flats, typeOf: (flat: Flat) => string): string {
  let text = '';
  for (const [name, flat] of Object.entries(flats)) {
    text += docComment(flat.schema.description, INDENT);
    text += `${INDENT}${JSON.stringify(name)}: ${typeOf(flat)};\n`;
  }
  return text;
}

function componentType(flat: Flat): string {
  const margin = INDENT.repeat(2);
  const {props} = flat.facts;
  const defaulted = Object.keys(props).filter((name) => props[name].default !== undefined);
  return `{
${margin}record: ${new TypeWriter(flat, 'record', margin).write()};
${margin}resolved: ${new TypeWriter(flat, 'resolved', margin).write(defaulted)};
${INDENT}}`;
}

function argumentsType(flat: Flat): string {
  return new TypeWriter(flat, 'resolved', INDENT).write();
}

/** The components of `documents` that a nearer document has not declared again. */
function inheritedComponents(documents: readonly CatalogDocument[], own: Flats): Flats {
  const entries = documents.flatMap((document, index) =>
    Object.entries(flatten(document, documents.slice(index + 1)).components),
  );
  const nearest = new Map<string, Flat>();
  for (const [name, flat] of entries) {
    if (!Object.hasOwn(own, name) && !nearest.has(name)) nearest.set(name, flat);
  }
  return Object.fromEntries(nearest);
}

function commonPropsType(document: CatalogDocument): string {
  const typed = commonPropsOf(document).map(
    (name) => `${name}?: ${name === 'items' ? 'a2ui.FunctionCall' : 'a2ui.Json'}`,
  );
  return `{${typed.join('; ')}}`;
}

/**
 * The `.d.ts` of a validator module. It has `Props['Rating']` for an element, and `Args['shout']`
 * for a function.
 */
export function typeDeclarations(
  document: CatalogDocument,
  {bases = [], inherits = [], typesFrom = 'a2ui-surface'}: DeclarationOptions,
): string {
  const {components, functions} = flatten(document, bases);
  return `// Written by "a2ui compile". Do not edit.
import type * as a2ui from ${JSON.stringify(typesFrom)};

export interface Components {
${members(components, componentType)}}

export interface InheritedComponents {
${members(inheritedComponents(inherits, components), componentType)}}

/** The properties that each component's element receives. */
export interface Props extends a2ui.PropsByComponent<Components & InheritedComponents> {}

/** The arguments that each function declares. */
export interface Args {
${members(functions, argumentsType)}}

export interface Types {
  components: Components;
  commonProps: ${commonPropsType(document)};
  protocolVersion: ${JSON.stringify(document.protocolVersion?.replace(/^v/, ''))};
}

declare const catalog: a2ui.CompiledCatalog & a2ui.Typed<Types>;
export default catalog;
`;
}
