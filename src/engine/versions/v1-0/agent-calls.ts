import {Evaluator, Waiting} from '../../expressions/evaluator.js';
import type {Call} from '../../expressions/expression.js';
import {absoluteKeys, CURRENT_ITEM, type Scope} from '../../data/scope.js';
import type {Surface} from '../../surface.js';
import {causeOf, Fault, quote} from '../../../protocol/errors.js';
import {
  clone,
  equal,
  isObject,
  type Json,
  type JsonObject,
  type Value,
} from '../../../util/json.js';
import {valueAt} from '../../../util/pointer.js';
import {KEYS} from '../../../protocol/v1-0/syntax.js';

const TIME_OUT_MS = 30_000;
const KEPT_ANSWERS = 256;
/** Each row of a template can make a call of its own. */
const MOST_CALLS = 1000;

interface Request {
  readonly time: number;
  readonly until: Promise<void>;
  /** Present until it is answered. */
  settle?: (value: Json, problem?: string) => void;
  value?: Json;
  isUsed: boolean;
}

let lastId = 0;

/** Arguments are data by now, so a key that looks like a binding or a call must not be read as one. */
function escapeKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(escapeKeys);
  return isObject(value)
    ? Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key.replace(/^@/, '@@'), escapeKeys(inner)]),
      )
    : value;
}

/** One surface's calls to functions that only its agent implements. Bindings share identical calls and their answers. */
export class AgentCalls {
  readonly #surface: Surface;
  readonly #byCall = new Map<string, Request>();
  readonly #open = new Map<string, Request>();
  #sweep: ReturnType<typeof setTimeout> | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
    surface.callAgent = (call, args, scope, evaluator) => this.#call(call, args, scope, evaluator);
  }

  /** False if no call with this id is open. */
  answer(functionCallId: string, value: Json, problem?: string): boolean {
    const settle = this.#open.get(functionCallId)?.settle;
    settle?.(value, problem);
    return settle !== undefined;
  }

  #call(call: Call, args: JsonObject, scope: Scope, evaluator: Evaluator): Value {
    const {actionTime} = evaluator;
    evaluator.isVolatile = true;
    const catalogId = call.catalog === this.#surface.catalog ? undefined : call.catalog!.id;
    const callFunction = clone({[KEYS.call]: call.name, catalogId, args}) as JsonObject;
    const key = JSON.stringify(callFunction);
    evaluator.spend(key.length);
    let request = this.#byCall.get(key);
    if (!request || (actionTime !== undefined && request.time < actionTime)) {
      if (actionTime === undefined && this.#carriesTyping(call, args, scope, evaluator))
        throw new Waiting();
      if (this.#byCall.size >= MOST_CALLS)
        throw new Fault(
          'LIMIT_EXCEEDED',
          `The surface makes more than ${MOST_CALLS} different calls to the agent.`,
        );
      this.#byCall.set(
        key,
        (request = this.#send(call.name, {...callFunction, args: escapeKeys(callFunction.args)})),
      );
    }
    request.isUsed = true;
    if (request.settle) throw new Waiting(request.until);
    return request.value;
  }

  /** Nothing typed reaches the network before an action does. */
  #carriesTyping(call: Call, args: JsonObject, scope: Scope, {locale}: Evaluator): boolean {
    const {data, engine} = this.#surface;
    if (!data.hasEdits || engine.allowTypedCalls) return false;
    const untyped = new Evaluator(this.#surface, locale, data.untyped);
    const item = valueAt(untyped.root, absoluteKeys(CURRENT_ITEM, scope));
    return call.args.some(
      ([name, argument]) => !equal(args[name], untyped.attempt(argument, {...scope, item})),
    );
  }

  #send(name: string, callFunction: JsonObject): Request {
    const surface = this.#surface;
    const {engine, id: surfaceId} = surface;
    const functionCallId = `call-${++lastId}`;
    let resolve: () => void;
    const request: Request = {
      time: performance.now(),
      until: new Promise((done) => (resolve = done)),
      isUsed: true,
    };
    const timer = setTimeout(
      () => this.answer(functionCallId, null, `no answer came in ${TIME_OUT_MS / 1000} seconds`),
      TIME_OUT_MS,
    );
    const unsubscribe = engine.subscribe({
      onSurfaces: () =>
        void (engine.surfaces.get(surfaceId) === surface || this.answer(functionCallId, null)),
    });
    request.settle = (value, problem) => {
      clearTimeout(timer);
      unsubscribe();
      this.#open.delete(functionCallId);
      [request.value, request.settle] = [value, undefined];
      if (problem)
        engine.report({
          code: 'EXPRESSION_FAILED',
          surfaceId,
          path: '',
          message: `The agent's function ${quote(name)} failed: ${problem}.`,
        });
      resolve();
      surface.changed();
      if (this.#byCall.size > KEPT_ANSWERS && !this.#sweep)
        this.#sweep = setTimeout(() => this.#forgetUnused());
    };
    this.#open.set(functionCallId, request);

    const reply = {callAgentFunction: {surfaceId, functionCallId, callFunction}};
    // Later, so that an answer never arrives in the middle of the evaluation that asked for it.
    Promise.resolve()
      .then(() =>
        engine.send(surface.dialect.writeReply(reply, KEYS.version), reply, surface.origin?.agent),
      )
      .catch((error: unknown) => this.answer(functionCallId, null, causeOf(error)));
    return request;
  }

  /** Each flush uses every answer that is on screen, so one that no flush has used since the last sweep can go. */
  #forgetUnused(): void {
    this.#sweep = undefined;
    for (const [key, request] of this.#byCall) {
      if (!request.isUsed && !request.settle && this.#byCall.size > KEPT_ANSWERS)
        this.#byCall.delete(key);
      request.isUsed = false;
    }
    this.#surface.changed();
  }
}
