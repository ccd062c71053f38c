import {isContainer, isObject, type JsonObject, type Value} from '../../util/json.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import type {CatalogDocument} from '../definition.js';

/** The protocol's own types. They are known by name, so their document is never needed. */
const COMMON_TYPES = [
  'ComponentId',
  'Child',
  'ChildList',
  'Action',
  'DataBinding',
  'FunctionCall',
  'FunctionCommon',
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

const COMMON_TYPES_ADDRESS = /common[_-]?types/i;
const BASIC_CATALOG_ADDRESS = /basic[_/]catalog/;

export function asCommonType(name: string | undefined): CommonType | undefined {
  return COMMON_TYPES.find((type) => type === name);
}

function findAnchor(value: Value, name: string): Value {
  if (!isContainer(value)) return undefined;
  if (isObject(value) && (value.$anchor === name || value.$id === `#${name}`)) return value;
  for (const inner of Object.values(value)) {
    const found = findAnchor(inner, name);
    if (found) return found;
  }
  return undefined;
}

function hasAddress({$id, catalogId}: CatalogDocument, address: string): boolean {
  return address === $id || address === catalogId;
}

/** The basic catalog is published under several addresses, and it is the last of the bases. */
function findBase(address: string, bases: readonly CatalogDocument[]): CatalogDocument | undefined {
  const named = bases.find((base) => hasAddress(base, address));
  if (named) return named;
  return BASIC_CATALOG_ADDRESS.test(address) ? bases.at(-1) : undefined;
}

/** A fragment is a JSON Pointer, or the name of an anchor. */
function findSchema(document: CatalogDocument, fragment: string): Value {
  const root = document as JsonObject;
  const isAnchor = fragment !== '' && !fragment.startsWith('/');
  return isAnchor ? findAnchor(root, fragment) : valueAt(root, parsePath(fragment).keys);
}

/**
 * Follows one `$ref`: into its own document, into one that the catalog extends, or to a common
 * type. Nothing is fetched.
 */
export function resolve(
  ref: string,
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
): Located | CommonType | undefined {
  const [address, encodedFragment = ''] = ref.split('#');
  const fragment = decodeURIComponent(encodedFragment);
  const name = parsePath(fragment).keys.at(-1);
  if (COMMON_TYPES_ADDRESS.test(address)) return asCommonType(name);

  const isOwn = !address || address === 'catalog.json' || hasAddress(document, address);
  const target = isOwn ? document : findBase(address, bases);
  if (target) {
    const schema = findSchema(target, fragment);
    if (schema !== undefined) return {schema, document: target};
  }
  // Documents borrow this from the basic catalog for `weight`, which every component has anyway.
  if (name === 'CatalogComponentCommon') return 'ComponentCommon';
  // A document may refer to a common type as if it had a copy of its own.
  return isOwn ? asCommonType(name) : undefined;
}
