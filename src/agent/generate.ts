import type {Catalog} from '../catalog/catalog.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import type {A2uiError} from '../protocol/errors.js';
import {getOwn, isObject} from '../util/json.js';
import type {Input, Message} from '../protocol/messages.js';
import {dialectV09} from '../protocol/v0-9/dialect.js';
import {deleteSurface} from './builders.js';
import {askModel, type ChatMessage, type ModelOptions} from './model.js';
import {messagesOf, type Part, textOf} from './parts.js';
import {asData} from './prompt/as-data.js';
import {catalogPrompt} from './prompt/catalog-prompt.js';
import {readModelOutput} from './read-output.js';
import {isError} from './validation/finding.js';
import {validateMessages} from './validation/validator.js';

export interface GenerateOptions extends ModelOptions {
  /** What the client renders. Without one, the answer is text. */
  catalog: Catalog | undefined;
  /** Your own instructions. The catalog's prompt is added to them. */
  system?: string;
  /** What the person said. */
  prompt?: string;
  /** The `history` of the last result. */
  history?: readonly ChatMessage[];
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
  /** Your own rules, for an answer that is otherwise valid. Each sentence goes back to the model. */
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
  history: ChatMessage[];
}

export type Problem = Partial<Pick<A2uiError, 'surfaceId' | 'path'>> & {
  message: string;
  index?: number;
};

export const DEFAULT_TRIES = 3;
const MOST_PROBLEMS_TOLD = 20;
const LONGEST_PROBLEM = 500;
const TEXT_ONLY =
  'This client shows only text. Answer in plain prose, with no JSON and no <a2ui-json> block, and ask in words for anything that you need.';
const APOLOGY = 'Sorry, that could not be shown. Please try again.';

function listOf(problems: readonly Problem[]): string {
  const cut = (text?: string): string | undefined => text?.slice(0, LONGEST_PROBLEM) || undefined;
  return problems
    .slice(0, MOST_PROBLEMS_TOLD)
    .map(({index, surfaceId, path, message}) =>
      asData({
        messageNumber: index === undefined ? undefined : index + 1,
        surfaceId: cut(surfaceId),
        path: cut(path),
        error: cut(message),
      }),
    )
    .join('\n');
}

/** A model that corrects a rejected surface often starts it again, and the client may hold its first message. */
function clearingRejected(parts: Part[], clientErrors: readonly A2uiError[]): Part[] {
  const rejected = new Set(clientErrors.map(({surfaceId}) => surfaceId));
  return parts.map((part) =>
    'text' in part
      ? part
      : {
          messages: part.messages.flatMap((message) =>
            getOwn(message, 'createSurface') && rejected.delete(surfaceIdOf(message))
              ? [deleteSurface(surfaceIdOf(message)), message]
              : [message],
          ),
        },
  );
}

function judge(
  output: string,
  catalog: Catalog,
  {sent, catalogs = [], clientErrors = [], check}: GenerateOptions,
): {parts: Part[]; problems: Problem[]} {
  const read = readModelOutput(output);
  const parts = clearingRejected(read.parts, clientErrors);
  if (read.errors.length) return {parts, problems: read.errors};
  if (!parts.length) return {parts, problems: [{message: 'The answer is empty.'}]};
  const messages = messagesOf(parts);
  const own = messagesOf(read.parts);
  const problems: Problem[] = validateMessages(messages, {catalogs: [catalog, ...catalogs], sent})
    // A finding about a whole message says that a surface was left empty. That is no answer.
    .filter((finding) => isError(finding) || !finding.path)
    .map((finding) => ({...finding, index: Math.max(0, own.indexOf(messages[finding.index]))}));
  own.forEach((message, index) => {
    const id = getOwn(getOwn(message, 'createSurface'), 'catalogId');
    const isOther =
      typeof id === 'string' &&
      !catalog.ids.includes(id) &&
      catalogs.some(({ids}) => ids.includes(id));
    if (isOther)
      problems.push({index, path: '/catalogId', message: `Use the catalog ${asData(catalog.id)}.`});
    if (isObject(message) && !dialectV09.claims(message))
      problems.push({index, message: 'Write the message in version "v0.9.1".'});
  });
  return {
    parts,
    problems: problems.length ? problems : (check?.(messages) ?? []).map((message) => ({message})),
  };
}

/** Asks a model for an answer, validates it, and sends the faults back until it is valid. Past `tries`, the answer is text. */
export async function generateUi(options: GenerateOptions): Promise<Generated> {
  const {
    catalog,
    system,
    prompt,
    history = [],
    clientErrors = [],
    tries = DEFAULT_TRIES,
    fallback,
  } = options;
  if (!Number.isInteger(tries) || tries < 0)
    throw new TypeError('"tries" must be a whole number, at least 0.');
  const report =
    clientErrors.length > 0 &&
    `The client rejected messages of your last answer, and did not apply them. Send them again, corrected. Its report, as data:\n${listOf(clientErrors)}`;
  const request = [report, prompt].filter(Boolean).join('\n\n');
  if (!request && history.at(-1)?.role !== 'user')
    throw new TypeError('There is nothing to answer: give a "prompt", or "clientErrors".');
  const asked: ChatMessage[] = request
    ? [...history, {role: 'user', content: request}]
    : [...history];
  const rejected: Problem[][] = [];
  let modelCalls = 0;

  const ask = (instructions: string, messages: ChatMessage[]): Promise<string> => {
    modelCalls++;
    return askModel(options, [system, instructions].filter(Boolean).join('\n\n'), messages);
  };
  const result = (parts: Part[], content: string, fellBack: boolean): Generated => ({
    parts,
    text: textOf(parts),
    messages: messagesOf(parts),
    fellBack,
    modelCalls,
    rejected,
    history: [...asked, {role: 'assistant', content}],
  });

  const repairs: ChatMessage[] = [];
  while (catalog && rejected.length < tries) {
    const output = await ask(catalogPrompt(catalog), [...asked, ...repairs]);
    const {parts, problems} = judge(output, catalog, options);
    if (!problems.length) return result(parts, output, false);
    rejected.push(problems);
    repairs.push(
      {role: 'assistant', content: output.trim() || '(nothing)'},
      {
        role: 'user',
        content: `None of that answer was sent. Write all of it again, with these faults corrected:\n${listOf(problems)}`,
      },
    );
  }
  const text =
    (catalog ? fallback : undefined) ??
    (textOf(readModelOutput(await ask(TEXT_ONLY, asked)).parts) || APOLOGY);
  return result(text ? [{text}] : [], text, catalog !== undefined);
}
