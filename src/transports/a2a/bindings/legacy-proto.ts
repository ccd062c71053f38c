// Over HTTP+JSON, A2A 0.3 spells messages as its protobuf does, and not as it does over JSON-RPC.
import {surfaceIdOf} from '../../../protocol/envelope.js';
import {A2UI_MEDIA_TYPE} from '../../../protocol/media-type.js';
import {getOwn, isObject, type Json, type JsonObject} from '../../../util/json.js';
import {objectsAt} from '../../wire.js';

/** The keys under which a result holds messages and artifacts, at any depth. */
const HOLDERS = [
  'task',
  'statusUpdate',
  'artifactUpdate',
  'status',
  'message',
  'history',
  'artifact',
  'artifacts',
];

export function toLegacyProto(message: object): object {
  const {kind: _kind, parts: _parts, ...rest} = message as JsonObject;
  const content = objectsAt(message, 'parts').map(({text, data, metadata}) =>
    data === undefined ? {text} : {data: {data}, metadata},
  );
  return {...rest, role: 'ROLE_USER', content};
}

function readPart(part: JsonObject): JsonObject {
  const {file} = part;
  if (isObject(file)) return {file: {...file, uri: file.fileWithUri, bytes: file.fileWithBytes}};
  const data = isObject(part.data) ? part.data.data : undefined;
  if (data === undefined) return part;
  // Some servers drop a part's metadata in this binding, and with it the media type.
  const [first] = [getOwn(data, 'value') ?? data].flat();
  const isA2ui = !part.metadata && surfaceIdOf(first);
  return {...part, data, ...(isA2ui && {mediaType: A2UI_MEDIA_TYPE})};
}

export function fromLegacyProto(value: Json): Json {
  if (Array.isArray(value)) return value.filter(isObject).map(fromLegacyProto);
  if (!isObject(value)) return value;
  const read = {...value};
  for (const key of HOLDERS) if (value[key]) read[key] = fromLegacyProto(value[key]);
  const partsKey = ['content', 'parts'].find((key) => value[key]);
  if (partsKey) read.parts = objectsAt(value, partsKey).map(readPart);
  return read;
}
