import {Evaluator} from '../../expressions/evaluator.js';
import type {Expression} from '../../expressions/expression.js';
import {Surface} from '../../surface.js';
import type {Transaction} from '../../transaction.js';
import {ValueReader} from '../../records/value-reader.js';
import {causeOf, invalid, quote} from '../../../protocol/errors.js';
import {missingKey} from '../../../protocol/fields.js';
import {clone, type Json, type JsonObject} from '../../../util/json.js';
import {isDeeperThan, overLimit} from '../../../protocol/limits.js';
import {KEYS} from '../../../protocol/v1-0/syntax.js';

const TIME_OUT_MS = 30_000;
const PLACE = '/callFunction';

/** Calls in the arguments are the agent's too. */
function checkCallers(expression: Expression): void {
  if (expression.kind === 'call' && expression.catalog) {
    const {implementation, definition} = expression.catalog.functions.get(expression.name)!;
    const {allowedCallers = 'rendererOnly', requiresUserActivation} = definition();
    if (allowedCallers === 'rendererOnly' || requiresUserActivation)
      throw invalid(PLACE, `The agent may not call ${quote(expression.name)}.`);
    if (!implementation)
      throw invalid(PLACE, `This page does not implement ${quote(expression.name)}.`);
  }
  if (expression.kind === 'array') expression.items.forEach(checkCallers);
  if (expression.kind === 'call' || expression.kind === 'object') {
    for (const [, inner] of expression.kind === 'call' ? expression.args : expression.entries)
      checkCallers(inner);
  }
}

/** Checks the call, and gives the way to run it. */
function prepare(transaction: Transaction, {surfaceId, callFunction}: JsonObject): () => unknown {
  const {engine, dialect} = transaction;
  const call = callFunction as JsonObject;
  if (isDeeperThan(call, engine.limits.nesting))
    throw overLimit(engine.limits, 'nesting', 'The call is nested too deeply');
  for (const key of [KEYS.call, 'catalogId'])
    if (typeof call[key] !== 'string') throw missingKey(PLACE, 'A call from the agent', key);
  const settings = {surfaceId: '', version: KEYS.version, catalogId: undefined, rootId: undefined};
  const surface =
    surfaceId === undefined
      ? new Surface(
          engine,
          settings,
          engine.findCatalog(call.catalogId as string, dialect, PLACE),
          dialect,
        )
      : transaction.surface;
  const expression = new ValueReader(surface, true).prop(call, {}, PLACE)!;
  checkCallers(expression);
  // What was typed but not sent is not the agent's to read.
  const evaluator = new Evaluator(
    surface,
    engine.locale ?? new Intl.NumberFormat().resolvedOptions().locale,
    surface.data.withoutDrafts,
  );
  evaluator.isAgentCalling = true;
  return () => evaluator.evaluate(expression, {item: evaluator.root});
}

async function outcomeOf(transaction: Transaction, body: JsonObject): Promise<JsonObject> {
  let code = 'INVALID_FUNCTION_CALL';
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const run = prepare(transaction, body);
    code = 'EXECUTION_ERROR';
    const late = new Promise(
      (_, reject) =>
        (timer = setTimeout(
          reject,
          TIME_OUT_MS,
          new Error('The function did not finish in time.'),
        )),
    );
    return {value: (clone(await Promise.race([run(), late])) as Json) ?? null};
  } catch (error) {
    return {error: {code, message: causeOf(error)}};
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a function for the agent. Whatever happens, the agent gets one response. */
export function answerRendererCall(transaction: Transaction, body: JsonObject): void {
  const {engine, dialect, origin, surfaceId} = transaction;
  outcomeOf(transaction, body)
    .then((outcome) => {
      const reply = {rendererFunctionResponse: {functionCallId: body.functionCallId, ...outcome}};
      return engine.send(dialect.writeReply(reply, KEYS.version), reply, origin?.agent);
    })
    .catch((error: unknown) =>
      engine.report({
        code: 'SEND_FAILED',
        surfaceId,
        path: '',
        message: `A function's result was not sent: ${causeOf(error)}`,
      }),
    );
}
