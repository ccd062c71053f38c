import type {Agent, SubmittedAction} from '../../engine/channel.js';
import type {Submission} from '../../engine/sending/submission.js';
import type {Surface} from '../../engine/surface.js';
import {allDataIn} from '../../protocol/chat-parts.js';
import {NotSentError, type SendResult} from '../../protocol/outcome.js';
import {asNotSent} from '../../transports/endpoint.js';
import {isRefusal} from '../../transports/read-source.js';
import {TurnQueue} from '../../transports/turn-queue.js';
import {getOwn} from '../../util/json.js';
import {type ActionRecord, recordAction} from './action-record.js';
import {wordsOfAction} from './action-words.js';
import {isBusy, type SdkChat} from './sdk-chat.js';

/** The chat, as its agent sees it. */
export interface AgentHost {
  readonly chat: SdkChat;
  readonly language: string | undefined;
  readonly surfaces: ReadonlyMap<string, Surface>;
  /** The last answer was ended by Stop. */
  readonly wasStopped: boolean;
  /** Resolves at the next look at the chat that finds it idle. */
  idle(): Promise<void>;
  /** What the messages say of the last try at an action. */
  resultOf(id: string): SendResult | undefined;
}

/** Sends each action as the next turn of a chat. */
export class ChatAgent implements Agent {
  /** The ids of the actions that are waiting or under way. */
  readonly sending = new Set<string>();
  readonly #host: AgentHost;
  readonly #queue = new TurnQueue(() => {});
  /** A retry sends what the first try did. */
  readonly #records = new WeakMap<Submission, ActionRecord>();

  constructor(host: AgentHost) {
    this.#host = host;
  }

  async submit({id, action}: SubmittedAction): Promise<SendResult> {
    const {surfaces, language} = this.#host;
    const surface = surfaces.get(action.surfaceId);
    const submission = surface?.submissions.all.find((each) => each.id === id);
    if (!surface || !submission) return {outcome: 'notSent', cause: asNotSent('Its card is gone.')};
    const record = this.#records.get(submission) ?? recordAction(surface, submission);
    this.#records.set(submission, record);
    const words = wordsOfAction(surface, submission, language);
    this.sending.add(id);
    try {
      return await this.#inTurn(() => this.#send(record, submission, words));
    } catch (cause) {
      // The app's own callbacks run inside the SDK's calls, and may throw.
      return {outcome: 'noAnswer', cause};
    } finally {
      this.sending.delete(id);
    }
  }

  async send(): Promise<void> {
    throw new NotSentError('An AI SDK chat carries actions, and no function calls.');
  }

  /** Sends words as if the person had typed them. */
  async say(text: string): Promise<void> {
    await this.#inTurn(async () => {
      await this.#host.chat.sendMessage({text} as never, {body: {}});
      await this.#host.idle();
      return {outcome: 'answered'};
    });
  }

  #inTurn(send: () => Promise<SendResult>): Promise<SendResult> {
    const host = this.#host;
    const isWaiting = this.#queue.size > 0 || isBusy(host.chat);
    return this.#queue.add(async () => {
      if (isWaiting) await host.idle();
      if (!isWaiting || !host.wasStopped) return send();
      const cause = new NotSentError('It was stopped while it waited for its turn.');
      return {outcome: 'notSent', isStopped: true, cause};
    });
  }

  async #send(record: ActionRecord, {values}: Submission, text: string): Promise<SendResult> {
    const host = this.#host;
    const {chat, language} = host;
    const wasOffline = !navigator.onLine;
    // The SDK keeps no copy of a request's body, so an obscured value is in no message.
    const body = record.lacksSecrets ? {obscured: {[record.id]: values}} : {};
    const last = chat.messages.findLast(({role}) => role === 'user');
    if (last && allDataIn(last, 'data-a2ui-action').at(0)?.id === record.id) {
      await chat.regenerate({messageId: last.id, body});
    } else {
      const data = {...record, language, follows: chat.messages.at(-1)?.id};
      const parts = [
        {type: 'text', text},
        {type: 'data-a2ui-action', data},
      ];
      await chat.sendMessage({role: 'user', parts} as never, {body});
    }
    await host.idle();
    const result = host.resultOf(record.id) ?? {outcome: 'noAnswer', isStopped: true};
    const {error} = host.chat;
    if (!error || result.hasBegun || result.outcome === 'notSent') return result;
    // Only version 7 tells the status.
    const wasRefused = wasOffline || isRefusal(getOwn(error, 'statusCode') as number | undefined);
    return {outcome: wasRefused ? 'notSent' : 'noAnswer', cause: error};
  }
}
