import type {JsonObject} from '../../util/json.js';
import {Generation} from '../generation/generation.js';
import {lastExchange, maskHistory} from '../generation/history.js';
import {DEFAULT_TRIES, type Generated} from '../generation/options.js';
import type {HistoryEntry} from '../model.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import {secretsSentTo} from '../secrets/find-secrets.js';
import {maskParts} from '../secrets/mask-parts.js';
import {Mask} from '../secrets/mask.js';
import {withTurnSecrets} from '../secrets/turn-secrets.js';
import type {Permit} from './admission.js';
import type {AgentOptions, Turn, TurnGenerateOptions} from './agent-options.js';
import {isFromOwnClient, languageIn, surfaceIdsIn} from './client-report.js';
import {undeliveredIds} from './conversation.js';
import {refusalOf} from './endings.js';
import type {Run, RunAnswer} from './run.js';
import {sayingsFor} from './sayings.js';
import {TurnOutput} from './turn-output.js';
import type {LiveReply, TurnRequest} from './turn-request.js';
import {TurnToolCalls} from './turn-tool-calls.js';
import {recollect} from './unanswered.js';

function nothingGenerated(history: HistoryEntry[], toolResults: JsonObject): Generated {
  const answer = {parts: [], text: '', messages: [], rejected: [], repairs: []};
  return {...answer, fellBack: true, modelCalls: 0, finishReason: 'stop', history, toolResults};
}

/** Has `respond` answer one message. It changes no conversation. */
export class TurnRunner<Original> {
  readonly output: TurnOutput;
  readonly #request: TurnRequest<Original>;
  readonly #permit: Permit;
  readonly #run: Run;
  readonly #preface: Part[];
  readonly #toolCalls: TurnToolCalls;
  /** Stops a model that is still writing when `respond` has failed. */
  readonly #stopper = new AbortController();
  /** What `respond` has asked to send ahead, and has not gone yet. It goes in that order. */
  readonly #sendings = new Set<Promise<unknown>>();
  #hasSentAhead = false;
  #returned: unknown;
  readonly #history: HistoryEntry[];
  #toolResults: JsonObject;
  /** What `respond` has last given a model in place of the person's own words. */
  #ownPrompt: string | undefined;
  /** The requests and answers of a model that were sent ahead, and the last one that was not. */
  readonly #sentExchange: HistoryEntry[] = [];
  #heldExchange: HistoryEntry[] = [];

  constructor(request: TurnRequest<Original>, permit: Permit, run: Run, live?: LiveReply) {
    const {reading, conversation, cleanup, toolCalls} = permit;
    this.#request = request;
    this.#permit = permit;
    this.#run = run;
    this.#preface = refusalOf(reading.incoming.refused, sayingsFor(request.message));
    const mask = new Mask(reading.secrets);
    this.#toolCalls = new TurnToolCalls(toolCalls, run, mask, request.repeatsNoCall);
    const {history, toolResults} = recollect(conversation);
    this.#history = history;
    this.#toolResults = toolResults;
    this.output = new TurnOutput({
      conversation,
      negotiated: reading.incoming,
      catalogs: reading.catalogs,
      pageIds: surfaceIdsIn(request.message) ?? [],
      surfaceSuffix: request.surfaceSuffix,
      cleanup,
      preface: this.#preface,
      live: live?.keepsCopy && reading.secrets.length ? undefined : live,
      onSurface: () => run.trySave(),
    });
    run.progress = () => ({
      undo: this.output.undo,
      toolCalls: this.#toolCalls.all,
      prompt: this.#ownPrompt,
    });
  }

  /** Throws if `respond` does, or if its answer cannot be sent. */
  async answer(options: AgentOptions<Original>): Promise<RunAnswer> {
    try {
      const {secrets} = this.#permit.reading;
      const returned = withTurnSecrets(secrets, () => options.respond(this.#turn()));
      this.#returned = returned;
      const answer = await returned;
      await Promise.all(this.#sendings);
      if (answer === undefined && !this.#hasSentAhead) {
        throw new TypeError(
          '"respond" returned nothing and sent nothing. To say nothing, return [].',
        );
      }
      this.output.addRest(answer ?? []);
      const finished = this.#finished();
      const mustMask = this.#request.isAnswerCopied && secrets.length > 0;
      if (mustMask) this.output.replaceUnsent(finished.answer.parts);
      return finished;
    } catch (error) {
      this.#stopper.abort();
      await Promise.allSettled(this.#sendings);
      this.output.withdraw();
      throw error;
    }
  }

  #turn(): Turn<Original> {
    const {messageId, conversationId, user, original} = this.#request;
    return {
      ...this.#permit.reading.incoming,
      messageId,
      conversationId,
      user,
      request: original,
      signal: this.#run.context.signal,
      allowRetry: () => this.#run.allowRetry(),
      generate: (options) => {
        // Only if this promise is itself the answer can `respond` not change or drop its result.
        const result: Promise<Generated> = Promise.resolve().then(() =>
          this.#returned === result ? this.#stream(options) : this.#hold(options),
        );
        return result;
      },
      stream: (options) => this.#stream(options),
      send: (answer) =>
        this.#inOrder(() => {
          this.output.add(answer);
          this.output.flush();
        }),
    };
  }

  #inOrder<Result>(send: () => Result | Promise<Result>): Promise<Result> {
    this.#hasSentAhead = true;
    const sending = Promise.allSettled(this.#sendings).then(() => {
      if (this.#run.hasEnded) throw new Error('The turn has ended, so nothing more can be sent.');
      return send();
    });
    const forget = (): boolean => this.#sendings.delete(sending);
    this.#sendings.add(sending);
    sending.then(forget, forget);
    return sending;
  }

  async #hold(options: TurnGenerateOptions): Promise<Generated> {
    const generated = await this.#generate(options);
    if (generated) this.#heldExchange = lastExchange(generated.history);
    return generated ?? this.#nothing();
  }

  #stream(options: TurnGenerateOptions): Promise<Generated> {
    const {output} = this;
    return this.#inOrder(async () => {
      const onPart = output.isLive ? (part: Part) => output.writePiece(part) : undefined;
      const generated = await this.#generate(options, onPart);
      if (!generated) return this.#nothing();
      if (onPart) output.addWritten(generated);
      else output.add(generated);
      this.#sentExchange.push(...lastExchange(generated.history));
      this.#heldExchange = [];
      return generated;
    });
  }

  #nothing(): Generated {
    return nothingGenerated(this.#history, this.#toolResults);
  }

  /** Gives undefined if there is nothing for a model to answer. */
  async #generate(
    options: TurnGenerateOptions,
    onPart?: (part: Part) => void,
  ): Promise<Generated | undefined> {
    const {reading, conversation} = this.#permit;
    // No new answer can mend a fault of another kind.
    const clientErrors = reading.incoming.clientErrors.filter(
      ({code}) => code === 'VALIDATION_FAILED',
    );
    // At zero the answer is text. Below zero, that text has already been sent.
    const triesLeft = (options.tries ?? DEFAULT_TRIES) - conversation.rejections;
    const hasPrompt = Boolean(options.prompt ?? reading.prompt);
    const isBeyondMending = triesLeft < 0 || !clientErrors.length;
    if (!hasPrompt && isBeyondMending) return undefined;
    if ((options.prompt ?? this.#ownPrompt) !== undefined) {
      this.#ownPrompt = reading.mask(options.prompt ?? reading.prompt);
    }

    const signals = [this.#run.context.signal, this.#stopper.signal, options.signal ?? []].flat();
    const all = {
      prompt: reading.prompt,
      history: [...this.#history, ...this.#sentExchange],
      toolResults: this.#toolResults,
      sent: this.output.sent,
      clientErrors,
      language: languageIn(this.#request.message),
      ...options,
      signal: AbortSignal.any(signals),
      catalog: reading.incoming.catalog,
      catalogs: reading.catalogs,
      tries: Math.max(triesLeft, 0),
    };
    const hooks = {
      onPart,
      toolMemory: this.#toolCalls.newMemory(),
      mayHaveActed: reading.incoming.actions.length > 0 || this.#toolCalls.all.length > 0,
      reservedIds: undeliveredIds(conversation),
      isOwnClient: isFromOwnClient(this.#request.message),
      ...this.#request.hooks,
    };
    const generated = await withTurnSecrets(reading.secrets, () =>
      new Generation(all, hooks).run(),
    );
    this.#toolResults = generated.toolResults;
    return generated;
  }

  /** An answer that no model wrote is also kept, so that a model knows of it later. */
  #exchange(): HistoryEntry[] {
    const {prompt} = this.#permit.reading;
    const generated = [...this.#sentExchange, ...this.#heldExchange];
    if (generated.length || !prompt) return generated;
    return [
      {role: 'user', content: prompt},
      {role: 'assistant', content: textOf(this.output.given) || '(a UI)'},
    ];
  }

  /** The answer as it may be stored. */
  #finished(): RunAnswer {
    const {given, sent, aliases} = this.output;
    const {catalogs, secrets} = this.#permit.reading;
    const prefilled = messagesOf(given).length ? secretsSentTo({catalogs, sent}) : [];
    const mask = new Mask([...secrets, ...prefilled]);
    return {
      answer: {
        parts: maskParts([...this.#preface, ...given], mask, sent),
        exchange: maskHistory(this.#exchange(), mask),
      },
      aliases,
      toolResults: mask.json(this.#toolResults) as JsonObject,
    };
  }
}
