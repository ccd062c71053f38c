import {causeOf, quote} from '../../protocol/errors.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import {hasCredentials, type HttpOptions, readObjects, request} from '../endpoint.js';
import type {Client} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';

const CARD_PATH = '.well-known/agent-card.json';

export interface A2aOptions extends HttpOptions {
  /** The Agent Card, if you have it. It is then not fetched. */
  card?: object;
  /**
   * Other origins that the card may direct requests to although they carry your `headers`, or go
   * through your `fetch`.
   */
  trustedOrigins?: readonly string[];
}

/** Best first. */
const BINDINGS = ['JSONRPC', 'HTTP+JSON'] as const;

/** One of the interfaces that a card lists. */
interface AgentInterface {
  readonly url: string;
  readonly binding: (typeof BINDINGS)[number];
  /** It speaks A2A 0.3, and not 1.0. */
  readonly isLegacy: boolean;
  readonly tenant: string | undefined;
}

/** What an Agent Card says about how to talk to its agent. */
export interface Peer extends Omit<AgentInterface, 'url'> {
  readonly url: URL;
  readonly canStream: boolean;
  readonly extensions: readonly JsonObject[];
}

/** Where to look for the card: under the agent's own path, and then at the root of its origin. */
function cardUrls(address: URL): URL[] {
  const {origin, pathname, search} = address;
  if (pathname.endsWith('.json')) return [address];
  const folder = pathname.endsWith('/') ? pathname : `${pathname}/`;
  const underAgent = new URL(`${origin}${folder}${CARD_PATH}${search}`);
  if (pathname === '/') return [underAgent];
  return [underAgent, new URL(`/${CARD_PATH}`, address)];
}

async function fetchCard(url: URL, options: A2aOptions, client: Client): Promise<JsonObject> {
  const get = (headers: Record<string, string>): Promise<Response> =>
    request(
      {url, signal: client.signal, headers: {accept: 'application/json', ...headers}},
      options,
    );
  // An agent that predates the version header may not allow it across origins.
  const response = await get({'A2A-Version': '1.0'}).catch(() => get({}));
  let card: JsonObject | undefined;
  await readObjects(response, client, (object) => {
    card ??= object;
  });
  if (!card) throw new Error('It is empty.');
  return card;
}

/** If no place has a card, the failure of the first is reported. */
async function findCard(address: URL, options: A2aOptions, client: Client): Promise<JsonObject> {
  let firstFailure: Error | undefined;
  for (const url of cardUrls(address)) {
    try {
      return await fetchCard(url, options, client);
    } catch (error) {
      if (client.signal.aborted || options.signal?.aborted) throw error;
      const place = quote(url.origin + url.pathname);
      const message = `The Agent Card at ${place} could not be read: ${causeOf(error)}`;
      firstFailure ??= new Error(message, {cause: error});
    }
  }
  throw firstFailure;
}

/** A 0.3 card has a main interface and additional ones. This spells them as a 1.0 card would. */
function legacyInterfaces(card: object): JsonObject[] {
  const main = {
    url: getOwn(card, 'url') ?? null,
    transport: getOwn(card, 'preferredTransport') ?? 'JSONRPC',
  };
  return [main, ...objectsAt(card, 'additionalInterfaces')].map(({url, transport}) => ({
    url,
    protocolBinding: transport,
    protocolVersion: '0.3',
  }));
}

/** Of the best binding, the first interface that speaks 1.0, or else the first that speaks 0.3. */
function chooseInterface(card: object): AgentInterface {
  const entries = [...objectsAt(card, 'supportedInterfaces'), ...legacyInterfaces(card)];
  for (const binding of BINDINGS) {
    const offers = entries.flatMap((entry) => {
      const url = stringAt(entry, 'url');
      if (!url || stringAt(entry, 'protocolBinding')?.toUpperCase() !== binding) return [];
      const isLegacy = stringAt(entry, 'protocolVersion')?.startsWith('0.') ?? false;
      return {url, binding, isLegacy, tenant: stringAt(entry, 'tenant')};
    });
    if (offers.length) return offers.find(({isLegacy}) => !isLegacy) ?? offers[0];
  }
  throw new Error('The Agent Card offers neither a JSON-RPC nor an HTTP+JSON interface.');
}

/** A card must not be able to send the application's secrets to an origin of its choosing. */
function checkDestination(url: URL, address: URL, options: A2aOptions): void {
  if (!/^https?:$/.test(url.protocol)) {
    throw new Error(`The Agent Card names a ${quote(url.protocol)} address.`);
  }
  const trusted = [address, ...(options.trustedOrigins ?? [])].map((each) => new URL(each).origin);
  if (hasCredentials(options) && !trusted.includes(url.origin)) {
    throw new Error(
      `The Agent Card directs requests to ${quote(url.origin)}, which would get your headers. ` +
        'To allow that, list it in "trustedOrigins".',
    );
  }
}

export async function findPeer(address: URL, options: A2aOptions, client: Client): Promise<Peer> {
  const card = options.card ?? (await findCard(address, options, client));
  const chosen = chooseInterface(card);
  const url = new URL(chosen.url, address);
  checkDestination(url, address, options);
  const capabilities = getOwn(card, 'capabilities');
  return {
    ...chosen,
    url,
    canStream: getOwn(capabilities, 'streaming') === true,
    extensions: objectsAt(capabilities, 'extensions'),
  };
}
