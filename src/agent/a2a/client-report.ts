import {gunzipSync} from 'node:zlib';
import {DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {invalid} from '../../protocol/errors.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../util/json.js';
import type {IncomingMessage} from './wire.js';

const MOST_IDS = DEFAULT_LIMITS.surfaces;

function idsAt({metadata}: IncomingMessage, key: string): string[] {
  const ids = getOwn(getOwn(metadata, DELIVERY_KEY), key);
  return Array.isArray(ids) ? ids.filter((id) => typeof id === 'string').slice(-MOST_IDS) : [];
}

/** The earlier messages whose answers the client says that it lacks. */
export function unansweredIn(message: IncomingMessage): string[] {
  return idsAt(message, 'unanswered');
}

/** The surfaces that the client says that it shows. */
export function surfaceIdsIn(message: IncomingMessage): string[] {
  return idsAt(message, 'surfaceIds');
}

/** The language that the client says that its page is in, or `''`. */
export function languageIn({metadata}: IncomingMessage): string {
  const language = getOwn(getOwn(metadata, DELIVERY_KEY), 'language');
  return typeof language === 'string' ? language : '';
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
export function dataModelsIn({metadata}: IncomingMessage): JsonObject {
  const packed = getOwn(getOwn(metadata, DELIVERY_KEY), 'packedDataModels');
  const plain = getOwn(getOwn(metadata, 'a2uiClientDataModel'), 'surfaces');
  const models = typeof packed === 'string' ? unpack(packed) : plain;
  return isObject(models) ? models : {};
}
