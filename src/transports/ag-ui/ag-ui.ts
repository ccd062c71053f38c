import {surfaceIdOf} from '../../protocol/envelope.js';
import {clone, getOwn, type Json, type JsonObject, type Value} from '../../util/json.js';
import {
  absoluteUrl,
  eitherSignal,
  type HttpOptions,
  randomId,
  readObjects,
  request,
} from '../endpoint.js';
import type {Inbox, Transport, Turn} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {History} from './history.js';
import {applyPatch} from './json-patch.js';
import {difference} from './snapshot-difference.js';

/** What it needs of an agent from `@ag-ui/client`. */
export interface AgUiAgent {
  threadId: string;
  state: unknown;
  addMessage(message: {id: string; role: 'user'; content: string}): void;
  readonly messages: {id: string}[];
  setMessages(messages: AgUiAgent['messages']): void;
  runAgent(
    parameters: {forwardedProps: object},
    subscriber: {onEvent(update: {event: object}): void},
  ): Promise<unknown>;
  abortRun(): void;
}

export interface AgUiOptions extends HttpOptions {
  /** Sent with each run. */
  forwardedProps?: object;
}

type Thread = {threadId: string; state: Json; messages: JsonObject[]};
type Run = {
  said?: {id: string; role: 'user'; content: string};
  forwardedProps: object;
  onEvent(event: JsonObject): void;
};

const ACTIVITY_TYPE = 'a2ui-surface';

const isUrl = (agent: string | URL | AgUiAgent): agent is string | URL =>
  typeof agent === 'string' || agent instanceof URL;

class AgUiTransport implements Transport {
  /** That of a URL, or what an agent object held at first. */
  #thread: Thread | undefined;
  readonly #agent: string | URL | AgUiAgent;
  readonly #options: AgUiOptions;
  /** By message id: the content as it stands, and the operations that were last applied. */
  readonly #activities = new Map<Value, {content: Value; applied: JsonObject[]}>();

  constructor(agent: string | URL | AgUiAgent, options: AgUiOptions) {
    this.#agent = agent;
    this.#options = options;
    this.#thread = this.session;
  }

  get session(): Thread | undefined {
    const agent = this.#agent;
    return isUrl(agent)
      ? this.#thread
      : (clone({threadId: agent.threadId, state: agent.state, messages: agent.messages}) as Thread);
  }

  /** An agent object keeps the thread itself, and must not carry one conversation into the next. */
  set session(thread: Thread | undefined) {
    const agent = this.#agent;
    this.#activities.clear();
    if (isUrl(agent)) {
      this.#thread = thread;
    } else {
      const {messages, ...rest} = thread ?? {...clone(this.#thread!), threadId: randomId()};
      Object.assign(agent, rest).setMessages(messages as AgUiAgent['messages']);
    }
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    const [reply] = turn.replies;
    // AG-UI has no channel for errors.
    if (reply && 'error' in reply) return;
    if (reply && !('action' in reply)) throw new Error('AG-UI carries only words and actions.');

    let failure: string | undefined;
    let isFinished = false;
    let textId: string | undefined;
    const touched = new Set<Value>();
    const onEvent = (event: JsonObject): void => {
      const isText = event.type === 'TEXT_MESSAGE_CONTENT' || event.type === 'TEXT_MESSAGE_CHUNK';
      // Only the first chunk of a message has to name it.
      if (isText)
        inbox.text(
          stringAt(event, 'delta') ?? '',
          (textId = stringAt(event, 'messageId') ?? textId),
        );
      else if (event.type === 'RUN_FINISHED') isFinished = true;
      else if (event.type === 'RUN_ERROR')
        failure = `The run failed: ${stringAt(event, 'message') ?? 'it gave no cause.'}`;
      else if (event.activityType === ACTIVITY_TYPE)
        this.#readActivity(event, turn, inbox, touched);
    };
    const run: Run = {
      said:
        turn.text === undefined ? undefined : {id: randomId(), role: 'user', content: turn.text},
      forwardedProps: {
        ...this.#options.forwardedProps,
        ...(reply && {a2uiAction: {userAction: reply.action}}),
      },
      onEvent,
    };
    const agent = this.#agent;
    const check = (): void => {
      if (failure ?? !isFinished)
        throw new Error(failure ?? 'The stream ended before the run did.');
    };
    await (isUrl(agent)
      ? this.#post(agent, run, turn, check)
      : this.#runAgent(agent, run, turn, check));
    const failed = [...touched]
      .map((id) => this.#activities.get(id)?.content)
      .find((content) => getOwn(content, 'status') === 'failed');
    if (failed)
      throw new Error(
        `The agent could not build its surface: ${stringAt(failed, 'error') ?? 'it gave no cause.'}`,
      );
  }

  /** A run that fails leaves the thread as it was, so that a retry does not say the same thing twice. */
  async #post(
    url: string | URL,
    {said, forwardedProps, onEvent}: Run,
    turn: Turn,
    check: () => void,
  ): Promise<void> {
    const thread = (this.#thread ??= {threadId: randomId(), state: {}, messages: []});
    const history = new History([...clone(thread.messages), ...(said ? [said] : [])]);
    const body = {
      ...thread,
      runId: randomId(),
      messages: history.messages,
      tools: [],
      context: [],
      forwardedProps,
    };
    let {state} = thread;
    await readObjects(
      await request(
        absoluteUrl(url),
        this.#options,
        turn.signal,
        {accept: 'text/event-stream'},
        body,
      ),
      turn,
      (event) => {
        if (event.type === 'STATE_SNAPSHOT') state = event.snapshot ?? {};
        if (event.type === 'STATE_DELTA')
          state = applyPatch(state, objectsAt(event, 'delta'), turn.limits.messageSize) ?? {};
        history.note(event);
        onEvent(event);
      },
    );
    check();
    Object.assign(thread, {state, messages: history.messages});
  }

  async #runAgent(
    agent: AgUiAgent,
    {said, forwardedProps, onEvent}: Run,
    turn: Turn,
    check: () => void,
  ): Promise<void> {
    const signal = eitherSignal(turn.signal, this.#options.signal);
    const abort = (): void => agent.abortRun();
    signal.throwIfAborted();
    signal.addEventListener('abort', abort);
    if (said) agent.addMessage(said);
    try {
      await agent.runAgent(
        {forwardedProps},
        {onEvent: ({event}) => onEvent(clone(event) as JsonObject)},
      );
      signal.throwIfAborted();
      check();
    } catch (error) {
      if (said && agent.messages.at(-1)?.id === said.id)
        agent.setMessages(agent.messages.slice(0, -1));
      throw error;
    } finally {
      signal.removeEventListener('abort', abort);
    }
  }

  #readActivity(event: JsonObject, turn: Turn, inbox: Inbox, touched: Set<Value>): void {
    const {messageId} = event;
    const before = this.#activities.get(messageId);
    if (event.type === 'ACTIVITY_SNAPSHOT' && event.replace === false && before) return;
    const content =
      event.type === 'ACTIVITY_DELTA'
        ? applyPatch(before?.content, objectsAt(event, 'patch'), turn.limits.messageSize)
        : event.content;
    // What was applied counts only while its surface is there: the conversation may have been cleared since.
    const applied = (before?.applied ?? []).filter(
      (message) => touched.has(messageId) || turn.hasSurface(surfaceIdOf(message)),
    );
    const operations = getOwn(content, 'a2ui_operations')
      ? objectsAt(content, 'a2ui_operations')
      : applied;
    touched.add(messageId);
    this.#activities.set(messageId, {content, applied: operations});
    inbox.messages(difference(applied, operations), {isReplay: true});
  }
}

/** A transport to an AG-UI agent: its URL, or an agent from `@ag-ui/client`. */
export function agUi(agent: string | URL | AgUiAgent, options: AgUiOptions = {}): Transport {
  return new AgUiTransport(agent, options);
}
