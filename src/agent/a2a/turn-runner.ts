import type {Catalog} from '../../catalog/catalog.js';
import type {A2uiAction} from '../../protocol/messages.js';
import {DEFAULT_TRIES, type Generated, type GenerateOptions, generateUi} from '../generate.js';
import type {HistoryEntry} from '../model.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import {asData} from '../prompt/as-data.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {compactLog, type Conversation, recentHistory} from './conversation.js';
import type {ExecutorOptions} from './executor-options.js';
import {catalogsInUse} from './negotiate.js';
import {assertValid, partsForClient, refusalOf} from './outgoing-parts.js';
import {type IncomingTurn, readTurn} from './read-turn.js';
import {hasFile, type RequestContext} from './wire.js';

/** A client that reports without end gets no more answers, whatever `respond` does. */
const MOST_REJECTIONS = 10;

function describeAction({name, surfaceId, context}: A2uiAction): string {
  return `The person raised this action, given as data: ${asData({name, surfaceId, context})}`;
}

function nothingGenerated(history: HistoryEntry[]): Generated {
  return {parts: [], text: '', messages: [], fellBack: true, modelCalls: 0, rejected: [], history};
}

/** Answers one message from a client, and brings its conversation up to date. */
export class TurnRunner {
  readonly incoming: IncomingTurn;
  readonly #request: RequestContext;
  readonly #conversation: Conversation;
  readonly #options: ExecutorOptions;
  readonly #catalogs: readonly Catalog[];
  /** What the person said and did, in words for a model. It is empty if they did neither. */
  readonly #prompt: string;
  /** The history of the last answer, if `respond` had a model write one. */
  #generatedHistory: HistoryEntry[] | undefined;

  constructor(request: RequestContext, conversation: Conversation, options: ExecutorOptions) {
    const incoming = readTurn(request.userMessage, {...options, sent: conversation.sent});
    this.incoming = incoming;
    this.#request = request;
    this.#conversation = conversation;
    this.#options = options;
    this.#catalogs = catalogsInUse(options, incoming);
    this.#prompt = paragraphs([incoming.text, ...incoming.actions.map(describeAction)]);
  }

  /** Throws if `respond` does, or if its answer cannot be sent. */
  async answer(): Promise<Part[]> {
    const {incoming} = this;
    const conversation = this.#conversation;
    const refusal = refusalOf(incoming.refused);
    if (!this.#needsAnswer()) return refusal;

    const isRejection = !this.#prompt && incoming.clientErrors.length > 0;
    conversation.rejections = isRejection ? conversation.rejections + 1 : 0;
    if (conversation.rejections > MOST_REJECTIONS) return [];

    const answer = await this.#options.respond({
      ...incoming,
      request: this.#request,
      generate: (options) => this.#generate(options),
    });
    const parts = partsForClient(answer, incoming);
    assertValid(parts, {catalogs: this.#catalogs, sent: conversation.sent});
    conversation.sent = compactLog([...conversation.sent, ...messagesOf(parts)], this.#catalogs);
    conversation.history = recentHistory(this.#generatedHistory ?? this.#historyWith(parts));
    return [...refusal, ...parts];
  }

  #needsAnswer(): boolean {
    if (this.#prompt || hasFile(this.#request.userMessage)) return true;
    const {clientErrors, refused} = this.incoming;
    return clientErrors.length > 0 && !refused.length;
  }

  async #generate(options: Omit<GenerateOptions, 'catalog'>): Promise<Generated> {
    const {history, sent, rejections} = this.#conversation;
    // No new answer can mend a fault of another kind.
    const clientErrors = this.incoming.clientErrors.filter(
      ({code}) => code === 'VALIDATION_FAILED',
    );
    // At zero the answer is text. Below zero, that text has already been sent.
    const triesLeft = (options.tries ?? DEFAULT_TRIES) - rejections;
    const hasPrompt = Boolean(options.prompt ?? this.#prompt);
    const isBeyondMending = triesLeft < 0 || !clientErrors.length;
    if (!hasPrompt && isBeyondMending) return nothingGenerated(history);

    const generated = await generateUi({
      prompt: this.#prompt,
      history,
      sent,
      clientErrors,
      ...options,
      catalog: this.incoming.catalog,
      catalogs: this.#catalogs,
      tries: Math.max(triesLeft, 0),
    });
    this.#generatedHistory = generated.history;
    return generated;
  }

  /** The history with an answer that no model wrote, so that a model knows of it later. */
  #historyWith(parts: readonly Part[]): HistoryEntry[] {
    const {history} = this.#conversation;
    if (!this.#prompt) return history;
    return [
      ...history,
      {role: 'user', content: this.#prompt},
      {role: 'assistant', content: textOf(parts) || '(a UI)'},
    ];
  }
}
