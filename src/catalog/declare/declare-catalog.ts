import {quote} from '../../protocol/errors.js';
import {suggest} from '../../protocol/suggest.js';
import {equal, getOwn, isObject, type JsonObject} from '../../util/json.js';
import type {CatalogDocument} from '../definition.js';
import type {OwnTypes, Typed} from '../types/catalog-types.js';
import type {DeclaredComponents} from './declared-types.js';
import {checksSchema} from './helpers.js';
import {placedSchema} from './plain-schema.js';
import {type PropSchema, type PropSchemas, writePropOrProps} from './prop.js';
import {refuse} from './standard-schema.js';

export interface ComponentDeclaration {
  /** Words for the model's prompt. */
  description?: string;
  /** By name, in the order of the notation's arguments, or as one object schema. */
  props?: PropSchemas | PropSchema;
}

/** A catalog document whose components are declared the short way. */
export interface CatalogDeclaration<Components> extends CatalogDocument {
  catalogId: string;
  components: Components & object;
}

/** A plain JSON Schema document, whose components the compiler knows. */
export interface DeclaredDocument<Components extends object>
  extends CatalogDocument, Typed<OwnTypes<Components>> {
  catalogId: string;
  components: object;
}

const COMPONENT_KEYS = ['description', 'props'];
/** The engine reads these itself, so they would never reach the element. */
const RECORD_KEYS = ['id', 'component', 'accessibility'];
const NUMBER_TYPES: unknown[] = ['number', 'integer'];

function checkPropNames(properties: JsonObject, component: string): void {
  for (const [name, schema] of Object.entries(properties)) {
    const place = `${component}.${name}`;
    const isLayoutWeight = name === 'weight' && NUMBER_TYPES.includes(getOwn(schema, 'type'));
    if (RECORD_KEYS.includes(name) || isLayoutWeight) {
      refuse(place, 'has a name that every record has for another purpose. Rename it.');
    }
    if (name !== 'checks' && equal(getOwn(schema, 'items'), checksSchema().items)) {
      refuse(place, 'holds checks, so it must be named "checks".');
    }
  }
}

function componentSchema(name: string, declaration: ComponentDeclaration): JsonObject {
  if (!isObject(declaration)) refuse(name, 'must be an object, such as {props: {...}}.');
  const unknownKey = Object.keys(declaration).find((key) => !COMPONENT_KEYS.includes(key));
  if (unknownKey !== undefined) {
    const hint = suggest(unknownKey, COMPONENT_KEYS);
    refuse(name, `takes "description" and "props", and not ${quote(unknownKey)}${hint}`);
  }
  const {description, props = {}} = declaration;
  const {schema} = writePropOrProps(props, name);
  if (!isObject(schema.properties)) {
    refuse(name, 'needs its props by name, or as one object schema such as z.object({...}).');
  }
  checkPropNames(schema.properties, name);
  const described = description === undefined ? schema : {...schema, description};
  return placedSchema(described, ['components', name]);
}

/**
 * Writes a catalog's JSON Schema document from schemas of Zod, or of another library that has
 * Standard JSON Schema. Throws, with the component and the prop, if one cannot be written.
 */
export function declareCatalog<Components extends Record<string, ComponentDeclaration>>(
  declaration: CatalogDeclaration<Components>,
): DeclaredDocument<DeclaredComponents<Components>> {
  if (!isObject(declaration?.components)) {
    throw new TypeError('declareCatalog takes {catalogId, components}, with components by name.');
  }
  const components = Object.entries<ComponentDeclaration>(declaration.components).map(
    ([name, component]) => [name, componentSchema(name, component)],
  );
  return {...declaration, components: Object.fromEntries(components) as object};
}
