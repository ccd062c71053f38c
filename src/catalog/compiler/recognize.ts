// Many documents spell out the protocol's types, or leave them as plain strings. These functions
// know such a type by its names.
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {Shape} from '../definition.js';
import {type ExpressionKind, plainTypeOf} from './normal-form.js';
import {asCommonType, type CommonType} from './references.js';

const URL_NAME = /^(url|uri|src|href|poster|formAction)s?$|[a-z0-9](Url|URL|Uri|Src|Href|_url)s?$/;
const URL_FORMAT = /^(uri|iri|url)/;
const CHILD_NAME = /^child$|Child$/;
const MODAL_PARTS = ['trigger', 'content'];
const CALL_KEYS = ['call', 'args', 'returnType', 'catalogId'];
const ZOD_REFERENCE = /^REF:[^|]*\/(\w+)/;

export function propertyNames(schema: Value): string[] {
  return Object.keys(getOwn(schema, 'properties') ?? {});
}

export function isUrlName(name: string): boolean {
  return URL_NAME.test(name);
}

export function hasUrlFormat(schema: JsonObject): boolean {
  return URL_FORMAT.test(String(schema.format));
}

/** Whether a prop that is typed as a plain string, or a list of them, holds ids of children. */
export function childTypeByName(
  name: string,
  schema: Value,
  siblings: readonly string[],
): 'child' | 'children' | undefined {
  if (getOwn(schema, 'enum')) return undefined;
  const type = plainTypeOf(schema);
  if (type === 'strings' && name === 'children') return 'children';
  const isModalPart =
    MODAL_PARTS.includes(name) && MODAL_PARTS.every((part) => siblings.includes(part));
  if (type === 'string' && (CHILD_NAME.test(name) || isModalPart)) return 'child';
  return undefined;
}

/** Whether an object schema spells out an action, or the template of a list of children. */
export function spelledOutStructure(schema: JsonObject): Shape['type'] {
  const names = propertyNames(schema);
  const hasEvent = propertyNames(getOwn(schema.properties, 'event')).includes('name');
  if (hasEvent || names.includes('functionCall')) return 'action';
  if (names.includes('componentId') && names.includes('path')) return 'children';
  return undefined;
}

/** Whether an object schema spells out a binding or a call, in any version's syntax. */
export function spelledOutExpression(schema: Value): ExpressionKind | undefined {
  const names = propertyNames(schema).map((name) => name.replace('@', ''));
  if (names.join() === 'path') return 'binding';
  const isCall = names.includes('call') && names.every((name) => CALL_KEYS.includes(name));
  return isCall ? 'call' : undefined;
}

/** A schema that was exported from Zod names in its description the type that it spells out. */
export function commonTypeInDescription(schema: JsonObject): CommonType | undefined {
  return asCommonType(ZOD_REFERENCE.exec(String(schema.description))?.[1]);
}
