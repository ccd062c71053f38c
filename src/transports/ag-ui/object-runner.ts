import {clone, type JsonObject} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import {eitherSignal} from '../endpoint.js';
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
    signal.throwIfAborted();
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
      throw error;
    } finally {
      signal.removeEventListener('abort', onAbort);
    }
  }
}
