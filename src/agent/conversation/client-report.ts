import {gunzipSync} from 'node:zlib';
import {type ClientDelivery, DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {invalid} from '../../protocol/errors.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../util/json.js';
import type {ClientMessage} from './turn-request.js';

type WithMetadata = Pick<ClientMessage, 'metadata'>;

const MOST_IDS = DEFAULT_LIMITS.surfaces;

function reported({metadata}: WithMetadata, key: keyof ClientDelivery): Value {
  return getOwn(getOwn(metadata, DELIVERY_KEY), key);
}

function toIds(ids: Value): string[] | undefined {
  if (!Array.isArray(ids)) return undefined;
  return ids.filter((id) => typeof id === 'string').slice(-MOST_IDS);
}

/** No other client reports on delivery. */
export function isFromOwnClient({metadata}: WithMetadata): boolean {
  return isObject(getOwn(metadata, DELIVERY_KEY));
}

/** The earlier messages whose answers the client says that it lacks. */
export function unansweredIn(message: WithMetadata): string[] {
  return toIds(reported(message, 'unanswered')) ?? [];
}

/** The surfaces that the client says that it shows, if it says. */
export function surfaceIdsIn(message: WithMetadata): string[] | undefined {
  return toIds(reported(message, 'surfaceIds'));
}

/** The language that the client says that its page is in, or `''`. */
export function languageIn(message: WithMetadata): string {
  const language = reported(message, 'language');
  return typeof language === 'string' ? language : '';
}

export function readsPartsIn(message: WithMetadata): boolean {
  return reported(message, 'readsParts') === true;
}

function unpack(packed: string): Value {
  try {
    const maxOutputLength = DEFAULT_LIMITS.messageSize;
    return JSON.parse(gunzipSync(Buffer.from(packed, 'base64'), {maxOutputLength}).toString());
  } catch {
    throw invalid('', 'The packed data model is damaged or too large.');
  }
}

/** The client's data models by surface id. Throws a `Fault` if they cannot be unpacked. */
export function dataModelsIn(message: WithMetadata): JsonObject {
  const packed = reported(message, 'packedDataModels');
  const plainAt = (key: string): Value => getOwn(getOwn(message.metadata, key), 'surfaces');
  const models = [
    typeof packed === 'string' ? unpack(packed) : plainAt('a2uiClientDataModel'),
    plainAt(KEYS.dataModel),
  ];
  return Object.fromEntries(models.filter(isObject).flatMap((each) => Object.entries(each)));
}
