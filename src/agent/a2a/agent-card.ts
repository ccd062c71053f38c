import {DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import type {Version} from '../../protocol/messages.js';
import {catalogsFor, type Offer, VERSIONS} from '../conversation/negotiate.js';

export interface AgentExtension {
  uri: string;
  description: string;
  required: boolean;
  params: {supportedCatalogIds: string[]; acceptsInlineCatalogs: boolean; [DELIVERY_KEY]: true};
}

/** @internal */
export function extensionUri(version: Version): string {
  return `https://a2ui.org/a2a-extension/a2ui/${version.replace(/^v?/, 'v')}`;
}

/** For `capabilities.extensions` of an Agent Card. It lists 1.0 only if a catalog is for that. */
export function agentCardExtensions({
  catalogs,
  acceptsInlineCatalogs = false,
}: Offer): AgentExtension[] {
  const offered = VERSIONS.filter(
    (version) => version !== '1.0' || catalogsFor(version, catalogs).length > 0,
  );
  return offered.map((version) => ({
    uri: extensionUri(version),
    description: 'Answers with A2UI surfaces.',
    required: false,
    params: {
      supportedCatalogIds: catalogsFor(version, catalogs).flatMap(({ids}) => ids),
      acceptsInlineCatalogs: acceptsInlineCatalogs && version !== '1.0',
      [DELIVERY_KEY]: true,
    },
  }));
}
