import {getOwn, type JsonObject} from '../../util/json.js';
import type {Client} from '../transport.js';
import type {Peer} from './card.js';

const EXTENSION_PREFIX = 'https://a2ui.org/a2a-extension/a2ui/';

/** How this page and an agent will speak A2UI. */
export interface Agreement {
  /** The newest version that both have. It is missing if the card lists none of the page's. */
  version?: string;
  /** The A2A extension that stands for that version. */
  extensionUri?: string;
  /** The metadata that tells the agent what this page can show. */
  capabilities: JsonObject;
}

/** The ids of the catalogs that an agent has, if it accepts the documents of others. */
function catalogsNotToInline(extension: JsonObject, version: string): string[] | undefined {
  const {params} = extension;
  // Cards put these under the version, with or without its "v", or straight in `params`.
  const terms = getOwn(params, version) ?? getOwn(params, version.slice(1)) ?? params;
  if (getOwn(terms, 'acceptsInlineCatalogs') !== true) return undefined;
  const ids = [getOwn(terms, 'supportedCatalogIds')].flat();
  return ids.filter((id) => typeof id === 'string');
}

export function findAgreement(peer: Peer, client: Client): Agreement {
  for (const version of client.versions) {
    const extensionUri = EXTENSION_PREFIX + version;
    const extension = peer.extensions.find(({uri}) => uri === extensionUri);
    if (!extension) continue;
    const inlineExcept = catalogsNotToInline(extension, version);
    return {version, extensionUri, capabilities: client.capabilities({version, inlineExcept})};
  }
  // The extension is optional, so an agent whose card lacks it may still read the metadata.
  return {capabilities: client.capabilities()};
}
