import type {Catalog} from '../../catalog/catalog.js';
import type {Flat} from '../../catalog/compiler/flatten.js';
import {adviceOf} from './advice.js';
import {asData, asName} from './as-data.js';
import {FlatSchemas, type Kind, lineFor} from './flat-schemas.js';
import {paragraphs, section} from './paragraphs.js';
import {commonPropRules, JSON_WORDS, protocolRules} from './protocol-rules.js';
import {SchemaWriter} from './schema-writer.js';

function recordLine(name: string, flat: Flat): string {
  return lineFor(`${asName(name)} ${new SchemaWriter(flat, JSON_WORDS).write()}`, flat);
}

/** Teaches A2UI v0.9 as JSON: the protocol's rules, and every prop and constraint. */
export function jsonPrompt(catalog: Catalog): string {
  if (catalog.protocolVersion === '1.0') {
    throw new TypeError('JSON prompts are written for A2UI v0.9, and this catalog is for 1.0.');
  }
  const schemas = new FlatSchemas(catalog);
  const linesFor = (kind: Kind): string[] =>
    [...catalog[kind].values()].map((entry) => recordLine(entry.name, schemas.of(kind, entry)));
  const theme = catalog.theme && schemas.ofTheme(catalog.theme);
  const advice = catalog.documents.map((document) => adviceOf(document, catalog));
  return paragraphs([
    protocolRules(catalog.id),
    section('Any record may also have', commonPropRules(catalog)),
    section('Components (there are no others)', linesFor('components')),
    section('Functions, with their args', linesFor('functions')),
    section('Theme', theme ? [recordLine('theme', theme)] : []),
    section("The catalog's advice on layout", advice.filter(Boolean).map(asData)),
  ]);
}
