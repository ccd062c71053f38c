import type {CatalogDocument, Compile, Definition} from './definition.js';
import type {ElementMapping} from './element-mapping.js';
import type {CatalogFunction} from './functions.js';
import {runtime} from './runtime.js';
import {deriveTraits, type TraitOverrides, type Traits} from './traits.js';

/** A component, a function or the theme, as a document declares it. */
export interface Declaration {
  readonly name: string;
  readonly document: CatalogDocument;
  /** Its schema, compiled on first use. */
  definition(): Definition;
}

export interface FunctionEntry extends Declaration {
  readonly implementation?: CatalogFunction;
}

export interface ComponentEntry extends Declaration {
  /** What draws it. A catalog for servers has none. */
  readonly mapping?: ElementMapping;
  /** The traits that an author gave, which a catalog that extends this one inherits. */
  readonly overrides: TraitOverrides;
  traits(): Traits;
}

export function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= compute();
    return result;
  };
}

export function declaration(
  name: string,
  document: CatalogDocument,
  compile: Compile,
): Declaration {
  return {name, document, definition: once(() => compile(runtime))};
}

export function componentEntry(
  {name, document, definition}: Declaration,
  mapping: ElementMapping | undefined,
  overrides: TraitOverrides = {},
): ComponentEntry {
  const traits = once(() => deriveTraits({name, facts: definition(), mapping, overrides}));
  return {name, document, definition, mapping, overrides, traits};
}
