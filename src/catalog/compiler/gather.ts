import {isObject, type JsonObject, type Value} from '../../util/json.js';
import type {CatalogDocument} from '../definition.js';
import type {Normalizer} from './normalizer.js';
import type {Located} from './references.js';

/** What an object schema, its `allOf` members and its references add up to. */
export interface Gathered {
  /** Every declaration of each property. */
  properties: Map<string, Located[]>;
  required: Set<string>;
  /** What each of the schemas says besides its properties, such as a `oneOf`. */
  constraints: {schema: JsonObject; document: CatalogDocument}[];
  /** The first value that was given for each of those other keywords. */
  keywords: JsonObject;
  /** It takes no other properties. */
  isClosed: boolean;
  /** It refers to the common type `Checkable`. */
  isCheckable: boolean;
}

/** The keywords that are read here, with the types that `checkDocument` has made sure of. */
type ObjectSchema = JsonObject & {
  allOf?: JsonObject[];
  properties?: JsonObject;
  required?: string[];
};

export function gather(start: Located, normalizer: Normalizer): Gathered {
  const all: Gathered = {
    properties: new Map(),
    required: new Set(),
    constraints: [],
    keywords: {},
    isClosed: false,
    isCheckable: false,
  };
  const visited = new Set<Value>();

  function visit({schema, document}: Located): void {
    if (!isObject(schema) || visited.has(schema)) return;
    visited.add(schema);
    const {
      $ref,
      allOf = [],
      properties = {},
      required = [],
      additionalProperties,
      unevaluatedProperties,
      type: _type,
      ...rest
    } = schema as ObjectSchema;

    const otherProperties = additionalProperties ?? unevaluatedProperties;
    if (otherProperties === false) all.isClosed = true;
    const keywords = {...rest};
    if (isObject(otherProperties)) keywords.additionalProperties = otherProperties;
    all.keywords = {...keywords, ...all.keywords};
    all.constraints.push({schema: rest, document});
    for (const name of required) all.required.add(name);

    if ($ref) {
      const target = normalizer.follow({schema: {$ref}, document});
      if (typeof target === 'object') visit(target);
      else if (target === 'Checkable') all.isCheckable = true;
    }
    for (const member of allOf) visit({schema: member, document});

    // Inherited properties come before the schema's own.
    for (const [name, member] of Object.entries(properties)) {
      const declarations = all.properties.get(name) ?? [];
      declarations.push({schema: member, document});
      all.properties.set(name, declarations);
    }
  }

  visit(start);
  return all;
}
