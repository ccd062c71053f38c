import {getOwn, isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import type {CatalogDocument} from '../definition.js';

/** The part of a document that declares one component, one function or the theme. */
export interface Section {
  name: string;
  /** Where its schema is in the document. */
  pointer: string;
  schema: Value;
}

export interface Sections {
  components: Section[];
  functions: Section[];
  theme?: Section;
}

function sectionsIn(map: Value, pointer: string): Section[] {
  return Object.entries<Json>((map ?? {}) as JsonObject).map(([name, schema]) => ({
    name,
    pointer: `${pointer}/${escapeKey(name)}`,
    schema,
  }));
}

/** An entry is `{name, parameters, returnType}`. `checkDocument` refuses one without a name. */
function inlineFunctionSection(entry: Json, index: number): Section {
  const declaration: JsonObject = isObject(entry) ? entry : {};
  const {name, parameters = {}, ...rest} = declaration;
  return {
    name: name as string,
    pointer: `/functions/${index}`,
    schema: {...rest, properties: {args: parameters}},
  };
}

function themeSection({theme, $defs}: JsonObject): Section | undefined {
  // The inline form lists the theme's properties, with no object schema around them.
  const isPropertyMap = isObject(theme) && theme.type !== 'object';
  const schema = getOwn($defs, 'theme') ?? (isPropertyMap ? {properties: theme} : theme);
  if (schema === undefined) return undefined;
  return {name: 'theme', pointer: theme ? '/theme' : '/$defs/theme', schema};
}

/**
 * Finds the schemas in a catalog file, or in the inline form that v0.9 clients send, where the
 * functions are a list.
 */
export function sectionsOf(document: CatalogDocument): Sections {
  const root = document as JsonObject;
  const {components, functions} = root;
  return {
    components: sectionsIn(components, '/components'),
    functions: Array.isArray(functions)
      ? functions.map(inlineFunctionSection)
      : sectionsIn(functions, '/functions'),
    theme: themeSection(root),
  };
}
