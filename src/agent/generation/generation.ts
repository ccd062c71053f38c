import {surfaceIdOf} from '../../protocol/envelope.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import type {Message} from '../../protocol/messages.js';
import {isObject} from '../../util/json.js';
import type {HistoryEntry} from '../model.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import type {Problem} from '../problems.js';
import {catalogPrompt} from '../prompt/catalog-prompt.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {secretsSentTo} from '../secrets/find-secrets.js';
import {Mask} from '../secrets/mask.js';
import {turnSecrets} from '../secrets/turn-secrets.js';
import {apology} from './apology.js';
import type {TextSink} from './bare-thoughts.js';
import {Draft, proseOf} from './draft.js';
import {
  lastExchange,
  maskHistory,
  takenByEarlierBlocks,
  toolStepsIn,
  turnOfModel,
} from './history.js';
import {callModel, type ModelRequest, type Relay} from './model-call.js';
import {DEFAULT_TRIES, type Generated, type GenerateOptions} from './options.js';
import {
  describeEarlierCalls,
  describeLostResults,
  describeSurfaces,
  GO_ON,
  historyToAnswer,
  repairRequest,
  TEXT_ONLY,
  withNotes,
} from './requests.js';
import {lostResultsIn} from './review.js';
import {ToolLog, type ToolMemory} from './tool-log.js';

export interface GenerationHooks {
  /** Gets the answer as it is written. */
  readonly onPart?: (part: Part) => void;
  readonly toolMemory?: ToolMemory;
  /** Something may have been done for this message before the model was asked. */
  readonly mayHaveActed?: boolean;
  /** The ids of surfaces that the client lacks, and may yet get. */
  readonly reservedIds?: ReadonlySet<string>;
  /** The client is known to be this package. */
  readonly isOwnClient?: boolean;
  /** For the first call. Its client may run tools itself. */
  readonly relay?: Relay;
}

const CUT_OFF = {message: 'The answer was cut off. Write what is missing, in fewer words.'};
const EMPTY = {message: 'The answer is empty.'};

/** Hides every obscured value that can be known here. */
function maskFor({actions = [], sent, catalog, catalogs = []}: GenerateOptions): Mask {
  const entered = actions.flatMap(({secrets = []}) => secrets);
  const known = catalog ? [catalog, ...catalogs] : catalogs;
  const prefilled = sent ? secretsSentTo({sent, catalogs: known.length ? known : undefined}) : [];
  return new Mask([...turnSecrets(), ...entered, ...prefilled]);
}

/** The model calls of one answer: the first, with its tools, then any repairs. */
export class Generation {
  readonly #options: GenerateOptions;
  readonly #isWhole: boolean;
  readonly #relay: Relay | undefined;
  readonly #hadActed: boolean;
  readonly #tries: number;
  readonly #mask: Mask;
  readonly #tools: ToolLog;
  readonly #draft: Draft;
  readonly #showsUi: boolean;
  readonly #rules: string;
  readonly #history: HistoryEntry[];
  readonly #notes: string;
  readonly #rejected: Problem[][] = [];
  #toolSteps: HistoryEntry[] = [];
  #modelCalls = 0;
  #finishReason = 'stop';

  constructor(options: GenerateOptions, hooks: GenerationHooks = {}) {
    const {onPart, toolMemory, reservedIds, isOwnClient = false} = hooks;
    const {tries = DEFAULT_TRIES, catalogs = [], clientErrors = []} = options;
    if (!Number.isInteger(tries) || tries < 0) {
      throw new TypeError('"tries" must be a whole number, at least 0.');
    }
    const catalog = tries > 0 ? options.catalog : undefined;
    this.#options = options;
    this.#isWhole = !onPart;
    this.#relay = hooks.relay;
    this.#tries = tries;
    this.#mask = maskFor(options);
    this.#tools = new ToolLog({...options, catalog}, this.#mask, toolMemory);
    this.#showsUi = Boolean(catalog);
    this.#rules = catalog ? catalogPrompt(catalog) : TEXT_ONLY;
    this.#history = historyToAnswer(options);
    const hasCalled = lastExchange(this.#history).some(({role}) => role === 'tool');
    this.#hadActed = Boolean(hooks.mayHaveActed || options.actions?.length) || hasCalled;

    // Nobody knows how much of a rejected surface the client has, so it is written afresh.
    const rejectedIds = new Set(clientErrors.map(({surfaceId}) => surfaceId));
    const sent = readInput(options.sent ?? [], DEFAULT_LIMITS).filter(
      (message) => isObject(message) && !rejectedIds.has(surfaceIdOf(message)),
    ) as Message[];
    const isTaken = options.sent
      ? (id: string) => reservedIds?.has(id) === true
      : takenByEarlierBlocks(this.#history);
    const audience = catalog && {catalog, catalogs, sent, isOwnClient, isTaken};
    this.#draft = new Draft({audience, data: this.#tools.data, rejectedIds, onPart});
    this.#notes = paragraphs([
      catalog && describeSurfaces(sent, this.#history, this.#mask),
      catalog && describeLostResults(this.#tools.lostNames),
      ...this.#tools.describeGiven(),
      describeEarlierCalls(toolMemory?.earlier ?? []),
    ]);
  }

  async run(): Promise<Generated> {
    try {
      return this.#result(await this.#answer());
    } catch (error) {
      this.#draft.withdraw();
      throw error;
    }
  }

  get #isCutOff(): boolean {
    return this.#finishReason === 'length';
  }

  /** Asking again would meet the same filter. */
  get #isFiltered(): boolean {
    return this.#finishReason === 'content-filter';
  }

  /** The answer ends in a tool call, which the client shows, runs or asks about. */
  get #hasShownCall(): boolean {
    return (
      this.#relay !== undefined && this.#finishReason === 'tool-calls' && !this.#rejected.length
    );
  }

  get #mayTryAgain(): boolean {
    return this.#rejected.length < this.#tries && !this.#isFiltered;
  }

  get #apology(): string {
    const mayHaveActed = this.#hadActed || this.#tools.hasRun || this.#toolSteps.length > 0;
    return apology(this.#options.language ?? '', mayHaveActed);
  }

  /** Tells whether it had to fall back to text. */
  async #answer(): Promise<boolean> {
    const {catalog, fallback} = this.#options;
    const hasNoTry = Boolean(catalog) && !this.#showsUi;
    if (hasNoTry && fallback !== undefined) return this.#fallBack();
    await this.#write();
    if (!(await this.#repair())) return this.#fallBack();
    this.#draft.finish();
    return hasNoTry;
  }

  /** The only call in which tools can run. An answer that is cut off is carried on. */
  async #write(): Promise<void> {
    const draft = this.#draft;
    const entries = await this.#call([], {
      tools: this.#tools.running(),
      mayCallTools: true,
      relay: this.#relay,
      onText: (text) => draft.write(text),
      onThoughts: (length) => draft.unwrite(length),
    });
    this.#toolSteps = toolStepsIn(entries);
    while (this.#isCutOff && draft.written.trim() && this.#rejected.length + 1 < this.#tries) {
      const faults = draft.faultsOfCut;
      const problems = [...faults, CUT_OFF];
      this.#rejected.push(problems);
      const request = faults.length ? repairRequest(problems, draft.takesCorrections) : GO_ON;
      const reply = await this.#followUp(draft.written, request);
      if (this.#isFiltered) break;
      if (draft.extend(reply)) continue;
      draft.end(true);
      draft.mend(reply, this.#isCutOff);
      return;
    }
    draft.end(this.#isCutOff);
  }

  /** Tells whether the answer can be used in the end. */
  async #repair(): Promise<boolean> {
    const draft = this.#draft;
    while (!this.#isFiltered) {
      const problems = this.#problems();
      if (!problems.length) return true;
      this.#rejected.push(problems);
      if (!this.#mayTryAgain) break;
      const request = repairRequest(problems, draft.takesCorrections);
      const reply = await this.#followUp(draft.source, request);
      if (!this.#isFiltered) draft.mend(reply, this.#isCutOff);
    }
    return false;
  }

  #problems(): Problem[] {
    const {faults, parts, source, isSilent} = this.#draft;
    if (this.#isCutOff) return [...faults, CUT_OFF];
    if (faults.length) return faults;
    if (!parts.length || isSilent) return this.#hasShownCall ? [] : [EMPTY];
    if (!this.#showsUi) return [];
    const messages = messagesOf(parts);
    const lost = lostResultsIn(source, messages, this.#tools.lostNames);
    if (lost.length) return lost;
    return (this.#options.check?.(messages) ?? []).map((message) => ({message}));
  }

  async #fallBack(): Promise<true> {
    this.#draft.withdraw();
    this.#draft.addWords(this.#options.fallback ?? (await this.#askForWords()));
    this.#draft.finish();
    return true;
  }

  async #askForWords(): Promise<string> {
    if (this.#isFiltered || !this.#showsUi) return this.#apology;
    const reply = await this.#ask(turnOfModel(this.#toolSteps, '').slice(0, -1), TEXT_ONLY);
    const isWhole = !this.#isCutOff && !this.#isFiltered;
    return (isWhole && this.#draft.unsaid(proseOf(reply))) || this.#apology;
  }

  /** It has the system prompt and the tools of the first call, so a provider's cache serves it. */
  #followUp(answer: string, request: string): Promise<string> {
    const turn = turnOfModel(this.#toolSteps, answer);
    return this.#ask([...turn, {role: 'user', content: request}], this.#rules);
  }

  async #ask(entries: readonly HistoryEntry[], rules: string): Promise<string> {
    let reply = '';
    await this.#call(entries, {
      rules,
      tools: this.#tools.declared(),
      mayCallTools: false,
      onText(text) {
        reply += text;
      },
      onThoughts(length) {
        reply = reply.slice(0, -length);
      },
    });
    return reply;
  }

  /** `entries` follow the request that is being answered. */
  async #call(
    entries: readonly HistoryEntry[],
    request: Pick<ModelRequest, 'tools' | 'mayCallTools' | 'relay' | keyof TextSink> & {
      rules?: string;
    },
  ): Promise<HistoryEntry[]> {
    const reply = await callModel(this.#options, {
      system: this.#options.system,
      rules: this.#rules,
      messages: [...withNotes(this.#history, this.#notes), ...entries],
      isWhole: this.#isWhole,
      mask: this.#mask,
      onStep: () => this.#modelCalls++,
      ...request,
    });
    this.#finishReason = reply.finishReason;
    return reply.entries;
  }

  #result(fellBack: boolean): Generated {
    const {parts, source, repairs} = this.#draft;
    const history = [...this.#history, ...turnOfModel(this.#toolSteps, source)];
    return {
      parts,
      text: textOf(parts),
      messages: messagesOf(parts),
      fellBack,
      modelCalls: this.#modelCalls,
      finishReason: this.#finishReason,
      rejected: this.#rejected,
      repairs,
      history: maskHistory(history, this.#mask),
      toolResults: this.#tools.results,
    };
  }
}
