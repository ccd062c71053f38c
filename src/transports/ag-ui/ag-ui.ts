import {failureOf, NotSentError} from '../../protocol/outcome.js';
import type {JsonObject} from '../../util/json.js';
import type {HttpOptions} from '../endpoint.js';
import type {Inbox, Transport, Turn} from '../transport.js';
import {objectsAt} from '../wire.js';
import {
  type Activities,
  ActivityReader,
  restoreActivities,
  saveActivities,
  VERSION,
} from './activities.js';
import {catalogContext} from './catalog-context.js';
import {Pause, type SavedPause} from './interrupts/pause.js';
import {type AgUiAgent, ObjectRunner} from './object-runner.js';
import {RunReader} from './run-reader.js';
import {
  type ContextEntry,
  type Run,
  type Runner,
  type Thread,
  withoutEarlierTry,
} from './runner.js';
import {UrlRunner} from './url-runner.js';

export type {AgUiAgent};

export interface AgUiOptions extends HttpOptions {
  /** Sent with each run. */
  forwardedProps?: object;
  /** Sent with each run, for the agent's model. It replaces our entries of the same description. */
  context?: readonly ContextEntry[];
  /** The one catalog that the agent is told of. By default, the page's first custom one. */
  catalogId?: string;
}

/** Saved chats hold this shape, so it must stay readable. */
type Session = Thread & {activities?: JsonObject[]; pause?: SavedPause};

class AgUiTransport implements Transport {
  readonly #runner: Runner;
  readonly #options: AgUiOptions;
  readonly #pause = new Pause();
  #activities: Activities = new Map();

  constructor(runner: Runner, options: AgUiOptions) {
    this.#runner = runner;
    this.#options = options;
  }

  get session(): Session | undefined {
    const {thread} = this.#runner;
    const pause = this.#pause.save();
    const activities = saveActivities(this.#activities);
    return thread && {...thread, ...(activities.length > 0 && {activities}), ...(pause && {pause})};
  }

  set session(session: Session | undefined) {
    this.#activities = restoreActivities(objectsAt(session, 'activities'));
    this.#pause.restore(session?.pause);
    this.#runner.thread = session && {
      threadId: session.threadId,
      state: session.state,
      messages: session.messages,
    };
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    const [reply] = turn.replies;
    // AG-UI has no channel for errors.
    if (reply && 'error' in reply) return;
    if (reply && !('action' in reply)) {
      throw new NotSentError('AG-UI carries only words and actions.');
    }
    const context = this.#contextFor(turn);
    const resumption = this.#pause.answer(turn, reply?.action);
    if (!resumption) return;

    const action = resumption.isOnlyAnswer ? undefined : reply?.action;
    const content = resumption.isOnlyAnswer ? undefined : turn.text;
    const userMessage: Run['userMessage'] =
      content === undefined ? undefined : {id: turn.id, role: 'user', content};
    const forwardedProps = {
      ...this.#options.forwardedProps,
      ...resumption.forwardedProps,
      ...(action && {a2uiAction: {userAction: action, messageId: turn.id}}),
    };
    const {resume} = resumption;
    const parameters = {context, forwardedProps, ...(resume && {resume})};
    const activities = new ActivityReader(this.#activities, turn, inbox);
    const thread = [
      ...withoutEarlierTry(this.#messages, turn.id),
      ...(userMessage ? [userMessage] : []),
    ];
    const reader = new RunReader({inbox, activities, thread});

    try {
      await this.#runner.run({turn, userMessage, parameters, reader});
    } catch (error) {
      if (failureOf(error) === 'notSent') resumption.onNotSent();
      else if (reader.isRefused) resumption.onRefused();
      throw error;
    }
    turn.signal.throwIfAborted();
    this.#pause.ask(reader.interrupts, this.#messages, turn, inbox);
    if (!reader.interrupts.length) activities.throwIfFailed();
  }

  get #messages(): JsonObject[] {
    return this.#runner.thread?.messages ?? [];
  }

  #contextFor(turn: Turn): ContextEntry[] {
    const {context = [], catalogId} = this.#options;
    const ours = catalogContext(turn.catalogs(VERSION), catalogId);
    const given = new Set(context.map(({description}) => description));
    return [...ours.filter(({description}) => !given.has(description)), ...context];
  }
}

/** A transport to an AG-UI agent: its URL, or an agent from `@ag-ui/client`. */
export function agUi(agent: string | URL | AgUiAgent, options: AgUiOptions = {}): Transport {
  const isUrl = typeof agent === 'string' || agent instanceof URL;
  const runner = isUrl ? new UrlRunner(agent, options) : new ObjectRunner(agent, options.signal);
  return new AgUiTransport(runner, options);
}
