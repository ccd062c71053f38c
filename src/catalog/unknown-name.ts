import {quote} from '../protocol/errors.js';
import {isTypo, nearestChoice, sameWord, simplify, suggest} from '../protocol/suggest.js';
import type {Catalog} from './catalog.js';

type Section = 'components' | 'functions';

/** What our extended catalog adds to the basic one, for pages that have not loaded it. */
export const EXTENDED_NAMES = {
  id: 'https://a2ui-surface.dev/catalogs/extended/v1',
  components: (
    'Grid Carousel Accordion Steps Suggestions Fieldset NumberField Switch Select Rating ' +
    'FileUpload Badge Alert Progress Facts Timeline TimelineItem StatCard Chart DataTable'
  ).split(' '),
  functions: (
    'equals notEquals lessThan atMost greaterThan atLeast add subtract multiply divide truthy if ' +
    'contains round daysBetween count sum filter sort map set'
  ).split(' '),
};

const MOST_NAMES_LISTED = 48;
const WHERE_EXTENDED_IS = 'comes with a2ui-full.js or "a2ui-surface/extended"';

/** Another catalog's names, and the words for that catalog. */
interface Elsewhere {
  readonly names: readonly string[];
  readonly place: string;
}

function extendedPlace(catalog: Catalog, others: readonly Catalog[] | undefined): string {
  const place = `the extended catalog, ${quote(EXTENDED_NAMES.id)}`;
  if (catalog.protocolVersion === '1.0') return `${place}, which is for v0.9`;
  const isMissing = others?.every(({id}) => id !== EXTENDED_NAMES.id);
  return isMissing ? `${place}, which ${WHERE_EXTENDED_IS}` : place;
}

function elsewhere(section: Section, catalog: Catalog, others?: readonly Catalog[]): Elsewhere[] {
  const usable = (others ?? []).filter(
    ({id, protocolVersion}) =>
      protocolVersion === catalog.protocolVersion && id !== catalog.id && id !== EXTENDED_NAMES.id,
  );
  const registered = usable.map((other) => ({
    names: [...other[section].keys()],
    place: `the catalog ${quote(other.id)}`,
  }));
  // A copy of it under its own id, with `only`, is all of it that there is to use.
  if (catalog.id === EXTENDED_NAMES.id) return registered;
  return [{names: EXTENDED_NAMES[section], place: extendedPlace(catalog, others)}, ...registered];
}

/** The last word of a name with several. A shorter one, such as "Item", says too little. */
const LAST_WORD = /(?<=.)[A-Z][a-z]{4,}$/;

/** HTML's words, where a likeness of letters would mislead: an Input is no DateTimeInput. */
const NAMES_FOR_HTML = new Map([
  ['heading', 'Text'],
  ['input', 'TextField'],
  ['textarea', 'TextField'],
  ['radiobutton', 'ChoicePicker'],
]);

/** A "Tabel" is a DataTable, though the two names are far apart. */
function nearestName(name: string, names: readonly string[]): unknown {
  const counterpart = NAMES_FOR_HTML.get(simplify(name));
  const same = sameWord(name, names) ?? names.find((each) => each === counterpart);
  const endsAlike = (each: string): boolean => {
    const word = LAST_WORD.exec(each)?.[0];
    return word !== undefined && isTypo(name, word);
  };
  return same ?? nearestChoice(name, names) ?? names.find(endsAlike);
}

/**
 * Ends a sentence about a name that a catalog lacks: with the catalog that has it, or with the
 * nearest name, or else with all of them. `others` are the catalogs that the client has.
 */
export function hintForName(
  name: string,
  sections: readonly Section[],
  catalog: Catalog,
  others?: readonly Catalog[],
  builtIn: readonly string[] = [],
): string {
  const own = [...builtIn, ...sections.flatMap((section) => [...catalog[section].keys()])];
  const foreign = sections.flatMap((section) => elsewhere(section, catalog, others));
  const all = [...own, ...foreign.flatMap(({names}) => names)];
  const nearest = all.includes(name) ? name : nearestName(name, all);
  const isIn = (names: readonly string[]): boolean => names.some((each) => each === nearest);
  const place = isIn(own) ? undefined : foreign.find(({names}) => isIn(names))?.place;
  if (!place) return suggest(nearest ?? name, own, MOST_NAMES_LISTED);
  return nearest === name ? `; it is in ${place}.` : `; ${quote(nearest)} is in ${place}.`;
}

/** Ends a sentence about a catalog that is not registered. `known` are the ids of those that are. */
export function hintForCatalog(id: string, isV09: boolean, known: readonly string[]): string {
  return isV09 && id === EXTENDED_NAMES.id ? `; it ${WHERE_EXTENDED_IS}.` : suggest('', known);
}
