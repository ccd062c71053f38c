import {NotSentError} from '../../protocol/outcome.js';
import {type HttpOptions} from '../endpoint.js';
import type {Inbox, Transport, Turn} from '../transport.js';
import {type AgUiAgent, ObjectRunner} from './object-runner.js';
import {type Activities, RunReader} from './run-reader.js';
import type {Run, Runner, Thread} from './runner.js';
import {UrlRunner} from './url-runner.js';

export type {AgUiAgent};

export interface AgUiOptions extends HttpOptions {
  /** Sent with each run. */
  forwardedProps?: object;
}

class AgUiTransport implements Transport {
  readonly #runner: Runner;
  readonly #options: AgUiOptions;
  readonly #activities: Activities = new Map();

  constructor(runner: Runner, options: AgUiOptions) {
    this.#runner = runner;
    this.#options = options;
  }

  get session(): Thread | undefined {
    return this.#runner.thread;
  }

  set session(thread: Thread | undefined) {
    this.#activities.clear();
    this.#runner.thread = thread;
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    const [reply] = turn.replies;
    // AG-UI has no channel for errors.
    if (reply && 'error' in reply) return;
    if (reply && !('action' in reply)) {
      throw new NotSentError('AG-UI carries only words and actions.');
    }

    const forwardedProps = {
      ...this.#options.forwardedProps,
      ...(reply && {a2uiAction: {userAction: reply.action, messageId: turn.id}}),
    };
    const reader = new RunReader(this.#activities, turn, inbox);
    const run: Run = {turn, forwardedProps, reader};
    if (turn.text !== undefined) {
      run.userMessage = {id: turn.id, role: 'user', content: turn.text};
    }
    await this.#runner.run(run);
    reader.throwIfSurfaceFailed();
  }
}

/** A transport to an AG-UI agent: its URL, or an agent from `@ag-ui/client`. */
export function agUi(agent: string | URL | AgUiAgent, options: AgUiOptions = {}): Transport {
  const isUrl = typeof agent === 'string' || agent instanceof URL;
  const runner = isUrl ? new UrlRunner(agent, options) : new ObjectRunner(agent, options.signal);
  return new AgUiTransport(runner, options);
}
