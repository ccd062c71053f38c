import {randomUUID} from 'node:crypto';
import {MINUTE, SECOND} from '../../util/dates/units.js';
import type {JsonObject} from '../../util/json.js';
import type {CheckedStore} from '../store/checked-store.js';
import {
  type Conversation,
  keepToolResults,
  markMissed,
  markSent,
  toConversation,
} from './conversation.js';
import type {Ending} from './endings.js';
import {isUnderWay, type Receipt, type StoredAnswer} from './receipt.js';
import type {Aliases} from './surface-names.js';

/** An answer, and what it adds to its conversation. */
export interface RunAnswer {
  readonly answer: StoredAnswer;
  readonly aliases: Aliases;
  readonly toolResults: JsonObject;
}

/** What a call of `respond` came to. */
export type RunResult =
  | ({readonly kind: 'answered'} & RunAnswer)
  | {readonly kind: 'failed'}
  | {readonly kind: 'nothing-done'};

interface Progress extends Required<Pick<Receipt, 'undo' | 'toolCalls'>> {
  /** What `respond` has given a model in place of the person's own words. */
  readonly prompt: string | undefined;
}

export interface RunContext {
  readonly store: CheckedStore;
  /** The key of the conversation. */
  readonly key: string;
  readonly messageId: string;
  /** Aborts when the client has gone. */
  readonly signal: AbortSignal;
  onError(error: unknown): void;
}

const PULSE_INTERVAL = 1.5 * SECOND;
/** A run whose pulse stands still for this long is taken to have died with its server. */
export const LONGEST_SILENCE = 4 * PULSE_INTERVAL;
const LONGEST_OUTAGE = 10 * MINUTE;

/**
 * One call of `respond`, from the server's side. It keeps the call's receipt up to date, and goes
 * on trying while the store is down.
 */
export class Run {
  readonly id = randomUUID();
  readonly context: RunContext;
  /** Resolves when the result is stored, or has been given up. */
  readonly closed: Promise<void>;
  /** What a repeat is told while the result is not in the store. */
  ending: Ending | undefined;
  /** What a later try must know of this one. It is asked each time that the receipt is saved. */
  progress: (() => Progress) | undefined;
  #close = (): void => {};
  #result: RunResult | undefined;
  #allowsRetry = false;
  #giveUpAt = Infinity;
  #timer: NodeJS.Timeout | undefined;
  #isPulsing = false;
  #hasReported = false;

  constructor(context: RunContext) {
    this.context = context;
    this.closed = new Promise((resolve) => {
      this.#close = resolve;
    });
  }

  get hasEnded(): boolean {
    return this.#result !== undefined;
  }

  get allowsRetry(): boolean {
    return this.#allowsRetry;
  }

  start(): void {
    this.#timer = setInterval(() => this.#pulse(), PULSE_INTERVAL).unref();
    this.context.signal.addEventListener('abort', () => this.trySave());
    void this.closed.then(() => clearInterval(this.#timer));
  }

  allowRetry(): Promise<void> {
    this.#allowsRetry = true;
    return this.trySave();
  }

  end(result: RunResult): void {
    this.#result = result;
    this.#giveUpAt = Date.now() + LONGEST_OUTAGE;
  }

  /** Rejects if the store fails. */
  async save(): Promise<void> {
    const {store, key} = this.context;
    const isLast = this.hasEnded;
    await store.update(key, (stored) => {
      const conversation = toConversation(stored);
      const receipt = conversation.receipts.find(({runId}) => runId === this.id);
      if (receipt) this.#updateReceipt(conversation, receipt);
      return {value: receipt && conversation, result: undefined};
    });
    if (isLast) this.#close();
  }

  /** One outage is reported once. */
  async trySave(): Promise<void> {
    try {
      await this.save();
    } catch (error) {
      if (!this.#hasReported) this.context.onError(error);
      this.#hasReported = true;
    }
  }

  async #pulse(): Promise<void> {
    if (Date.now() > this.#giveUpAt) this.#close();
    if (this.#isPulsing) return;
    this.#isPulsing = true;
    await this.trySave();
    this.#isPulsing = false;
  }

  #noteProgress(receipt: Receipt): void {
    if (!this.progress) return;
    const {undo, toolCalls, prompt} = this.progress();
    // Once its client has gone, a later turn may have taken the undo over.
    if (undo.length && receipt.state === 'running') receipt.undo = undo;
    receipt.toolCalls = toolCalls;
    if (receipt.request && prompt !== undefined) receipt.request.prompt = prompt;
  }

  /** It may be applied twice, since a write that seemed to fail may have landed. */
  #updateReceipt(conversation: Conversation, receipt: Receipt): void {
    receipt.pulse++;
    receipt.allowsRetry ||= this.#allowsRetry;
    // A run that was taken for dead may still bring its answer.
    const isOpen = isUnderWay(receipt) || receipt.state === 'failed';
    if (isOpen) this.#noteProgress(receipt);
    if (isOpen && this.#result) applyResult(conversation, receipt, this.#result);
    // Once a repeat has been given the answer, it no longer matters that the first client went.
    if (isOpen && this.context.signal.aborted) markMissed(conversation, receipt);
  }
}

function applyResult(conversation: Conversation, receipt: Receipt, result: RunResult): void {
  if (result.kind === 'nothing-done') {
    receipt.state = 'failed';
    receipt.allowsRetry = true;
    if (!receipt.toolCalls?.length) delete receipt.request;
    // The receipt is needed only for what a later try must know.
    if (receipt.undo || receipt.toolCalls?.length) return;
    conversation.receipts = conversation.receipts.filter((each) => each !== receipt);
  } else if (result.kind === 'failed') {
    receipt.state = 'failed';
  } else {
    receipt.answer = result.answer;
    if (receipt.state === 'running') keepToolResults(conversation, result.toolResults);
    conversation.aliases = [...new Map([...conversation.aliases, ...result.aliases])];
    if (receipt.state === 'running') markSent(conversation, receipt);
    else receipt.state = 'undelivered';
  }
}
