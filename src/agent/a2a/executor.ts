import {failureOf} from '../../protocol/outcome.js';
import {SECOND} from '../../util/dates/units.js';
import {CheckedStore} from '../store/checked-store.js';
import {DEFAULT_TTL, memoryStore} from '../store/store.js';
import {unansweredIn} from './client-report.js';
import {ConversationFinder, conversationKey} from './conversation-finder.js';
import {onDisconnect, watchRequests} from './disconnect.js';
import {type Ending, FAILED, UNAVAILABLE, UNKNOWN} from './endings.js';
import type {ExecutorOptions} from './executor-options.js';
import {replyTo} from './reply.js';
import {Run} from './run.js';
import {TurnGate} from './turn-gate.js';
import type {TurnRunner} from './turn-runner.js';
import type {EventBus, RequestContext} from './wire.js';

export interface Executor {
  execute(request: RequestContext, bus: EventBus): Promise<void>;
  cancelTask(): Promise<void>;
}

const STORE_TIMEOUT = 3 * SECOND;

/** Takes each message from its arrival to its ending. */
class TurnServer {
  readonly #options: ExecutorOptions;
  readonly #store: CheckedStore;
  readonly #finder: ConversationFinder;
  readonly #gate: TurnGate;
  /** The messages that are waiting or running here, and what stops each. */
  readonly #stoppers = new Map<Run, AbortController>();

  constructor(options: ExecutorOptions) {
    const {store, ttl = DEFAULT_TTL} = options;
    const times = {ttl, timeout: STORE_TIMEOUT};
    this.#options = options;
    this.#store = new CheckedStore(store ?? memoryStore(), times);
    // In memory, the openings must not take the room of conversations.
    const openings = store ? this.#store : new CheckedStore(memoryStore(), times);
    this.#finder = new ConversationFinder(this.#store, openings);
    this.#gate = new TurnGate(options);
  }

  async execute(given: RequestContext, bus: EventBus): Promise<void> {
    const stopper = new AbortController();
    onDisconnect(given, () => stopper.abort());
    let request = given;
    let ending: Ending;
    try {
      request = await this.#finder.place(given);
      ending = await this.#serve(request, stopper);
    } catch (error) {
      if (!isStop(error, stopper.signal)) this.#report(error);
      ending = this.#unsavedEnding(request) ?? UNAVAILABLE;
    }
    bus.publish(replyTo(request, ending, this.#options));
    bus.finished();
  }

  /** Rejects only before `respond` is called. */
  async #serve(request: RequestContext, stopper: AbortController): Promise<Ending> {
    const run = new Run({
      store: this.#store,
      key: conversationKey(request),
      messageId: request.userMessage.messageId,
      signal: stopper.signal,
      onError: (error) => this.#report(error),
    });
    this.#stopUnanswered(request);
    this.#stoppers.set(run, stopper);
    try {
      const decision = await this.#gate.enter(request, run);
      if ('ending' in decision) return decision.ending;
      run.ending = await this.#respond(decision.runner, run);
      await run.trySave();
      return run.ending;
    } finally {
      this.#stoppers.delete(run);
    }
  }

  /** A proxy may hide a disconnect, but the client's next message tells of it. */
  #stopUnanswered(request: RequestContext): void {
    const key = conversationKey(request);
    const givenUp = new Set(unansweredIn(request.userMessage));
    givenUp.delete(request.userMessage.messageId);
    for (const [{context}, stopper] of this.#stoppers) {
      if (context.key === key && givenUp.has(context.messageId)) stopper.abort();
    }
  }

  async #respond(runner: TurnRunner, run: Run): Promise<Ending> {
    const {signal} = run.context;
    if (signal.aborted) {
      run.end({kind: 'nothing-done'});
      return UNAVAILABLE;
    }
    const allowRetry = (): Promise<void> => run.allowRetry();
    try {
      const {parts, stored, aliases} = await runner.answer({signal, allowRetry});
      run.end({kind: 'answered', answer: stored, aliases});
      return {kind: 'answered', parts};
    } catch (error) {
      if (!isStop(error, signal)) this.#report(error);
      const didNothing = failureOf(error) === 'notSent';
      run.end({kind: didNothing ? 'nothing-done' : 'failed'});
      if (didNothing) return UNAVAILABLE;
      return run.allowsRetry || !runner.incoming.actions.length ? FAILED : UNKNOWN;
    }
  }

  /** While the store is down, a repeat can still be told what this server knows of it. */
  #unsavedEnding(request: RequestContext): Ending | undefined {
    const runs = this.#gate.openRunsOf(conversationKey(request));
    const {messageId} = request.userMessage;
    const first = runs.find(({context}) => context.messageId === messageId);
    if (!first) return undefined;
    return first.hasEnded ? first.ending : FAILED;
  }

  #report(error: unknown): void {
    const {onError = console.error} = this.#options;
    try {
      onError(error);
    } catch (failure) {
      // A receipt must be settled even so.
      console.error(failure);
    }
  }
}

/** Work that ends because its client has gone has not failed. */
function isStop(error: unknown, signal: AbortSignal): boolean {
  return signal.aborted && error instanceof Error && error.name === 'AbortError';
}

/**
 * An `AgentExecutor` for `@a2a-js/sdk` that negotiates, remembers what each client was sent,
 * validates both ways, and answers each message once.
 */
export function createExecutor(options: ExecutorOptions): Executor {
  watchRequests();
  const server = new TurnServer(options);
  return {
    execute: (request, bus) => server.execute(request, bus),
    // A task is published only when it has ended, so there is never one to cancel.
    cancelTask: async () => {},
  };
}
