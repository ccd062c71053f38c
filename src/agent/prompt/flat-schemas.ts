import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import {mapDocument} from '../../catalog/compiler/compile.js';
import type {Flat} from '../../catalog/compiler/flatten.js';
import {linkShapes} from '../../catalog/compiler/link-shapes.js';
import type {CatalogDocument} from '../../catalog/definition.js';
import {
  type ComponentEntry,
  type Declaration,
  type FunctionEntry,
  once,
} from '../../catalog/entries.js';
import {type Parameter, signatureOf} from '../../notation/signature.js';
import {asData, asName} from './as-data.js';

export type Kind = 'components' | 'functions';
/** What one document declares. Each schema is flattened when it is asked for. */
type FlatDocument = ReturnType<typeof mapDocument<() => Flat>>;

/** A catalog's schemas with their descriptions and defaults, which a compiled definition lacks. */
export class FlatSchemas {
  readonly #documents: readonly CatalogDocument[];
  readonly #flattened = new Map<CatalogDocument, FlatDocument>();

  constructor({documents}: Catalog) {
    this.#documents = documents;
  }

  of(kind: Kind, {name, document}: Declaration): Flat {
    return this.#flatten(document)[kind][name]();
  }

  /** Compiles no validator: that is slow for a client's whole catalog, and most go unused. */
  signatureOf(kind: Kind, entry: ComponentEntry | FunctionEntry): readonly Parameter[] {
    const definition = {...linkShapes(this.of(kind, entry).facts), validators: {}};
    return signatureOf({...entry, definition: () => definition});
  }

  ofTheme({document}: Declaration): Flat | undefined {
    return this.#flatten(document).theme?.();
  }

  #flatten(document: CatalogDocument): FlatDocument {
    const known = this.#flattened.get(document);
    if (known) return known;
    const extended = this.#documents.slice(this.#documents.indexOf(document) + 1);
    const bases = [...extended, ...headlessBasicCatalog.documents];
    const flat = mapDocument(document, {bases, annotate: true}, once);
    this.#flattened.set(document, flat);
    return flat;
  }
}

/** The line for one component, one function or the theme: `head`, then all else that is known. */
export function lineFor(head: string, {facts, schema}: Flat): string {
  const {returnType, allowedParents, allowedChildren} = facts;
  const words = [head];
  if (returnType) words.push(`-> ${asName(String(returnType))}`);
  if (allowedParents) words.push(`only inside ${asData(allowedParents)}`);
  if (allowedChildren) words.push(`holds only ${asData(allowedChildren)}`);
  if (schema.description) words.push(`# ${asData(schema.description)}`);
  return words.join(' ');
}
