import type {Json, JsonObject} from '../../util/json.js';
import {parsePath, toPointer} from '../../util/pointer.js';
import type {DataWrite, Dialect, SurfaceContent} from '../dialect.js';
import {openEnvelope} from '../envelope.js';
import {invalid} from '../errors.js';
import {type Fields, refuse} from '../fields.js';
import type {Reply} from '../messages.js';
import {syntax} from './syntax.js';

export const MESSAGE_KINDS = {
  createSurface: {
    required: {surfaceId: 'string', catalogId: 'string'},
    optional: {theme: 'object', sendDataModel: 'boolean'},
  },
  updateComponents: {required: {surfaceId: 'string', components: 'array'}},
  updateDataModel: {required: {surfaceId: 'string'}, optional: {path: 'string', value: 'any'}},
  deleteSurface: {required: {surfaceId: 'string'}},
} satisfies Record<string, Fields>;

const VERSIONS = ['v0.9.1', 'v0.9'];
/** These tell a v0.8 message from a v0.9 one that leaves its version out. */
const OLDER_KINDS = ['beginRendering', 'surfaceUpdate', 'dataModelUpdate'];

/** The `components` of a message's body. */
export function readRecords({components}: JsonObject): Json[] {
  if (Array.isArray(components) && components.length) return components;
  throw invalid('/components', '"components" must hold at least one component.');
}

/**
 * The write that `body`, the checked copy of the message's `updateDataModel`, asks for. There is
 * none if lenient mode has dropped a misspelled key and a path or a value is missing, because what
 * is left would overwrite or remove data.
 */
export function readWrite(body: JsonObject, message: JsonObject): DataWrite | undefined {
  const {path, value} = body;
  const hasDroppedKey = body !== message.updateDataModel;
  if (hasDroppedKey && (path === undefined || value === undefined)) return undefined;
  return {keys: parsePath(typeof path === 'string' ? path : '/').keys, value};
}

export function writeSurface({settings, recordLists, writes}: SurfaceContent): JsonObject[] {
  const {version, rootId, ...createSurface} = settings;
  const {surfaceId} = settings;
  return [
    {version, createSurface},
    ...recordLists.map((components) => ({version, updateComponents: {surfaceId, components}})),
    ...writes.map(({keys, value}) => ({
      version,
      updateDataModel: {surfaceId, path: toPointer(keys) || '/', value},
    })),
  ] as JsonObject[];
}

export function writeReply(reply: Reply, version: string): JsonObject {
  return {version, ...reply} as JsonObject;
}

export const dialectV09: Dialect = {
  versions: VERSIONS,
  syntax,
  catalogIds: ({ids, protocolVersion}) => (protocolVersion === '1.0' ? [] : ids),
  claims(message) {
    if (message.version === undefined) return !OLDER_KINDS.some((kind) => kind in message);
    return VERSIONS.some((version) => version === message.version);
  },
  previewRecords(message) {
    const [kind, body] = openEnvelope(message, MESSAGE_KINDS, refuse);
    return kind === 'updateComponents' ? readRecords(body) : [];
  },
  writeSurface,
  writeReply,
  // The schema asks for the key `v0.9`, and the prose of v0.9.1 shows its own.
  writeCapabilities: (capabilities) => ({
    a2uiClientCapabilities: {'v0.9': capabilities, 'v0.9.1': capabilities},
  }),
  writeDataModels: (surfaces, version) => ({a2uiClientDataModel: {version, surfaces}}),
};
