import {quote} from '../../protocol/errors.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import {hasCredentials, type HttpOptions, readObjects, request} from '../endpoint.js';
import type {Client} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';

const EXTENSION_PREFIX = 'https://a2ui.org/a2a-extension/a2ui/';
const CARD_PATH = '.well-known/agent-card.json';

export interface A2aOptions extends HttpOptions {
  /** The Agent Card, if you have it. It is then not fetched. */
  card?: object;
  /** Other origins that the card may direct requests to although they carry your `headers`, or go through your `fetch`. */
  trustedOrigins?: readonly string[];
}

/** What an Agent Card says about how to talk to its agent. */
export interface Peer {
  readonly url: URL;
  /** It speaks A2A 0.3, and not 1.0. */
  readonly isLegacy: boolean;
  readonly tenant: string | undefined;
  readonly canStream: boolean;
  readonly extensions: readonly JsonObject[];
}

/** The card lies under the agent's own path, or else at the root of its origin. */
async function fetchCard(address: URL, options: A2aOptions, client: Client): Promise<JsonObject> {
  const below = new URL(
    `${address.origin}${address.pathname.replace(/\/?$/, '/')}${CARD_PATH}${address.search}`,
  );
  const places = address.pathname.endsWith('.json')
    ? [address]
    : address.pathname === '/'
      ? [below]
      : [below, new URL(`/${CARD_PATH}`, address)];
  let failure: Error | undefined;
  for (const place of places) {
    try {
      let card: JsonObject | undefined;
      await readObjects(
        await request(place, options, client.signal, {
          accept: 'application/json',
          'A2A-Version': '1.0',
        }).catch(
          // An agent from before that header may not allow it across origins.
          () => request(place, options, client.signal, {accept: 'application/json'}),
        ),
        client,
        (object) => (card ??= object),
      );
      if (card) return card;
      throw new Error('It is empty.');
    } catch (error) {
      if (client.signal.aborted || options.signal?.aborted) throw error;
      failure ??= new Error(
        `The Agent Card at ${quote(place.origin + place.pathname)} could not be read: ${(error as Error).message}`,
        {cause: error},
      );
    }
  }
  throw failure!;
}

export async function findPeer(address: URL, options: A2aOptions, client: Client): Promise<Peer> {
  const card = options.card ?? (await fetchCard(address, options, client));
  const main = {
    url: getOwn(card, 'url') ?? null,
    transport: getOwn(card, 'preferredTransport') ?? 'JSONRPC',
  };
  const offers = [
    ...objectsAt(card, 'supportedInterfaces'),
    ...[main, ...objectsAt(card, 'additionalInterfaces')].map(({url, transport}): JsonObject => ({
      url,
      protocolBinding: transport,
      protocolVersion: '0.3',
    })),
  ].filter(
    (offer) =>
      stringAt(offer, 'url') && stringAt(offer, 'protocolBinding')?.toUpperCase() === 'JSONRPC',
  );
  const isLegacy = (offer: JsonObject): boolean =>
    stringAt(offer, 'protocolVersion')?.startsWith('0.') ?? false;
  const offer = offers.find((candidate) => !isLegacy(candidate)) ?? offers[0];
  if (!offer) throw new Error('The Agent Card offers no JSON-RPC interface.');

  const url = new URL(offer.url as string, address);
  if (!/^https?:$/.test(url.protocol))
    throw new Error(`The Agent Card names a ${quote(url.protocol)} address.`);
  const trusted = [address, ...(options.trustedOrigins ?? [])].map(
    (origin) => new URL(origin).origin,
  );
  if (hasCredentials(options) && !trusted.includes(url.origin)) {
    throw new Error(
      `The Agent Card directs requests to ${quote(url.origin)}, which would get your headers. To allow that, list it in "trustedOrigins".`,
    );
  }
  const capabilities = getOwn(card, 'capabilities');
  return {
    url,
    isLegacy: isLegacy(offer),
    tenant: stringAt(offer, 'tenant'),
    canStream: getOwn(capabilities, 'streaming') === true,
    extensions: objectsAt(capabilities, 'extensions'),
  };
}

/** The newest A2UI version that both sides have, and the metadata that tells the agent what this page can show in it. */
export function negotiate(
  {extensions}: Peer,
  client: Client,
): {version?: string; uris: string[]; capabilities: JsonObject} {
  const offerOf = (version: string): JsonObject | undefined =>
    extensions.find(({uri}) => uri === EXTENSION_PREFIX + version);
  const version = client.versions.find(offerOf);
  // The extension is optional, so an agent whose card does not list it may still read the metadata.
  if (!version) return {uris: [], capabilities: client.capabilities()};
  const params = getOwn(offerOf(version), 'params');
  const terms = getOwn(params, version) ?? getOwn(params, version.slice(1)) ?? params;
  const known = [getOwn(terms, 'supportedCatalogIds') ?? []].flat() as string[];
  const inlineExcept = getOwn(terms, 'acceptsInlineCatalogs') === true ? known : undefined;
  return {
    version,
    uris: [EXTENSION_PREFIX + version],
    capabilities: client.capabilities({version, inlineExcept}),
  };
}
