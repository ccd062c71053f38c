import {sayingThrough} from '../../elements/chat/saying.js';
import {Engine} from '../../engine/engine.js';
import type {Surface} from '../../engine/surface.js';
import {Fault, toError} from '../../protocol/errors.js';
import type {SendResult} from '../../protocol/outcome.js';
import {type ActionRecord, replayAction} from './action-record.js';
import {type AgentHost, ChatAgent} from './chat-agent.js';
import {DrawnSteps} from './drawn-steps.js';
import {isBusy, type SdkChat} from './sdk-chat.js';
import {type ChatTurn, resultOf, turnsOf} from './timeline.js';

/** An element that shows one of the chat's parts. */
export interface PartView {
  readonly locale: string;
  requestUpdate(): void;
}

/** A `Chat` has no way to subscribe, and Vue's and Angular's change their parts in place. */
const BUSY_INTERVAL_MS = 30;
const IDLE_INTERVAL_MS = 250;

/** React makes a new object at each render, and `sendMessage` is what they have in common. */
const sessions = new WeakMap<object, ChatSession>();

/** The surfaces of one chat. They outlive its elements, so typing survives any new render. */
export class ChatSession implements AgentHost {
  readonly engine = new Engine();
  readonly steps: DrawnSteps;
  readonly say = sayingThrough((text) => this.#agent.say(text));
  chat: SdkChat;
  readonly #agent = new ChatAgent(this);
  readonly #views = new Set<PartView>();
  readonly #shownKeys = new Set<string>();
  /** The actions in the messages, by id. Each says whether the SDK was last seen at work on it. */
  readonly #actions = new Map<string, {record: ActionRecord; isUnderWay: boolean}>();
  #turns: ChatTurn[] = [];
  #idleWaiters: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isLookScheduled = false;

  static of(chat: SdkChat): ChatSession {
    if (typeof chat.sendMessage !== 'function' || !Array.isArray(chat.messages)) {
      throw new TypeError('"chat" must be all that useChat() returns, or a Chat.');
    }
    const session = sessions.get(chat.sendMessage) ?? new ChatSession(chat);
    sessions.set(chat.sendMessage, session);
    session.chat = chat;
    session.#lookSoon();
    return session;
  }

  private constructor(chat: SdkChat) {
    this.chat = chat;
    this.steps = new DrawnSteps(this.engine.core, {agent: this.#agent});
  }

  get surfaces(): ReadonlyMap<string, Surface> {
    return this.engine.core.surfaces;
  }

  get language(): string | undefined {
    const [view] = this.#views;
    return view?.locale;
  }

  get wasStopped(): boolean {
    const last = this.#turns.at(-1);
    const isPlainRoute = this.#turns.some(({steps}) => steps.some(({isTool}) => isTool));
    const isCut = last !== undefined && resultOf(last, isPlainRoute).isStopped === true;
    return isCut && this.chat.status === 'ready';
  }

  join(view: PartView, key: string): void {
    if (this.#views.has(view) && this.#shownKeys.has(key)) return;
    this.#views.add(view);
    this.#shownKeys.add(key);
    this.#lookSoon();
  }

  leave(view: PartView): void {
    this.#views.delete(view);
    this.#lookSoon();
  }

  idle(): Promise<void> {
    return new Promise((resolve) => {
      // By then a framework has rendered what the SDK has just done.
      setTimeout(() => {
        this.#idleWaiters.push(resolve);
        this.#look();
      });
    });
  }

  resultOf(id: string): SendResult | undefined {
    const turn = this.#turns.findLast(({action}) => action?.id === id);
    return turn?.action && resultOf(turn, this.steps.isFromTool(turn.action.action.surfaceId));
  }

  #lookSoon(): void {
    if (this.#isLookScheduled) return;
    this.#isLookScheduled = true;
    queueMicrotask(() => {
      this.#isLookScheduled = false;
      this.#look();
    });
  }

  #look(): void {
    const isAtWork = isBusy(this.chat);
    clearTimeout(this.#timer);
    if (this.#views.size) {
      this.#timer = setTimeout(() => this.#look(), isAtWork ? BUSY_INTERVAL_MS : IDLE_INTERVAL_MS);
    }
    const turns = turnsOf(this.chat, this.#shownKeys);
    this.#turns = turns;
    let hasChanged = this.steps.keepOnly(turns.flatMap(({steps}) => steps));
    this.#forgetRemovedActions();
    for (const turn of turns) {
      const {action, steps} = turn;
      if (action && !this.#actions.has(action.id)) this.#meet(action);
      const isLastTry = action && turn === turns.findLast((each) => each.action?.id === action.id);
      const isUnderWay = isAtWork && turn === turns.at(-1);
      if (isLastTry && isUnderWay) this.#follow(action, true);
      for (const step of steps) hasChanged = this.steps.draw(step, action?.id) || hasChanged;
      if (isLastTry && !isUnderWay) this.#follow(action, false);
    }
    if (hasChanged) for (const view of this.#views) view.requestUpdate();
    if (!isAtWork) for (const resolve of this.#idleWaiters.splice(0)) resolve();
  }

  /** An action that this page did not raise is from a conversation that has been reopened. */
  #meet(record: ActionRecord): void {
    const surface = this.surfaces.get(record.action?.surfaceId);
    if (!surface) return;
    this.#actions.set(record.id, {record, isUnderWay: false});
    if (this.#agent.sending.has(record.id)) return;
    try {
      replayAction(surface, record);
      this.#follow(record, true);
    } catch (error) {
      const fault = error instanceof Fault ? error : 'A stored action is damaged.';
      this.engine.core.report(toError(fault, surface.id, 'VALIDATION_FAILED'));
    }
  }

  /** Keeps a button in step with a try that the agent is not waiting for, such as a `regenerate`. */
  #follow({id, action}: ActionRecord, isUnderWay: boolean): void {
    const known = this.#actions.get(id);
    if (!known || known.isUnderWay === isUnderWay || this.#agent.sending.has(id)) return;
    known.isUnderWay = isUnderWay;
    const submissions = this.surfaces.get(action?.surfaceId)?.submissions;
    const submission = submissions?.all.find((each) => each.id === id);
    if (!submissions || !submission) return;
    if (isUnderWay) submissions.start(submission, {takesNextWrite: false});
    else submissions.end(submission, this.resultOf(id)?.outcome ?? 'noAnswer');
  }

  #forgetRemovedActions(): void {
    const present = new Set(this.#turns.map(({action}) => action?.id));
    for (const [id, {record}] of this.#actions) {
      if (present.has(id)) continue;
      this.#actions.delete(id);
      const surface = this.surfaces.get(record.action?.surfaceId);
      const submission = surface?.submissions.all.find((each) => each.id === id);
      if (submission && !submission.isUnderWay) surface?.submissions.forget(submission);
      surface?.changed();
    }
  }
}
