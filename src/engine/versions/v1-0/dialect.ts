import type {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';
import type {Dialect, Operation} from '../../../protocol/dialect.js';
import {openEnvelope} from '../../../protocol/envelope.js';
import {invalid} from '../../../protocol/errors.js';
import {expectFields, type Fields} from '../../../protocol/fields.js';
import type {Json, JsonObject} from '../../../util/json.js';
import {isDeeperThan, overLimit} from '../../../protocol/limits.js';
import {
  recordsOperation,
  writeOperations,
  writeReply,
  writeSurface,
} from '../../../protocol/v0-9/dialect.js';
import {step, withFaultsAt} from '../step.js';
import {AgentCalls} from './agent-calls.js';
import {checkPlacement} from './placement.js';
import {answerRendererCall} from './renderer-call.js';
import {checkMetadata, KEYS, syntax} from '../../../protocol/v1-0/syntax.js';

const KINDS = {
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

const calls = new WeakMap<Surface, AgentCalls>();

function setRecords(components: Json): Operation[] {
  return [
    recordsOperation(components),
    step((transaction) => checkPlacement(transaction, components as Json[])),
  ];
}

function create({components, dataModel, ...body}: JsonObject): Operation[] {
  if (body.metadata) checkMetadata(body.metadata, '/metadata');
  return [
    {
      kind: 'create',
      settings: {
        ...(body as {surfaceId: string; catalogId: string | undefined}),
        version: KEYS.version,
        rootId: 'root',
      },
    },
    step((transaction) => {
      const {
        surface,
        engine: {limits},
      } = transaction;
      if (isDeeperThan(body.metadata, limits.nesting))
        throw overLimit(limits, 'nesting', 'The metadata is nested too deeply', '/metadata');
      calls.set(surface, new AgentCalls(surface));
      if (dataModel)
        withFaultsAt('/dataModel', () =>
          transaction.run({kind: 'write', keys: [], value: dataModel}),
        );
    }),
    ...(components ? setRecords(components) : []),
  ];
}

/** An answer that comes too late, or twice, is no fault. */
function takeAnswer(
  {engine, origin}: Transaction,
  {functionCallId, value, error}: JsonObject,
): void {
  if ((value === undefined) === (error === undefined))
    throw invalid('', 'A response needs either "value" or "error".');
  if (isDeeperThan(value, engine.limits.nesting))
    throw overLimit(engine.limits, 'nesting', 'The value is nested too deeply', '/value');
  const failure =
    error &&
    expectFields(error, {required: {code: 'string', message: 'string'}}, '/error', 'An error');
  const problem = failure
    ? `${failure.code as string}, ${failure.message as string}`.slice(0, 200).replace(/\.$/, '')
    : undefined;
  for (const surface of engine.surfaces.values()) {
    if (origin?.agent && origin.agent !== surface.origin?.agent) continue;
    if (calls.get(surface)?.answer(functionCallId as string, value ?? null, problem)) return;
  }
}

/** A2UI 1.0, as of `@a2ui/web_core` 0.18.0. */
export const v10: Dialect = {
  versions: [KEYS.version],
  syntax,
  catalogIds: ({ids, protocolVersion}) => (protocolVersion === KEYS.version ? ids : []),
  claims: ({version}) => version === KEYS.version || version === `v${KEYS.version}`,
  read(message, tolerate) {
    const [kind, body] = openEnvelope(message, KINDS, tolerate);
    switch (kind) {
      case 'createSurface':
        return create(body);
      case 'updateComponents':
        return setRecords(body.components);
      case 'updateDataModel':
        return writeOperations(body, message, body.value ?? undefined);
      case 'deleteSurface':
        return [{kind: 'delete'}];
      case 'callRendererFunction':
        return [step((transaction) => answerRendererCall(transaction, body))];
      case 'agentFunctionResponse':
        return [step((transaction) => takeAnswer(transaction, body))];
    }
  },
  writeSurface: (content) => writeSurface(content, null),
  writeReply,
  writeCapabilities: (capabilities) => ({[KEYS.capabilities]: {[KEYS.version]: capabilities}}),
  writeDataModels: (surfaces, version) => ({[KEYS.dataModel]: {version, surfaces}}),
};
