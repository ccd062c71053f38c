import {
  type AgentDelivery,
  type ClientDelivery,
  DELIVERY_KEY,
} from '../../protocol/a2a-metadata.js';
import {getOwn, isObject, type JsonObject} from '../../util/json.js';
import type {Turn} from '../transport.js';
import type {Peer} from './card.js';

/** In bytes. The A2A SDK's server takes 100 kB by default, and the action needs room too. */
const LARGEST_PLAIN_MODELS = 32_000;

/** Whether the agent is served by our executor. */
export function readsDelivery({extensions}: Peer): boolean {
  return extensions.some(({params}) => getOwn(params, DELIVERY_KEY) === true);
}

/** What our executor says became of the message that this one answers. */
export function outcomeIn(message: JsonObject): AgentDelivery['outcome'] | undefined {
  const outcome = getOwn(getOwn(message.metadata, DELIVERY_KEY), 'outcome');
  return outcome === 'refused' || outcome === 'unknown' ? outcome : undefined;
}

function toBlob(models: JsonObject): Blob {
  return new Blob([JSON.stringify(models)]);
}

async function pack(models: JsonObject): Promise<string> {
  const gzipped = toBlob(models).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(gzipped).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** Our executor reads a data model only to check an action of the same surface. */
function modelsOfActions(models: JsonObject, {replies}: Turn): JsonObject {
  const ids = replies.flatMap((reply) => ('action' in reply ? [reply.action.surfaceId] : []));
  return Object.fromEntries(Object.entries(models).filter(([id]) => ids.includes(id)));
}

/** The metadata that tells how the page stands: its data models, its surfaces and what it missed. */
export async function pageMetadata(turn: Turn, peer: Peer): Promise<object> {
  const delivery: ClientDelivery = {
    unanswered: turn.unanswered,
    surfaceIds: turn.surfaceIds(),
    ...(readsDelivery(peer) && {language: turn.locale}),
  };
  const {a2uiClientDataModel, ...otherVersions} = turn.dataModel;
  const models = getOwn(a2uiClientDataModel, 'surfaces');
  const shouldPack =
    readsDelivery(peer) && isObject(models) && toBlob(models).size > LARGEST_PLAIN_MODELS;
  const hasNews =
    delivery.unanswered.length > 0 || delivery.surfaceIds.length > 0 || readsDelivery(peer);
  if (!shouldPack) return {...turn.dataModel, ...(hasNews && {[DELIVERY_KEY]: delivery})};
  const packedDataModels = await pack(modelsOfActions(models, turn));
  return {...otherVersions, [DELIVERY_KEY]: {...delivery, packedDataModels}};
}
