// The layout cache keys on the prompt, so any change to its text orphans every stored layout.
import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import {mapDocument} from '../../catalog/compiler/compile.js';
import type {Flat} from '../../catalog/compiler/flatten.js';
import type {CatalogDocument} from '../../catalog/definition.js';
import type {Declaration} from '../../catalog/entries.js';
import {asData, asName} from './as-data.js';
import {paragraphs} from './paragraphs.js';
import {protocolRules} from './protocol-rules.js';
import {SchemaWriter} from './schema-writer.js';

/** What one document declares. Each schema is flattened when it is asked for. */
type FlatDocument = ReturnType<typeof mapDocument<() => Flat>>;
type FlatDocuments = ReadonlyMap<CatalogDocument, FlatDocument>;

const prompts = new WeakMap<Catalog, string>();

function flattenDocuments({documents}: Catalog): FlatDocuments {
  const flattened = new Map<CatalogDocument, FlatDocument>();
  for (const [index, document] of documents.entries()) {
    const bases = [...documents.slice(index + 1), ...headlessBasicCatalog.documents];
    const flatDocument = mapDocument(document, {bases, annotate: true}, (flatten) => flatten);
    flattened.set(document, flatDocument);
  }
  return flattened;
}

/** The line for one component, one function or the theme. */
function lineFor(name: string, flat: Flat): string {
  const {returnType, allowedParents, allowedChildren} = flat.facts;
  const {description} = flat.schema;
  const words = [asName(name), new SchemaWriter(flat).write()];
  if (returnType) words.push(`-> ${asName(String(returnType))}`);
  if (allowedParents) words.push(`only inside ${asData(allowedParents)}`);
  if (allowedChildren) words.push(`holds only ${asData(allowedChildren)}`);
  if (description) words.push(`# ${asData(description)}`);
  return words.filter(Boolean).join(' ');
}

/** A section without lines is left out. */
function section(title: string, lines: readonly string[]): string {
  return lines.length ? [`## ${title}`, ...lines].join('\n') : '';
}

function writePrompt(catalog: Catalog): string {
  if (catalog.protocolVersion === '1.0') {
    throw new TypeError('Prompts are written for A2UI v0.9, and this catalog is for 1.0.');
  }
  const flattened = flattenDocuments(catalog);
  const linesFor = (kind: 'components' | 'functions'): string[] => {
    const declarations: Declaration[] = [...catalog[kind].values()];
    return declarations.flatMap(({name, document}) => {
      const flat = flattened.get(document)?.[kind][name]();
      return flat ? lineFor(name, flat) : [];
    });
  };
  const theme = catalog.theme && flattened.get(catalog.theme.document)?.theme?.();
  const advice = catalog.documents.map(({instructions}) => instructions).filter(Boolean);
  return paragraphs([
    protocolRules(catalog.id),
    section('Components (there are no others)', linesFor('components')),
    section('Functions, with their args', linesFor('functions')),
    section('Theme', theme ? [lineFor('theme', theme)] : []),
    section("The catalog's advice on layout", advice.map(asData)),
  ]);
}

/**
 * All that a model needs in order to write A2UI v0.9 for a catalog: the protocol's rules, and every
 * prop and constraint.
 */
export function catalogPrompt(catalog: Catalog = headlessBasicCatalog): string {
  let prompt = prompts.get(catalog);
  if (prompt === undefined) {
    prompt = writePrompt(catalog);
    prompts.set(catalog, prompt);
  }
  return prompt;
}
