import {getOwn, isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import type {CatalogDocument} from '../definition.js';

/** One component, function or theme, and the pointer of its schema in the document. */
export interface Section {
  name: string;
  place: string;
  schema: Value;
}

export interface Sections {
  components: Section[];
  functions: Section[];
  theme?: Section;
}

const listed = (place: string, map: Value): Section[] =>
  Object.entries(map ?? {}).map(([name, schema]) => ({
    name,
    place: `${place}/${escapeKey(name)}`,
    schema: schema as Json,
  }));

/** Finds the schemas in a catalog file, or in the inline form that v0.9 clients send, where functions are a list. */
export function sectionsOf(document: CatalogDocument): Sections {
  const {components, functions, theme, $defs} = document as JsonObject;
  const inlineFunction = (entry: Json, index: number): Section => {
    const {name, parameters = {}, ...rest} = isObject(entry) ? entry : ({} as JsonObject);
    return {
      name: name as string,
      place: `/functions/${index}`,
      schema: {...rest, properties: {args: parameters}},
    };
  };
  const themeSchema =
    getOwn($defs, 'theme') ??
    (isObject(theme) && theme.type !== 'object' ? {properties: theme} : theme);
  return {
    components: listed('/components', components),
    functions: Array.isArray(functions)
      ? functions.map(inlineFunction)
      : listed('/functions', functions),
    theme:
      themeSchema === undefined
        ? undefined
        : {name: 'theme', place: theme ? '/theme' : '/$defs/theme', schema: themeSchema},
  };
}
