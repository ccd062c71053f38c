import {isObject, type JsonObject, type Value} from '../../util/json.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import type {CatalogDocument} from '../definition.js';

/** The protocol's own types. They are known by name, so their document is never needed. */
export const COMMON_TYPES = [
  'ComponentId',
  'Child',
  'ChildList',
  'Action',
  'DataBinding',
  'FunctionCall',
  'CheckRule',
  'Checkable',
  'ComponentCommon',
  'AccessibilityAttributes',
  'DynamicValue',
  'DynamicString',
  'DynamicNumber',
  'DynamicBoolean',
  'DynamicStringList',
  'Extensions',
] as const;
export type CommonType = (typeof COMMON_TYPES)[number];

/** A schema, and the document against which its references resolve. */
export interface Located {
  schema: Value;
  document: CatalogDocument;
}

export const asCommonType = (name: string | undefined): CommonType | undefined =>
  COMMON_TYPES.find((type) => type === name);

function findAnchor(value: Value, name: string): Value {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isObject(value) && (value.$anchor === name || value.$id === `#${name}`)) return value;
  for (const inner of Object.values(value)) {
    const found = findAnchor(inner, name);
    if (found) return found;
  }
  return undefined;
}

/** Follows one `$ref`: into its own document, into one that the catalog extends, or to a common type. Nothing is fetched. */
export function resolve(
  ref: string,
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
): Located | CommonType | undefined {
  const [address, fragment = ''] = ref.split('#');
  const pointer = decodeURIComponent(fragment);
  const {keys} = parsePath(pointer);
  const common = asCommonType(keys.at(-1));
  if (/common[_-]?types/i.test(address)) return common;

  const isAt = ({$id, catalogId}: CatalogDocument): boolean =>
    address === $id || address === catalogId;
  const isOwn = !address || address === 'catalog.json' || isAt(document);
  const isBasic = /basic[_/]catalog/.test(address);
  const target = isOwn ? document : (bases.find(isAt) ?? (isBasic ? bases.at(-1) : undefined));
  const root = target as JsonObject | undefined;
  const schema =
    pointer && !pointer.startsWith('/') ? findAnchor(root, pointer) : valueAt(root, keys);
  if (schema !== undefined) return {schema, document: target!};
  // Documents written against the published basic catalog borrow this for `weight`, which every component has anyway.
  return keys.at(-1) === 'CatalogComponentCommon' ? 'ComponentCommon' : isOwn ? common : undefined;
}
