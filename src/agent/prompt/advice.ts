import type {Catalog} from '../../catalog/catalog.js';
import {sectionsOf} from '../../catalog/compiler/sections.js';
import type {CatalogDocument} from '../../catalog/definition.js';

/** Each takes the space that follows it. A line break is a piece of its own. */
const SENTENCE_ENDS = /(?<=\. |\n)|(?=\n)/;
const WORDS = /[\p{L}\p{N}_]+/gu;
const PLURAL = /s$/;

/** The components that a catalog's documents declare, and `only` has left out. */
function leftOutOf({documents, components}: Catalog): Set<string> {
  const declared = documents.flatMap((document) => sectionsOf(document).components);
  return new Set(declared.map(({name}) => name).filter((name) => !components.has(name)));
}

/** A document's `instructions`, without the sentences that name a component that is left out. */
export function adviceOf({instructions}: CatalogDocument, catalog: Catalog): string {
  if (typeof instructions !== 'string') return '';
  const leftOut = leftOutOf(catalog);
  const holds = (sentence: string): boolean =>
    !sentence
      .match(WORDS)
      ?.some((word) => leftOut.has(word) || leftOut.has(word.replace(PLURAL, '')));
  return instructions.split(SENTENCE_ENDS).filter(holds).join('');
}
