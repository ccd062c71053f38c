import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {Catalog} from '../../catalog/catalog.js';
import {DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {causeOf} from '../../protocol/errors.js';
import type {Version} from '../../protocol/messages.js';
import {getOwn, isObject} from '../../util/json.js';
import {readInlineCatalog} from '../read-inline-catalog.js';

export interface Offer {
  /** The catalogs that the agent writes for, best first. */
  catalogs: readonly Catalog[];
  /** Also takes a catalog document from the client. */
  acceptsInlineCatalogs?: boolean;
}

export interface Negotiated {
  /** Under the id that the client knows it by. Undefined for a client that needs text. */
  catalog: Catalog | undefined;
  version: Version;
  /** Why each inline catalog that was passed over could not be used. */
  inlineErrors: string[];
}

export interface AgentExtension {
  uri: string;
  description: string;
  required: boolean;
  params: {supportedCatalogIds: string[]; acceptsInlineCatalogs: boolean; [DELIVERY_KEY]: true};
}

const VERSIONS: readonly Version[] = ['v0.9.1', 'v0.9'];
const MOST_INLINE_CATALOGS_TRIED = 4;

/** @internal */
export function extensionUri(version: Version): string {
  return `https://a2ui.org/a2a-extension/a2ui/${version}`;
}

/** For `capabilities.extensions` of an Agent Card: one entry for each version. */
export function agentCardExtensions({
  catalogs,
  acceptsInlineCatalogs = false,
}: Offer): AgentExtension[] {
  return VERSIONS.map((version) => ({
    uri: extensionUri(version),
    description: 'Answers with A2UI surfaces.',
    required: false,
    params: {
      supportedCatalogIds: catalogs.flatMap(({ids}) => ids),
      acceptsInlineCatalogs,
      [DELIVERY_KEY]: true,
    },
  }));
}

/** Prompts are cached by catalog, so each catalog has one twin for each of its aliases. */
const twins = new WeakMap<Catalog, Map<string, Catalog>>();

/** The same catalog, with one of its aliases as its id. */
function underId(catalog: Catalog, id: string): Catalog {
  if (id === catalog.id) return catalog;
  const twinsById = twins.get(catalog) ?? new Map<string, Catalog>();
  twins.set(catalog, twinsById);
  let twin = twinsById.get(id);
  if (!twin) {
    twin = new Catalog({
      schema: {compiled: 1, document: {catalogId: id}, components: {}, functions: {}},
      extends: catalog,
    });
    twinsById.set(id, twin);
  }
  return twin;
}

function listAt(object: unknown, key: string): unknown[] {
  const value = getOwn(object, key);
  return Array.isArray(value) ? value : [];
}

/** The agent's best catalog that the client lists, and the client's id for it. */
function findShared(
  catalogs: readonly Catalog[],
  supportedIds: readonly unknown[],
): {catalog: Catalog; id: string} | undefined {
  const supported = new Set(supportedIds);
  for (const catalog of catalogs) {
    const id = catalog.ids.find((candidate) => supported.has(candidate));
    if (id !== undefined) return {catalog, id};
  }
  return undefined;
}

/** The first of a client's documents that can be used, and why those before it could not. */
function findInline(
  documents: readonly unknown[],
  own: readonly Catalog[],
): Omit<Negotiated, 'version'> {
  const inlineErrors: string[] = [];
  for (const document of documents.slice(0, MOST_INLINE_CATALOGS_TRIED)) {
    try {
      const catalog = readInlineCatalog(document);
      // A client must not redefine what the agent's own forms are checked against.
      const isImpostor = own.some(({ids}) => ids.includes(catalog.id));
      if (!isImpostor) return {catalog, inlineErrors};
      inlineErrors.push("The inline catalog has the id of one of the agent's own.");
    } catch (error) {
      inlineErrors.push(causeOf(error));
    }
  }
  return {catalog: undefined, inlineErrors};
}

/**
 * Picks a catalog from a message's metadata: the agent's best that the client lists, except that an
 * inline one comes before the basic catalog.
 */
export function negotiateCatalog(
  metadata: unknown,
  {catalogs, acceptsInlineCatalogs}: Offer,
): Negotiated {
  const byVersion = getOwn(metadata, 'a2uiClientCapabilities');
  const version = VERSIONS.find((key) => isObject(getOwn(byVersion, key))) ?? 'v0.9';
  const capabilities = getOwn(byVersion, version);
  const shared = findShared(catalogs, listAt(capabilities, 'supportedCatalogIds'));

  const sharesOnlyBasics = !shared || shared.catalog.id === headlessBasicCatalog.id;
  const wantsInline = acceptsInlineCatalogs && sharesOnlyBasics;
  const inline = findInline(wantsInline ? listAt(capabilities, 'inlineCatalogs') : [], catalogs);
  const catalog = inline.catalog ?? (shared && underId(shared.catalog, shared.id));
  return {catalog, version, inlineErrors: inline.inlineErrors};
}

/**
 * Every catalog that the surfaces of one client may use.
 * @internal
 */
export function catalogsInUse({catalogs}: Offer, {catalog}: Negotiated): readonly Catalog[] {
  return catalog ? [...catalogs, catalog] : catalogs;
}
