import type {FunctionEntry} from '../../../catalog/entries.js';
import {mayCall} from '../../../catalog/functions.js';
import {causeOf, invalid, quote} from '../../../protocol/errors.js';
import {missingKey} from '../../../protocol/fields.js';
import {KEYS} from '../../../protocol/v1-0/syntax.js';
import {toText} from '../../../util/coerce.js';
import {clone, type Json, type JsonObject, type Value} from '../../../util/json.js';
import {Evaluator} from '../../expressions/evaluator.js';
import {type Call, type Expression, innerExpressions} from '../../expressions/expression.js';
import {mayNotCall, needsGesture, notImplemented} from '../../expressions/faults.js';
import {ExpressionReader} from '../../records/expression-reader.js';
import {withoutSecrets} from '../../secrets.js';
import {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';

const TIME_OUT_MS = 30_000;
const CALL_PATH = '/callFunction';

/** Evaluates on the agent's behalf, which changes what may be called and what it may return. */
class AgentEvaluator extends Evaluator {
  protected override admit({name}: Call, {definition, implementation}: FunctionEntry): void {
    if (!mayCall('agent', definition())) throw mayNotCall(name);
    if (!implementation) throw notImplemented(name);
    if (definition().requiresUserActivation) throw needsGesture(name);
  }

  /** The promise is passed up as the value, and awaited before the agent is answered. */
  protected override takePromise(promise: Promise<unknown>): Value {
    return promise as unknown as Value;
  }
}

/** Refuses a call before any of it has run. The calls in its arguments are the agent's too. */
function checkCalls(expression: Expression): void {
  const entry = expression.kind === 'call' && expression.catalog?.functions.get(expression.name);
  if (entry) {
    const definition = entry.definition();
    if (!mayCall('agent', definition) || definition.requiresUserActivation) {
      throw invalid(CALL_PATH, `The agent may not call ${quote(entry.name)}.`);
    }
    if (!entry.implementation) {
      throw invalid(CALL_PATH, `This page does not implement ${quote(entry.name)}.`);
    }
  }
  innerExpressions(expression).forEach(checkCalls);
}

/** A call that names no surface runs on an empty one. */
function emptySurface({owner, dialect}: Transaction, catalogId: string): Surface {
  const settings = {surfaceId: '', version: KEYS.version, catalogId: undefined, rootId: undefined};
  const catalog = owner.findCatalog(catalogId, dialect, CALL_PATH);
  return new Surface({owner, settings, catalog, dialect});
}

/** Checks the call, and gives the way to run it. */
function prepare(transaction: Transaction, {surfaceId, callFunction}: JsonObject): () => Value {
  const call = callFunction as JsonObject;
  transaction.checkNesting(call, 'The call');
  for (const key of [KEYS.call, 'catalogId']) {
    if (typeof call[key] !== 'string') throw missingKey(CALL_PATH, 'A call from the agent', key);
  }
  const surface =
    surfaceId === undefined
      ? emptySurface(transaction, toText(call.catalogId))
      : transaction.surface;
  const expression = new ExpressionReader(surface, 'agent').call(call, undefined, CALL_PATH);
  checkCalls(expression);
  const locale =
    transaction.owner.settings.locale ?? new Intl.NumberFormat().resolvedOptions().locale;
  // What was typed but not sent is not the agent's to read.
  const root = withoutSecrets(surface, surface.data.withoutDrafts);
  return () => new AgentEvaluator(surface, {locale, root}).evaluate(expression, {item: root});
}

async function withinTime(result: Value): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, TIME_OUT_MS, new Error('The function did not finish in time.'));
  });
  try {
    return await Promise.race([result, late]);
  } finally {
    clearTimeout(timer);
  }
}

async function outcomeOf(transaction: Transaction, body: JsonObject): Promise<JsonObject> {
  const failure = (code: string, error: unknown): {error: Json} => ({
    error: {code, message: causeOf(error)},
  });
  let run: () => Value;
  try {
    run = prepare(transaction, body);
  } catch (error) {
    return failure('INVALID_FUNCTION_CALL', error);
  }
  try {
    return {value: clone(await withinTime(run())) ?? null};
  } catch (error) {
    return failure('EXECUTION_ERROR', error);
  }
}

/** Runs a function for the agent. Whatever happens, the agent gets one response. */
export async function answerRendererCall(
  transaction: Transaction,
  body: JsonObject,
): Promise<void> {
  const {owner, dialect, channel, surfaceId} = transaction;
  const outcome = await outcomeOf(transaction, body);
  const reply = {rendererFunctionResponse: {functionCallId: body.functionCallId, ...outcome}};
  try {
    await owner.send(dialect.writeReply(reply, KEYS.version), reply, channel?.agent);
  } catch (error) {
    const message = `A function's result was not sent: ${causeOf(error)}`;
    owner.report({code: 'SEND_FAILED', surfaceId, path: '', message});
  }
}
