import {clone, type JsonObject} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import {asNotSent, eitherSignal, isOffline} from '../endpoint.js';
import {isRefusal} from '../read-source.js';
import {
  cancellationOf,
  type Run,
  type RunParameters,
  type Runner,
  type Thread,
  withoutEarlierTry,
} from './runner.js';

/** What the transport needs of an agent from `@ag-ui/client`. */
export interface AgUiAgent {
  threadId: string;
  state: unknown;
  pendingInterrupts?: {id: string}[];
  addMessage(message: {id: string; role: 'user'; content: string}): void;
  readonly messages: {id: string; role?: string}[];
  setMessages(messages: AgUiAgent['messages']): void;
  runAgent(
    parameters: RunParameters,
    subscriber: {onEvent(update: {event: object}): void},
  ): Promise<unknown>;
  abortRun(): void;
}

function threadOf({threadId, state, messages}: AgUiAgent): Thread {
  return clone({threadId, state, messages}) as Thread;
}

/** An `HttpAgent` puts the `status` on its error, and passes on that of `fetch`. */
function wasTurnedAway(error: unknown, wasOffline: boolean): boolean {
  if (error instanceof TypeError) return wasOffline;
  const status = error instanceof Error && 'status' in error ? error.status : undefined;
  return typeof status === 'number' && isRefusal(status);
}

/** Runs an agent object, which keeps the thread itself. */
export class ObjectRunner implements Runner {
  readonly #agent: AgUiAgent;
  readonly #signal: AbortSignal | undefined;
  /** What the agent held when it was handed over. A new conversation starts from this. */
  readonly #initialThread: Thread;

  constructor(agent: AgUiAgent, signal: AbortSignal | undefined) {
    this.#agent = agent;
    this.#signal = signal;
    this.#initialThread = threadOf(agent);
  }

  get thread(): Thread {
    return threadOf(this.#agent);
  }

  set thread(given: Thread | undefined) {
    const thread = given ?? {...clone(this.#initialThread), threadId: randomId()};
    const {messages, ...idAndState} = thread;
    Object.assign(this.#agent, idAndState, {pendingInterrupts: []});
    this.#agent.setMessages(messages as AgUiAgent['messages']);
  }

  async run({turn, userMessage, parameters, reader}: Run): Promise<void> {
    const agent = this.#agent;
    const signal = eitherSignal(turn.signal, this.#signal);
    const onAbort = (): void => agent.abortRun();
    if (signal.aborted) throw asNotSent(signal.reason);
    signal.addEventListener('abort', onAbort);
    if (userMessage) {
      const kept = withoutEarlierTry(agent.messages, userMessage.id);
      if (kept !== agent.messages) agent.setMessages(kept);
      agent.addMessage(userMessage);
    }
    // The agent refuses to run past an interrupt, even one from a run that was not the transport's.
    const cancelled = agent.pendingInterrupts?.map(({id}) => cancellationOf(id));
    const resume = parameters.resume ?? cancelled;
    agent.pendingInterrupts = [];
    const wasOffline = isOffline();
    try {
      await agent.runAgent(
        {...parameters, ...(resume?.length && {resume})},
        {onEvent: ({event}) => reader.read(clone(event) as JsonObject)},
      );
      signal.throwIfAborted();
      reader.throwIfRunFailed();
    } catch (error) {
      const isUnanswered = userMessage && agent.messages.at(-1)?.id === userMessage.id;
      if (isUnanswered) agent.setMessages(agent.messages.slice(0, -1));
      throw !reader.hasEvents && wasTurnedAway(error, wasOffline) ? asNotSent(error) : error;
    } finally {
      signal.removeEventListener('abort', onAbort);
    }
  }
}
