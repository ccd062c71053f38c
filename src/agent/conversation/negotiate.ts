import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {Catalog} from '../../catalog/catalog.js';
import {causeOf} from '../../protocol/errors.js';
import type {Version} from '../../protocol/messages.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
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

/** @internal */
export const VERSIONS: readonly Version[] = ['v0.9.1', 'v0.9', '1.0'];
const MOST_INLINE_CATALOGS_TRIED = 4;

/**
 * A catalog is for 1.0, or for the versions before it.
 * @internal
 */
export function catalogsFor(version: Version, catalogs: readonly Catalog[]): Catalog[] {
  return catalogs.filter(
    ({protocolVersion}) => (protocolVersion === '1.0') === (version === '1.0'),
  );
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

function capabilitiesFor(version: Version, metadata: unknown): unknown {
  if (version !== '1.0') return getOwn(getOwn(metadata, 'a2uiClientCapabilities'), version);
  const byVersion = getOwn(metadata, KEYS.capabilities);
  return getOwn(byVersion, version) ?? getOwn(byVersion, `v${version}`);
}

/** The agent's best catalog that the client lists for one of `versions`, and the client's id for it. */
function findShared(
  catalogs: readonly Catalog[],
  versions: readonly Version[],
  metadata: unknown,
): {catalog: Catalog; id: string; version: Version} | undefined {
  for (const catalog of catalogs) {
    const version = versions.find((each) => catalogsFor(each, [catalog]).length > 0);
    if (!version) continue;
    const supported = listAt(capabilitiesFor(version, metadata), 'supportedCatalogIds');
    const id = catalog.ids.find((candidate) => supported.includes(candidate));
    if (id !== undefined) return {catalog, id, version};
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
  const asked = VERSIONS.filter((each) => isObject(capabilitiesFor(each, metadata)));
  const shared = findShared(catalogs, asked, metadata);
  const version = shared?.version ?? asked.find((each) => each !== '1.0') ?? 'v0.9';
  const capabilities = capabilitiesFor(version, metadata);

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
