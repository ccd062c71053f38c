import {openEnvelope} from '../../../protocol/envelope.js';
import {invalid} from '../../../protocol/errors.js';
import {expectFields} from '../../../protocol/fields.js';
import {readWrite} from '../../../protocol/v0-9/dialect.js';
import {dialectV10, MESSAGE_KINDS} from '../../../protocol/v1-0/dialect.js';
import {checkMetadata, KEYS} from '../../../protocol/v1-0/syntax.js';
import {toText} from '../../../util/coerce.js';
import type {Json, JsonObject} from '../../../util/json.js';
import {flatSpelling} from '../../repair/spelling.js';
import {followData, type RecordHandler, takeRecords} from '../../repair/take-records.js';
import type {Transaction} from '../../transaction.js';
import type {Version} from '../version.js';
import {AgentCalls} from './agent-calls.js';
import {checkPlacement} from './placement.js';
import {answerRendererCall} from './renderer-call.js';

const ERROR_FIELDS = {required: {code: 'string', message: 'string'}} as const;
const LONGEST_PROBLEM = 200;

const RECORDS: RecordHandler = {
  spelling: flatSpelling,
  apply(transaction, records, tolerate) {
    transaction.setRecords(records, tolerate);
    checkPlacement(transaction.surface, records, tolerate);
  },
};

function create(transaction: Transaction, body: JsonObject): void {
  const {components, dataModel, ...settings} = body;
  if (settings.metadata) checkMetadata(settings.metadata, '/metadata');
  transaction.create({
    ...(settings as {surfaceId: string; catalogId: string | undefined}),
    version: KEYS.version,
    rootId: 'root',
  });
  transaction.checkNesting(settings.metadata, 'The metadata', '/metadata');
  const {surface} = transaction;
  surface.remoteFunctions = new AgentCalls(surface);
  if (dataModel) transaction.writeFrom('/dataModel', () => ({keys: [], value: dataModel}));
  if (components) takeRecords(transaction, body, RECORDS);
}

function describeProblem(error: Json): string {
  const {code, message} = expectFields(error, ERROR_FIELDS, '/error', 'An error');
  return `${toText(code)}, ${toText(message)}`.slice(0, LONGEST_PROBLEM).replace(/\.$/, '');
}

/** An answer that comes too late, or twice, is no fault. */
function takeAnswer(transaction: Transaction, {functionCallId, value, error}: JsonObject): void {
  if ((value === undefined) === (error === undefined)) {
    throw invalid('', 'A response needs either "value" or "error".');
  }
  transaction.checkNesting(value, 'The value', '/value');
  const problem = error ? describeProblem(error) : undefined;
  const sender = transaction.channel?.agent;
  for (const {agent, remoteFunctions: calls} of transaction.owner.surfaces.values()) {
    if ((sender && sender !== agent) || !(calls instanceof AgentCalls)) continue;
    if (calls.answer(toText(functionCallId), value ?? null, problem)) return;
  }
}

export const v10: Version = {
  dialect: dialectV10,
  apply(message, transaction) {
    const {tolerate, onRepair} = transaction;
    const [kind, body] = openEnvelope(message, MESSAGE_KINDS, tolerate, onRepair);
    switch (kind) {
      case 'createSurface':
        create(transaction, body);
        break;
      case 'updateComponents':
        takeRecords(transaction, body, RECORDS);
        break;
      case 'updateDataModel': {
        const write = readWrite(body, message);
        if (!write) break;
        // Null removes the key.
        transaction.write({keys: write.keys, value: write.value ?? undefined});
        followData(transaction, write.keys, RECORDS);
        break;
      }
      case 'deleteSurface':
        transaction.delete();
        break;
      case 'callRendererFunction':
        void answerRendererCall(transaction, body);
        break;
      case 'agentFunctionResponse':
        takeAnswer(transaction, body);
        break;
    }
  },
};
