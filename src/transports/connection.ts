import type {Engine} from '../engine/engine.js';
import type {Agent, Origin} from '../engine/origin.js';
import type {Surface} from '../engine/surface.js';
import {causeOf, Fault} from '../protocol/errors.js';
import type {JsonObject} from '../util/json.js';
import type {Reply} from '../protocol/messages.js';
import {dialects} from '../protocol/versions.js';
import {Answer} from './answer.js';
import {capabilitiesOf} from './capabilities.js';
import {features} from './features.js';
import {FunctionRounds} from './function-rounds.js';
import {HeldFaults, type Report} from './held-faults.js';
import type {Target} from './intake.js';
import {untilAborted} from './read-source.js';
import type {Client, Inbox, Transport} from './transport.js';

/** Turns of errors between two things that the person sends, so that two programs cannot keep each other busy. */
const MOST_ERROR_TURNS = 3;
const MOST_ERRORS_PER_TURN = 5;

/** The element that has the transport. */
export interface Host extends Target, EventTarget {
  createOrigin(agent: Agent): Origin;
}

/** How a chat follows what goes on. */
export interface ConnectionObserver {
  onAction(reply: Reply): void;
  /** `isBusy` has changed. */
  onChange(): void;
  /** An answer failed after it had begun. */
  onBrokenAnswer(): void;
  /** Its messages were rejected before there was a surface that could say so. */
  onNothingToShow(): void;
}

/** Joins one element to one transport: it sends turns in order, and applies the answers as that agent's. */
export class Connection implements Agent {
  readonly origin: Origin;
  readonly faults = new HeldFaults();
  readonly functionRounds = new FunctionRounds();
  observer: ConnectionObserver | undefined;
  /** Announces no catalog, so that the agent answers in words. */
  isTextOnly = false;
  readonly #lifetime = new AbortController();
  readonly #turns = new Set<AbortController>();
  #presence: AbortSignal | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #errorTurns = 0;
  #blamed: {message: unknown} | undefined;

  constructor(
    readonly host: Host,
    readonly transport: Transport,
  ) {
    if (typeof transport.send !== 'function')
      throw new TypeError('A transport is an object with a send method, such as a2a(url) gives.');
    this.origin = host.createOrigin(this);
  }

  get isBusy(): boolean {
    return this.#turns.size > 0;
  }

  /** The element is on the page until `presence` aborts. */
  open(presence: AbortSignal): void {
    if (presence === this.#presence) return;
    this.#presence = presence;
    const signal = AbortSignal.any([presence, this.#lifetime.signal]);
    signal.addEventListener('abort', () => this.stop());
    this.transport.open?.({
      ...this.#client(signal),
      receive: (work) => this.#receive(work, signal),
    });
  }

  close(): void {
    this.#lifetime.abort();
    this.stop();
  }

  /** Aborts the turns that are under way or waiting. */
  stop(): void {
    for (const turn of this.#turns) turn.abort();
  }

  /** Forgets the conversation so far. */
  reset(): void {
    this.stop();
    this.faults.take();
  }

  /** One of this agent's surfaces. */
  surface(id: string): Surface | undefined {
    const surface = this.#engine.surfaces.get(id);
    return surface?.origin?.agent === this ? surface : undefined;
  }

  say(text: string, signal?: AbortSignal): Promise<void> {
    return this.#enqueue({text, reports: [], dataModel: this.#beginPersonsTurn()}, signal);
  }

  async send(message: JsonObject, reply: Reply): Promise<void> {
    const isAction = 'action' in reply;
    if (isAction) this.observer?.onAction(reply);
    else this.functionRounds.admit(this.#turns.size);
    await this.#enqueue({
      reports: [{message, reply}],
      dataModel: isAction ? this.#beginPersonsTurn() : {},
    });
  }

  report(message: JsonObject, reply: Reply): void {
    // What the page itself passed in is not the agent's fault.
    if (
      !this.#blamed &&
      !('error' in reply && this.surface(reply.error.surfaceId)?.origin === this.origin)
    )
      return;
    // What could not be read has no version, so it is reported in the one that this agent used last.
    const last =
      this.#blamed?.message instanceof Fault &&
      [...this.#engine.surfaces.values()].findLast(({id}) => this.surface(id));
    this.faults.hold(
      {message: last ? last.dialect.writeReply(reply, last.settings.version) : message, reply},
      this.#blamed?.message,
    );
    if (!this.#blamed) this.sendFaultsSoon();
  }

  /** Faults that are reported during `work` are those of a message from this agent. */
  blame(message: unknown, work: () => void): void {
    this.#blamed = {message};
    try {
      work();
    } finally {
      this.#blamed = undefined;
    }
  }

  /** Waits a task, for the faults that show while drawing. While a turn is open they wait for its end. */
  sendFaultsSoon(): void {
    setTimeout(() => {
      if (this.isBusy) return;
      const reports = this.faults.take().slice(-MOST_ERRORS_PER_TURN);
      if (
        !reports.length ||
        this.#errorTurns >= MOST_ERROR_TURNS ||
        this.#presence?.aborted ||
        this.#lifetime.signal.aborted
      )
        return;
      this.#errorTurns++;
      this.#enqueue({reports, dataModel: {}}).catch((error: unknown) => {
        if (isAbort(error) || isAbort((error as Error | undefined)?.cause)) return;
        this.host.withEngine((engine) =>
          engine.report({
            code: 'SEND_FAILED',
            surfaceId: '',
            path: '',
            message: `An error report was not sent: ${causeOf(error)}`,
          }),
        );
      });
    });
  }

  get #engine(): Engine {
    return this.host.withEngine((engine) => engine);
  }

  /** Gives the data models that go with it. */
  #beginPersonsTurn(): JsonObject {
    const dataModel = this.#engine.clientDataModel(this);
    for (const {id, settings, data} of this.#engine.surfaces.values())
      if (settings.sendDataModel && this.surface(id)) data.markSent([[]]);
    this.#errorTurns = 0;
    this.functionRounds.reset();
    return dataModel;
  }

  async #enqueue(
    {text, reports, dataModel}: {text?: string; reports: Report[]; dataModel: JsonObject},
    callers?: AbortSignal,
  ): Promise<void> {
    if (this.#lifetime.signal.aborted) throw new Error('Its transport is no longer in use.');
    const turn = new AbortController();
    const signal = callers ? AbortSignal.any([turn.signal, callers]) : turn.signal;
    const before = this.#queue;
    let release!: () => void;
    this.#queue = new Promise<void>((resolve) => (release = resolve)).then(() => before);
    this.#turns.add(turn);
    this.observer?.onChange();
    try {
      await untilAborted(() => before, signal).catch((cause: unknown) => {
        throw new Error('It was stopped while it waited for its turn.', {cause});
      });
      const content = {
        text,
        messages: reports.map(({message}) => message),
        replies: reports.map(({reply}) => reply),
        dataModel,
      };
      await this.#receive(
        (inbox) => this.transport.send({...this.#client(signal), ...content, release}, inbox),
        signal,
        content.replies,
      );
    } finally {
      release();
      this.#turns.delete(turn);
      this.observer?.onChange();
    }
  }

  /** A turn that was answered in part has been sent, so it must not be offered for a retry as if it had not. */
  async #receive(
    work: (inbox: Inbox) => Promise<void>,
    signal: AbortSignal,
    sent?: readonly Reply[],
  ): Promise<void> {
    const isUnasked = !sent;
    const answer = new Answer(
      this,
      signal,
      sent?.some((reply) => !('action' in reply || 'error' in reply)) ?? false,
    );
    try {
      await untilAborted(async () => work(answer.inbox), signal);
      answer.end();
    } catch (error) {
      const isStopped = signal.aborted || isAbort(error);
      // The agent had no chance to put these right.
      if (answer.hasBegun) this.faults.take();
      if (isStopped || !(answer.hasBegun || isUnasked)) {
        answer.abandon();
      } else {
        answer.fail(error, isUnasked ? 'Receiving from the agent failed' : 'The answer broke off');
        if (!isUnasked) this.observer?.onBrokenAnswer();
      }
      if (isUnasked || !answer.hasBegun) throw error;
    }
  }

  #client(signal: AbortSignal): Client {
    // An agent would pick a newer version although the page had nothing to draw it with.
    const spoken = this.isTextOnly
      ? []
      : dialects.filter((dialect) =>
          this.#engine.catalogs.some((catalog) => dialect.catalogIds(catalog).length),
        );
    const versions = spoken
      .flatMap((dialect) => dialect.versions)
      .map((version) => version.replace(/^v?/, 'v'))
      .sort()
      .reverse();
    return {
      signal,
      versions,
      limits: this.#engine.limits,
      hasSurface: (id) => Boolean(this.surface(id)),
      capabilities: ({version, inlineExcept} = {}) =>
        capabilitiesOf(
          this.#engine,
          version ? [version] : spoken.map((dialect) => dialect.versions[0]),
          inlineExcept,
        ),
    };
  }
}

export const isAbort = (error: unknown): boolean =>
  error instanceof Error && error.name === 'AbortError';

/** Makes the `transport` property of elements work. */
export function enableTransports(): void {
  features.connect = (host, transport) => new Connection(host, transport);
}
