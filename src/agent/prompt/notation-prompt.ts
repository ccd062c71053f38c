import {headlessExtendedCatalog} from '../../../catalogs/extended/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import type {CatalogDocument} from '../../catalog/definition.js';
import type {ComponentEntry, Declaration, FunctionEntry} from '../../catalog/entries.js';
import {adviceOf} from './advice.js';
import {asData, asName} from './as-data.js';
import {briefComponents, briefFunctions} from './brief-signatures.js';
import {exampleFor} from './example.js';
import {FlatSchemas, type Kind, lineFor} from './flat-schemas.js';
import {isCheck, isWrittenAsSyntax, notationRules, WHEN_TO_SHOW} from './notation-rules.js';
import {paragraphs, section} from './paragraphs.js';
import {SchemaWriter, type TypeWords} from './schema-writer.js';

const BUILT_IN = headlessExtendedCatalog.documents;
const WORDS: TypeWords = {child: 'Component', children: 'Children', binding: 'Path'};
const FULL_LEGEND =
  '? optional, = default, # note, ... other keys pass, (JSON Schema constraints). ' +
  '~T is a T, a path or an expression, and a plain T is a literal. Children is a list of components or a _template.';

/**
 * The extended catalog's `instructions` say in a few lines what its descriptions say at length, so
 * its documents are told by bare signatures. Any other is told in full, with its words as data.
 */
function briefDocumentsOf({documents}: Catalog): readonly CatalogDocument[] {
  return BUILT_IN.every((document) => documents.includes(document)) ? BUILT_IN : [];
}

/** A function of one's own keeps its description, even if an operator stands for it. */
function needsNaming(entry: FunctionEntry): boolean {
  return !isWrittenAsSyntax(entry) || !BUILT_IN.includes(entry.document);
}

/** Teaches the notation, with all that the catalog can express and nothing else. */
export function notationPrompt(catalog: Catalog): string {
  const schemas = new FlatSchemas(catalog);
  const briefDocuments = briefDocumentsOf(catalog);
  const isBrief = ({document}: Declaration): boolean => briefDocuments.includes(document);
  const inFull = (kind: Kind, entries: (ComponentEntry | FunctionEntry)[]): string[] =>
    entries
      .filter((entry) => !isBrief(entry))
      .map((entry) => {
        const flat = schemas.of(kind, entry);
        const signature = new SchemaWriter(flat, WORDS).writeSignature(
          schemas.signatureOf(kind, entry),
        );
        return lineFor(asName(entry.name) + signature, flat);
      });

  const components = [...catalog.components.values()];
  const functions = [...catalog.functions.values()].filter(needsNaming);
  const fullLines = [...inFull('components', components), ...inFull('functions', functions)];
  const advice = catalog.documents.flatMap((document) => {
    const text = adviceOf(document, catalog);
    if (!text) return [];
    return briefDocuments.includes(document)
      ? text.split('\n').map((line) => line.trim())
      : asData(text);
  });
  const briefly = functions.filter((entry) => isBrief(entry) && !isCheck(entry, schemas));
  return paragraphs([
    section('Showing a UI', [WHEN_TO_SHOW, exampleFor(catalog)]),
    section('Notation', notationRules(catalog, schemas)),
    section(
      fullLines.length ? 'Components' : 'Components (there are no others)',
      briefComponents(components.filter(isBrief)),
    ),
    section('Functions', briefFunctions(briefly)),
    section(
      `${briefDocuments.length ? 'More components' : 'Components'} and functions (there are no others)`,
      fullLines.length ? [FULL_LEGEND, ...fullLines] : [],
    ),
    section('Advice', advice.filter(Boolean)),
  ]);
}
