import {failureOf} from '../../protocol/outcome.js';
import {SECOND} from '../../util/dates/units.js';
import {CheckedStore} from '../store/checked-store.js';
import {DEFAULT_TTL, memoryStore, type Store} from '../store/store.js';
import type {Permit} from './admission.js';
import type {AgentOptions} from './agent-options.js';
import {unansweredIn} from './client-report.js';
import {type Ending, FAILED, UNAVAILABLE, UNKNOWN} from './endings.js';
import {Run} from './run.js';
import {TurnGate} from './turn-gate.js';
import type {LiveReply, TurnRequest} from './turn-request.js';
import {TurnRunner} from './turn-runner.js';

const STORE_TIMEOUT = 3 * SECOND;

/** Work that ends because its client has gone has not failed. */
function isStop(error: unknown, signal: AbortSignal): boolean {
  return signal.aborted && error instanceof Error && error.name === 'AbortError';
}

export function openStore({store, ttl = DEFAULT_TTL}: {store?: Store; ttl?: number}): CheckedStore {
  return new CheckedStore(store ?? memoryStore(), {ttl, timeout: STORE_TIMEOUT});
}

/** Takes each message from its arrival to its ending, whatever protocol it came by. */
export class TurnServer<Original> {
  readonly store: CheckedStore;
  readonly #options: AgentOptions<Original>;
  readonly #gate: TurnGate;
  /** The messages that are waiting or running here, and what stops each. */
  readonly #stoppers = new Map<Run, AbortController>();

  constructor(options: AgentOptions<Original>, store = openStore(options)) {
    this.store = store;
    this.#options = options;
    this.#gate = new TurnGate(options);
  }

  /** It never rejects. The ending has only the parts that did not go to `live`. */
  async serve(
    request: TurnRequest<Original>,
    stopper: AbortController,
    live?: LiveReply,
  ): Promise<Ending> {
    const {signal} = stopper;
    const {key, messageId} = request;
    const onError = (error: unknown): void => this.report(error);
    const run = new Run({store: this.store, key, messageId, signal, onError});
    this.#stopUnanswered(request);
    this.#stoppers.set(run, stopper);
    try {
      const decision = await this.#gate.enter(request, run);
      if ('ending' in decision) return decision.ending;
      const ending = await this.#respond(request, decision.permit, run, live);
      run.ending ??= ending;
      await run.trySave();
      return ending;
    } catch (error) {
      return this.turnAway(request, error, signal);
    } finally {
      this.#stoppers.delete(run);
    }
  }

  /** For a failure before `respond`. While the store is down, a repeat is told what is known here. */
  turnAway({key, messageId}: TurnRequest, error: unknown, signal: AbortSignal): Ending {
    if (!isStop(error, signal)) this.report(error);
    const first = this.#gate.openRunsOf(key).find(({context}) => context.messageId === messageId);
    if (!first) return UNAVAILABLE;
    return first.hasEnded ? (first.ending ?? UNAVAILABLE) : FAILED;
  }

  report(error: unknown): void {
    const {onError = console.error} = this.#options;
    try {
      onError(error);
    } catch (failure) {
      // A receipt must be settled even so.
      console.error(failure);
    }
  }

  /** A proxy may hide a disconnect, but the client's next message tells of it. */
  #stopUnanswered({key, message, messageId}: TurnRequest): void {
    const givenUp = new Set(unansweredIn(message));
    givenUp.delete(messageId);
    for (const [{context}, stopper] of this.#stoppers) {
      if (context.key === key && givenUp.has(context.messageId)) stopper.abort();
    }
  }

  async #respond(
    request: TurnRequest<Original>,
    permit: Permit,
    run: Run,
    live: LiveReply | undefined,
  ): Promise<Ending> {
    const {signal} = run.context;
    if (signal.aborted) {
      run.end({kind: 'nothing-done'});
      return UNAVAILABLE;
    }
    try {
      const runner = new TurnRunner(request, permit, run, live);
      run.end({kind: 'answered', ...(await runner.answer(this.#options))});
      run.ending = {kind: 'answered', parts: runner.output.whole};
      return {kind: 'answered', parts: runner.output.unsent};
    } catch (error) {
      if (!isStop(error, signal)) this.report(error);
      const didNothing = failureOf(error) === 'notSent';
      run.end({kind: didNothing ? 'nothing-done' : 'failed'});
      if (didNothing) return UNAVAILABLE;
      return run.allowsRetry || !permit.reading.incoming.actions.length ? FAILED : UNKNOWN;
    }
  }
}
