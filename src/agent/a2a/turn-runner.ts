import type {Catalog} from '../../catalog/catalog.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {DEFAULT_TRIES, type Generated, type GenerateOptions, generateUi} from '../generate.js';
import type {HistoryEntry} from '../model.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import {describeAction} from '../prompt/describe-action.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {secretsSentTo} from '../secrets/find-secrets.js';
import {maskParts} from '../secrets/mask-parts.js';
import {Mask} from '../secrets/mask.js';
import {withTurnSecrets} from '../secrets/turn-secrets.js';
import {storeKey} from '../store/store.js';
import {surfaceIdsIn} from './client-report.js';
import type {Conversation} from './conversation.js';
import {refusalOf} from './endings.js';
import {sayingsFor} from './sayings.js';
import type {AgentTurn, ExecutorOptions} from './executor-options.js';
import {catalogsInUse} from './negotiate.js';
import {assertValid, partsForClient} from './outgoing-parts.js';
import {type IncomingTurn, readAliasedTurn, type TurnReading} from './read-turn.js';
import type {StoredAnswer} from './receipt.js';
import {logsBySurface} from './surface-log.js';
import {type Aliases, newPageId, pageIdOf, partsForPage} from './surface-names.js';
import {hasFile, type RequestContext} from './wire.js';

export interface TurnAnswer {
  /** As the client gets them. */
  readonly parts: Part[];
  readonly stored: StoredAnswer;
  /** Those that this answer adds. */
  readonly aliases: Aliases;
}

type TurnControls = Pick<AgentTurn, 'signal' | 'allowRetry'>;

/** A request and its answer. */
const EXCHANGE_LENGTH = 2;

function nothingGenerated(history: HistoryEntry[]): Generated {
  return {parts: [], text: '', messages: [], fellBack: true, modelCalls: 0, rejected: [], history};
}

/** Reads one message from a client, and has `respond` answer it. It changes no conversation. */
export class TurnRunner {
  readonly incoming: IncomingTurn;
  readonly #reading: TurnReading;
  readonly #request: RequestContext;
  readonly #conversation: Conversation;
  readonly #options: ExecutorOptions;
  readonly #catalogs: readonly Catalog[];
  /** What the person said and did, in words for a model. It is empty if they did neither. */
  readonly #prompt: string;
  readonly #secrets: readonly string[];
  /** The last request and answer, if `respond` had a model write one. */
  #generatedExchange: HistoryEntry[] | undefined;

  constructor(request: RequestContext, conversation: Conversation, options: ExecutorOptions) {
    const {sent, aliases} = conversation;
    this.#reading = readAliasedTurn(request.userMessage, {...options, sent, aliases});
    const incoming = this.#reading.turn;
    this.incoming = incoming;
    this.#request = request;
    this.#conversation = conversation;
    this.#options = options;
    this.#catalogs = catalogsInUse(options, incoming);
    this.#prompt = paragraphs([incoming.text, ...incoming.actions.map(describeAction)]);
    this.#secrets = incoming.actions.flatMap(({secrets = []}) => secrets);
  }

  get lostIds(): readonly string[] {
    return this.#reading.lostIds;
  }

  get needsAnswer(): boolean {
    if (this.#prompt || hasFile(this.#request.userMessage)) return true;
    const {clientErrors, refused} = this.incoming;
    return clientErrors.length > 0 && !refused.length;
  }

  /** The message only reports faults in the last answer. */
  get isRejection(): boolean {
    return !this.#prompt && this.incoming.clientErrors.length > 0;
  }

  /** It is the same for the same presses. An obscured value could be guessed from one. */
  digestActions(): string | undefined {
    const {actions, text} = this.incoming;
    if (!actions.length || this.#secrets.length) return undefined;
    const presses = actions.map((action) => [
      action.surfaceId,
      action.sourceComponentId,
      action.name,
      action.context,
    ]);
    return storeKey('actions', [text, presses, this.#reading.dataModels]);
  }

  /** Throws if `respond` does, or if its answer cannot be sent. */
  async answer(controls: TurnControls): Promise<TurnAnswer> {
    const {incoming} = this;
    const {sent, aliases: knownAliases} = this.#conversation;
    const turn: AgentTurn = {
      ...incoming,
      ...controls,
      messageId: this.#request.userMessage.messageId,
      request: this.#request,
      generate: (options) => this.#generate(options, controls.signal),
    };
    const answer = await withTurnSecrets(this.#secrets, () => this.#options.respond(turn));
    const given = partsForClient(answer, incoming);
    assertValid(given, {catalogs: this.#catalogs, sent});

    const parts = [...refusalOf(incoming.refused, sayingsFor(this.#request.userMessage)), ...given];
    const aliases = this.#aliasesFor(parts);
    return {
      parts: partsForPage(parts, [...aliases, ...knownAliases]),
      stored: this.#maskAnswer({parts, exchange: this.#exchangeWith(given)}),
      aliases,
    };
  }

  /** New ids for the surfaces that would take the place of lost ones. */
  #aliasesFor(parts: readonly Part[]): Aliases {
    const {sent, aliases, lostIds} = this.#conversation;
    const known = logsBySurface(sent);
    const onPage = new Set([...surfaceIdsIn(this.#request.userMessage), ...lostIds]);
    const ids = [...new Set(messagesOf(parts).map(surfaceIdOf))];
    const clashing = ids.filter((id) => !known.has(id) && onPage.has(pageIdOf(id, aliases)));
    return clashing.map((id) => [id, newPageId(id)]);
  }

  #maskAnswer({parts, exchange}: StoredAnswer): StoredAnswer {
    const messages = messagesOf(parts);
    const sent = [...this.#conversation.sent, ...messages];
    const prefilled = messages.length ? secretsSentTo({catalogs: this.#catalogs, sent}) : [];
    const mask = new Mask([...this.#secrets, ...prefilled]);
    return {
      parts: maskParts(parts, mask, sent),
      exchange: exchange.map((entry) => ({...entry, content: mask.text(entry.content)})),
    };
  }

  async #generate(
    options: Omit<GenerateOptions, 'catalog'>,
    signal: AbortSignal,
  ): Promise<Generated> {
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

    const generated = await withTurnSecrets(this.#secrets, () =>
      generateUi({
        prompt: this.#prompt,
        history,
        sent,
        clientErrors,
        ...options,
        signal: options.signal ? AbortSignal.any([signal, options.signal]) : signal,
        catalog: this.incoming.catalog,
        catalogs: this.#catalogs,
        tries: Math.max(triesLeft, 0),
      }),
    );
    this.#generatedExchange = generated.history.slice(-EXCHANGE_LENGTH);
    return generated;
  }

  /** An answer that no model wrote is also kept, so that a model knows of it later. */
  #exchangeWith(parts: readonly Part[]): HistoryEntry[] {
    if (this.#generatedExchange) return this.#generatedExchange;
    if (!this.#prompt) return [];
    return [
      {role: 'user', content: this.#prompt},
      {role: 'assistant', content: textOf(parts) || '(a UI)'},
    ];
  }
}
