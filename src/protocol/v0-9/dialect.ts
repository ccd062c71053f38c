import type {Dialect, Operation, SurfaceContent, Syntax} from '../dialect.js';
import {openEnvelope} from '../envelope.js';
import {invalid} from '../errors.js';
import type {Fields} from '../fields.js';
import {isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import type {Reply} from '../messages.js';
import {parsePath, toPointer} from '../../util/pointer.js';

const KINDS = {
  createSurface: {
    required: {surfaceId: 'string', catalogId: 'string'},
    optional: {theme: 'object', sendDataModel: 'boolean'},
  },
  updateComponents: {required: {surfaceId: 'string', components: 'array'}},
  updateDataModel: {required: {surfaceId: 'string'}, optional: {path: 'string', value: 'any'}},
  deleteSurface: {required: {surfaceId: 'string'}},
} satisfies Record<string, Fields>;

/** An object with other keys beside these is data that happens to have a `path` or a `call`. */
function hasOnly(value: JsonObject, first: string, second?: string, third?: string): boolean {
  for (const key in value) if (key !== first && key !== second && key !== third) return false;
  return true;
}

export const syntax: Syntax = {
  keys: {path: 'path', call: 'call'},
  call: {required: {call: 'string'}, optional: {args: 'object', returnType: 'string'}},
  check: {required: {condition: 'any', message: 'string'}},
  event: {required: {name: 'string'}, optional: {context: 'object'}},
  accessibility: {optional: {label: 'any', description: 'any'}, open: true},
  roleOf: (key) => (key === 'checks' || key === 'accessibility' ? key : undefined),
  isBinding: (value): value is JsonObject =>
    isObject(value) && typeof value.path === 'string' && hasOnly(value, 'path'),
  isCall: (value): value is JsonObject =>
    isObject(value) &&
    typeof value.call === 'string' &&
    hasOnly(value, 'call', 'args', 'returnType'),
};

export function recordsOperation(components: Json): Operation {
  const records = components as Json[];
  if (!records.length)
    throw invalid('/components', '"components" must hold at least one component.');
  return {kind: 'records', records};
}

export function writeOperations(body: JsonObject, message: JsonObject, value: Value): Operation[] {
  // Lenient mode may have dropped a misspelled path or value, and what is left would overwrite or remove data.
  if (body !== message.updateDataModel && (body.path === undefined || body.value === undefined))
    return [];
  return [{kind: 'write', keys: parsePath((body.path as string | undefined) ?? '/').keys, value}];
}

export function writeSurface(
  {settings, recordLists, writes}: SurfaceContent,
  removal?: null,
): JsonObject[] {
  const {version, rootId, ...createSurface} = settings;
  const {surfaceId} = settings;
  return [
    {version, createSurface},
    ...recordLists.map((components) => ({version, updateComponents: {surfaceId, components}})),
    ...writes.map(({keys, value = removal}) => ({
      version,
      updateDataModel: {surfaceId, path: toPointer(keys) || '/', value},
    })),
  ] as JsonObject[];
}

export function writeReply(reply: Reply, version: string): JsonObject {
  return {version, ...reply} as unknown as JsonObject;
}

export const v09: Dialect = {
  versions: ['v0.9.1', 'v0.9'],
  syntax,
  catalogIds: ({ids, protocolVersion}) => (protocolVersion === '1.0' ? [] : ids),
  claims: (message) =>
    message.version === undefined
      ? !('beginRendering' in message || 'surfaceUpdate' in message || 'dataModelUpdate' in message)
      : message.version === 'v0.9' || message.version === 'v0.9.1',
  read(message, tolerate) {
    const [kind, body] = openEnvelope(message, KINDS, tolerate);
    switch (kind) {
      case 'createSurface':
        return [
          {
            kind: 'create',
            settings: {
              ...(body as {surfaceId: string; catalogId: string}),
              version: (message.version as string | undefined) ?? 'v0.9',
              rootId: 'root',
            },
          },
        ];
      case 'updateComponents':
        return [recordsOperation(body.components)];
      case 'updateDataModel':
        return writeOperations(body, message, body.value);
      case 'deleteSurface':
        return [{kind: 'delete'}];
    }
  },
  writeSurface,
  writeReply,
  // The schema asks for the key `v0.9`, and the prose of v0.9.1 shows its own.
  writeCapabilities: (capabilities) => ({
    a2uiClientCapabilities: {'v0.9': capabilities, 'v0.9.1': capabilities},
  }),
  writeDataModels: (surfaces, version) => ({a2uiClientDataModel: {version, surfaces}}),
};
