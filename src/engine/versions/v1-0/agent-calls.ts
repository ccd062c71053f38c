import {causeOf, Fault, quote} from '../../../protocol/errors.js';
import {escapeDataKeys, KEYS} from '../../../protocol/v1-0/syntax.js';
import {clone, equal, type Json, type JsonObject, type Value} from '../../../util/json.js';
import {type Scope, scopeIn} from '../../data/scope.js';
import {Evaluator, type RemoteFunctions} from '../../expressions/evaluator.js';
import type {Call} from '../../expressions/expression.js';
import {PendingValue} from '../../expressions/faults.js';
import {withoutSecrets} from '../../secrets.js';
import type {Surface} from '../../surface.js';

const TIME_OUT_SECONDS = 30;
const KEPT_ANSWERS = 256;
/** Each row of a template can make a call of its own. */
const MOST_CALLS = 1000;

interface Request {
  readonly sentAt: number;
  /** Resolves once it is answered. */
  readonly answered: Promise<void>;
  answer?: {readonly value: Json};
  /** A flush has read it since the last sweep. */
  isUsed: boolean;
}

type Settle = (value: Json, problem: string | undefined) => void;

let lastCallNumber = 0;

/** One surface's calls to the functions of its agent. Bindings share identical calls. */
export class AgentCalls implements RemoteFunctions {
  readonly #surface: Surface;
  /** By the JSON of the call. */
  readonly #requests = new Map<string, Request>();
  /** By the id of each call that awaits its answer. */
  readonly #open = new Map<string, Settle>();
  #isSweepScheduled = false;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** Returns false if no call with this id is open. */
  answer(functionCallId: string, value: Json, problem?: string): boolean {
    const settle = this.#open.get(functionCallId);
    if (!settle) return false;
    this.#open.delete(functionCallId);
    settle(value, problem);
    return true;
  }

  call(call: Call, args: JsonObject, scope: Scope, evaluator: Evaluator): Value {
    const {raisedAt} = evaluator;
    evaluator.isVolatile = true;
    const catalogId = call.catalog === this.#surface.catalog ? undefined : call.catalog?.id;
    const callFunction = clone({[KEYS.call]: call.name, catalogId, args}) as JsonObject;
    const key = JSON.stringify(callFunction);
    evaluator.budget.spend(key.length);

    let request = this.#requests.get(key);
    // An action asks again, and does not make do with an answer from before it was raised.
    if (!request || (raisedAt !== undefined && request.sentAt < raisedAt)) {
      const isAction = raisedAt !== undefined;
      if (!isAction && this.#carriesTyping(call, args, scope, evaluator)) throw new PendingValue();
      request = this.#send(call.name, {...callFunction, args: escapeDataKeys(callFunction.args)});
      this.#requests.set(key, request);
    }
    request.isUsed = true;
    if (!request.answer) throw new PendingValue(request.answered);
    return request.answer.value;
  }

  /** Nothing typed reaches the network before an action does, and no option lets a password. */
  #carriesTyping(call: Call, args: JsonObject, scope: Scope, {locale}: Evaluator): boolean {
    const {data, owner} = this.#surface;
    if (!data.hasEdits) return false;
    const {allowTypedCalls} = owner.settings;
    const root = allowTypedCalls ? withoutSecrets(this.#surface, data.value) : data.untyped;
    if (root === data.value) return false;
    const untyped = new Evaluator(this.#surface, {locale, root});
    const untypedScope = scopeIn(untyped.root, scope);
    return call.args.some(
      ([name, argument]) => !equal(args[name], untyped.attempt(argument, untypedScope)),
    );
  }

  #send(name: string, callFunction: JsonObject): Request {
    if (this.#requests.size >= MOST_CALLS) {
      throw new Fault(
        'LIMIT_EXCEEDED',
        `The surface makes more than ${MOST_CALLS} different calls to the agent.`,
      );
    }
    const functionCallId = `call-${++lastCallNumber}`;
    const stopWatching = this.#watchForSilence(functionCallId);
    const request: Request = {
      sentAt: performance.now(),
      isUsed: true,
      answered: new Promise((resolve) => {
        this.#open.set(functionCallId, (value, problem) => {
          stopWatching();
          request.answer = {value};
          resolve();
          this.#onAnswer(name, problem);
        });
      }),
    };
    void this.#deliver(functionCallId, callFunction);
    return request;
  }

  async #deliver(functionCallId: string, callFunction: JsonObject): Promise<void> {
    const surface = this.#surface;
    const reply = {callAgentFunction: {surfaceId: surface.id, functionCallId, callFunction}};
    // An answer must not arrive in the middle of the evaluation that asked for it.
    await Promise.resolve();
    try {
      await surface.owner.send(surface.spell(reply), reply, surface.agent);
    } catch (error) {
      this.answer(functionCallId, null, causeOf(error));
    }
  }

  /** Ends a call that takes too long or whose surface is deleted, until the result is called. */
  #watchForSilence(functionCallId: string): () => void {
    const surface = this.#surface;
    const timer = setTimeout(
      () => this.answer(functionCallId, null, `no answer came in ${TIME_OUT_SECONDS} seconds`),
      TIME_OUT_SECONDS * 1000,
    );
    const unsubscribe = surface.owner.subscribe({
      onSurfaces: () => {
        if (surface.owner.surfaces.get(surface.id) !== surface) this.answer(functionCallId, null);
      },
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }

  #onAnswer(name: string, problem: string | undefined): void {
    const surface = this.#surface;
    if (problem) {
      const message = `The agent's function ${quote(name)} failed: ${problem}.`;
      surface.owner.report({code: 'EXPRESSION_FAILED', surfaceId: surface.id, path: '', message});
    }
    surface.changed();
    if (this.#requests.size <= KEPT_ANSWERS || this.#isSweepScheduled) return;
    this.#isSweepScheduled = true;
    setTimeout(() => this.#forgetUnused());
  }

  /** Each flush uses every answer that is on screen, so one that no flush has used can go. */
  #forgetUnused(): void {
    this.#isSweepScheduled = false;
    for (const [key, request] of this.#requests) {
      const isSpare = !request.isUsed && request.answer !== undefined;
      if (isSpare && this.#requests.size > KEPT_ANSWERS) this.#requests.delete(key);
      request.isUsed = false;
    }
    this.#surface.changed();
  }
}
