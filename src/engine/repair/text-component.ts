import type {Catalog} from '../../catalog/catalog.js';
import type {ComponentEntry} from '../../catalog/entries.js';

/** A component that shows plain words, and the prop that takes them. */
export interface TextComponent {
  readonly entry: ComponentEntry;
  readonly prop: string;
}

const found = new WeakMap<Catalog, TextComponent | undefined>();

function needsOnlyWords(entry: ComponentEntry): TextComponent[] {
  const {required, props} = entry.definition();
  const [prop] = required;
  const isWords = required.length === 1 && props[prop]?.type === 'string' && !props[prop].url;
  return isWords && entry.traits().role === 'display' ? [{entry, prop}] : [];
}

/** Only the specification's text is known to edit nothing without an author saying so. */
function isStandardText({entry, prop}: TextComponent): boolean {
  return prop === 'text' && !entry.overrides.edits && !entry.traits().edits.length;
}

/** The specification's text, or else the only component that needs nothing but words. */
export function textComponentOf(catalog: Catalog | undefined): TextComponent | undefined {
  if (!catalog) return undefined;
  if (!found.has(catalog)) {
    const candidates = [...catalog.components.values()].flatMap(needsOnlyWords);
    const only = candidates.length === 1 ? candidates[0] : undefined;
    found.set(catalog, candidates.find(isStandardText) ?? only);
  }
  return found.get(catalog);
}
