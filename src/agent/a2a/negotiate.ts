import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {Catalog} from '../../catalog/catalog.js';
import {causeOf} from '../../protocol/errors.js';
import {getOwn, isObject} from '../../util/json.js';
import type {Version} from '../../protocol/messages.js';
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
  params: {supportedCatalogIds: string[]; acceptsInlineCatalogs: boolean};
}

const VERSIONS: readonly Version[] = ['v0.9.1', 'v0.9'];
const MOST_INLINE_CATALOGS_TRIED = 4;

export const extensionUri = (version: Version): string =>
  `https://a2ui.org/a2a-extension/a2ui/${version}`;

/** For `capabilities.extensions` of an Agent Card: one entry for each version. */
export function agentCardExtensions({
  catalogs,
  acceptsInlineCatalogs = false,
}: Offer): AgentExtension[] {
  return VERSIONS.map((version) => ({
    uri: extensionUri(version),
    description: 'Answers with A2UI surfaces.',
    required: false,
    params: {supportedCatalogIds: catalogs.flatMap(({ids}) => ids), acceptsInlineCatalogs},
  }));
}

const renamed = new WeakMap<Catalog, Map<string, Catalog>>();

function underId(catalog: Catalog, id: string): Catalog {
  if (id === catalog.id) return catalog;
  if (!renamed.has(catalog)) renamed.set(catalog, new Map());
  const byId = renamed.get(catalog)!;
  if (!byId.has(id))
    byId.set(
      id,
      new Catalog({
        schema: {compiled: 1, document: {catalogId: id}, components: {}, functions: {}},
        extends: catalog,
      }),
    );
  return byId.get(id)!;
}

const listAt = (object: unknown, key: string): unknown[] => {
  const value = getOwn(object, key);
  return Array.isArray(value) ? value : [];
};

/** Picks a catalog from a message's metadata: the agent's best that the client lists, and an inline one before the basic catalog. */
export function negotiateCatalog(
  metadata: unknown,
  {catalogs, acceptsInlineCatalogs}: Offer,
): Negotiated {
  const capabilities = getOwn(metadata, 'a2uiClientCapabilities');
  const version = VERSIONS.find((key) => isObject(getOwn(capabilities, key))) ?? 'v0.9';
  const offered = getOwn(capabilities, version);
  const supported = new Set(listAt(offered, 'supportedCatalogIds'));
  const own = catalogs.find(({ids}) => ids.some((id) => supported.has(id)));
  const inlineErrors: string[] = [];

  const wantsInline = acceptsInlineCatalogs && (!own || own.id === headlessBasicCatalog.id);
  for (const document of wantsInline
    ? listAt(offered, 'inlineCatalogs').slice(0, MOST_INLINE_CATALOGS_TRIED)
    : []) {
    try {
      const catalog = readInlineCatalog(document);
      // A client must not redefine what the agent's own forms are checked against.
      if (catalogs.some(({ids}) => ids.includes(catalog.id)))
        throw new TypeError("The inline catalog has the id of one of the agent's own.");
      return {catalog, version, inlineErrors};
    } catch (error) {
      inlineErrors.push(causeOf(error));
    }
  }
  return {
    catalog:
      own &&
      underId(
        own,
        own.ids.find((id) => supported.has(id))!,
      ),
    version,
    inlineErrors,
  };
}
