import type {Dialect} from '../dialect.js';
import {openEnvelope} from '../envelope.js';
import {type Fields, refuse} from '../fields.js';
import {readRecords, writeReply, writeSurface} from '../v0-9/dialect.js';
import {KEYS, syntax} from './syntax.js';

export const MESSAGE_KINDS = {
  createSurface: {
    required: {surfaceId: 'string'},
    optional: {
      catalogId: 'string',
      sendDataModel: 'boolean',
      components: 'array',
      dataModel: 'object',
      metadata: 'object',
    },
  },
  updateComponents: {required: {surfaceId: 'string', components: 'array'}},
  updateDataModel: {required: {surfaceId: 'string', value: 'any'}, optional: {path: 'string'}},
  deleteSurface: {required: {surfaceId: 'string'}},
  callRendererFunction: {
    required: {functionCallId: 'string', callFunction: 'object'},
    optional: {surfaceId: 'string'},
  },
  agentFunctionResponse: {
    required: {functionCallId: 'string'},
    optional: {value: 'any', error: 'object'},
  },
} satisfies Record<string, Fields>;

/** A2UI 1.0, as of `@a2ui/web_core` 0.18.0. */
export const dialectV10: Dialect = {
  versions: [KEYS.version],
  syntax,
  catalogIds: ({ids, protocolVersion}) => (protocolVersion === KEYS.version ? ids : []),
  claims: ({version}) => version === KEYS.version || version === `v${KEYS.version}`,
  previewRecords(message) {
    const [, body] = openEnvelope(message, MESSAGE_KINDS, refuse);
    return body.components ? readRecords(body) : [];
  },
  writeSurface(content) {
    // A removal is written as null.
    const writes = content.writes.map(({keys, value = null}) => ({keys, value}));
    return writeSurface({...content, writes});
  },
  writeReply,
  writeCapabilities: (capabilities) => ({[KEYS.capabilities]: {[KEYS.version]: capabilities}}),
  writeDataModels: (surfaces, version) => ({[KEYS.dataModel]: {version, surfaces}}),
};
