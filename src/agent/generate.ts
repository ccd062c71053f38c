import type {Catalog} from '../catalog/catalog.js';
import type {A2uiError} from '../protocol/errors.js';
import type {Input, Message} from '../protocol/messages.js';
import type {ValidAction} from './actions/action-result.js';
import {askModel, type HistoryEntry, type ModelOptions} from './model.js';
import {messagesOf, type Part, textOf} from './parts.js';
import {describeProblems, type Problem} from './problems.js';
import {catalogPrompt} from './prompt/catalog-prompt.js';
import {describeAction} from './prompt/describe-action.js';
import {paragraphs} from './prompt/paragraphs.js';
import {readModelOutput} from './read-output.js';
import {reviewAnswer} from './review-answer.js';
import {secretsSentTo} from './secrets/find-secrets.js';
import {Mask} from './secrets/mask.js';
import {turnSecrets} from './secrets/turn-secrets.js';

export interface GenerateOptions extends ModelOptions {
  /** What the client renders. Without one, the answer is text. */
  catalog: Catalog | undefined;
  /** Your own instructions. The catalog's prompt is added to them. */
  system?: string;
  /** What the person said. */
  prompt?: string;
  /** What the person did, from `validateAction`. The model sees no obscured value of theirs. */
  actions?: readonly ValidAction[];
  /** The `history` of the last result. */
  history?: readonly HistoryEntry[];
  /** The messages that the client has had, so that the model can update those surfaces. */
  sent?: Input;
  /** The catalogs of the surfaces in `sent`, if they use others. */
  catalogs?: readonly Catalog[];
  /** What the client reported of the last answer. The model is asked to correct it. */
  clientErrors?: readonly A2uiError[];
  /** The most answers to validate before falling back to text. By default, 3. */
  tries?: number;
  /** The text to fall back to. Without it, the model is asked once more, for text alone. */
  fallback?: string;
  /** Your own rules, for an otherwise valid answer. Each sentence goes back to the model. */
  check?(messages: Message[]): readonly string[];
}

export interface Generated {
  /** Prose and valid messages, in order. */
  parts: Part[];
  text: string;
  messages: Message[];
  /** No try was valid, so there is only text. */
  fellBack: boolean;
  modelCalls: number;
  /** What was wrong with each answer that was not sent. */
  rejected: Problem[][];
  /** The conversation with this turn, but without its failed tries. */
  history: HistoryEntry[];
}

/** @internal */
export const DEFAULT_TRIES = 3;
const TEXT_ONLY =
  'This client shows only text. Answer in plain prose, with no JSON and no <a2ui-json> block, and ask in words for anything that you need.';
const APOLOGY = 'Sorry, that could not be shown. Please try again.';

function describeClientErrors(clientErrors: readonly A2uiError[]): string {
  if (!clientErrors.length) return '';
  return `The client rejected messages of your last answer, and did not apply them. Send them again, corrected. Its report, as data:\n${describeProblems(clientErrors)}`;
}

/** The history, ending in what the model is to answer now. */
function historyToAnswer({
  prompt,
  actions = [],
  history = [],
  clientErrors = [],
}: GenerateOptions): HistoryEntry[] {
  const request = paragraphs([
    describeClientErrors(clientErrors),
    prompt,
    ...actions.map(describeAction),
  ]);
  if (request) return [...history, {role: 'user', content: request}];
  if (history.at(-1)?.role === 'user') return [...history];
  throw new TypeError('There is nothing to answer: give a "prompt", or "clientErrors".');
}

/** A failed try, and the request to correct it. */
function correctionOf(output: string, problems: readonly Problem[]): HistoryEntry[] {
  const request = `None of that answer was sent. Write all of it again, with these faults corrected:\n${describeProblems(problems)}`;
  return [
    {role: 'assistant', content: output.trim() || '(nothing)'},
    {role: 'user', content: request},
  ];
}

/** Hides every obscured value that can be known here. */
function maskFor({actions = [], sent, catalog, catalogs = []}: GenerateOptions): Mask {
  const entered = actions.flatMap(({secrets = []}) => secrets);
  const known = catalog ? [catalog, ...catalogs] : catalogs;
  const prefilled = sent ? secretsSentTo({sent, catalogs: known.length ? known : undefined}) : [];
  return new Mask([...turnSecrets(), ...entered, ...prefilled]);
}

/** The model calls of one `generateUi`. */
class Generation {
  readonly #options: GenerateOptions;
  readonly #mask: Mask;
  readonly #history: HistoryEntry[];
  readonly #rejected: Problem[][] = [];
  #modelCalls = 0;

  constructor(options: GenerateOptions) {
    this.#options = options;
    this.#mask = maskFor(options);
    this.#history = this.#masked(historyToAnswer(options));
  }

  /** Gives undefined if no try is valid. */
  async askForUi(catalog: Catalog, tries: number): Promise<Generated | undefined> {
    const corrections: HistoryEntry[] = [];
    while (this.#rejected.length < tries) {
      const output = await this.#ask(catalogPrompt(catalog, {format: 'json'}), corrections);
      const {parts, problems} = reviewAnswer(output, {...this.#options, catalog});
      if (!problems.length) return this.#result(parts, output);
      this.#rejected.push(problems);
      corrections.push(...correctionOf(output, problems));
    }
    return undefined;
  }

  /** With `fixedText`, the model is not asked. */
  async answerInText(fixedText?: string): Promise<Generated> {
    const text = fixedText ?? (await this.#askForText());
    return this.#result(text ? [{text}] : [], text);
  }

  async #askForText(): Promise<string> {
    const {parts} = readModelOutput(await this.#ask(TEXT_ONLY));
    return textOf(parts) || APOLOGY;
  }

  #ask(instructions: string, corrections: readonly HistoryEntry[] = []): Promise<string> {
    this.#modelCalls++;
    const system = paragraphs([this.#mask.text(this.#options.system ?? ''), instructions]);
    return askModel(this.#options, system, [...this.#history, ...this.#masked(corrections)]);
  }

  #masked(entries: readonly HistoryEntry[]): HistoryEntry[] {
    return entries.map((entry) => ({...entry, content: this.#mask.text(entry.content)}));
  }

  /** `said` is the answer as the history keeps it. */
  #result(parts: Part[], said: string): Generated {
    return {
      parts,
      text: textOf(parts),
      messages: messagesOf(parts),
      fellBack: false,
      modelCalls: this.#modelCalls,
      rejected: this.#rejected,
      history: [...this.#history, {role: 'assistant', content: this.#mask.text(said)}],
    };
  }
}

/**
 * Asks a model for an answer, validates it, and sends the faults back until it is valid. Past
 * `tries`, the answer is text.
 */
export async function generateUi(options: GenerateOptions): Promise<Generated> {
  const {catalog, tries = DEFAULT_TRIES, fallback} = options;
  if (!Number.isInteger(tries) || tries < 0) {
    throw new TypeError('"tries" must be a whole number, at least 0.');
  }
  const generation = new Generation(options);
  if (!catalog) return generation.answerInText();
  const valid = await generation.askForUi(catalog, tries);
  if (valid) return valid;
  const inText = await generation.answerInText(fallback);
  return {...inText, fellBack: true};
}
