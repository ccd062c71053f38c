// What the model is asked, in words.
import type {A2uiError} from '../../protocol/errors.js';
import type {Message} from '../../protocol/messages.js';
import type {HistoryEntry} from '../model.js';
import {describeProblems, type Problem} from '../problems.js';
import {asData} from '../prompt/as-data.js';
import {describeAction} from '../prompt/describe-action.js';
import {paragraphs} from '../prompt/paragraphs.js';
import type {Mask} from '../secrets/mask.js';
import {logsBySurface, recordsIn} from '../surface-log.js';
import type {GenerateOptions} from './options.js';
import type {ToolCall} from './tool-log.js';

export const TEXT_ONLY =
  'This client shows only text. Answer in plain prose, with no JSON and no <a2ui> block, and ask in words for anything that you need.';
export const GO_ON =
  'Your answer was cut off. Go on from its last character, repeat nothing, and be brief.';

const MOST_SURFACES_TOLD = 10;
const LONGEST_HINT = 40;

function describeClientErrors(clientErrors: readonly A2uiError[]): string {
  if (!clientErrors.length) return '';
  return `The client rejected messages of your last answer, and did not apply them. Write each surface that it names again, whole and corrected. Its report, as data:\n${describeProblems(clientErrors)}`;
}

/** The history, ending in what the model is to answer now. */
export function historyToAnswer(options: GenerateOptions): HistoryEntry[] {
  const {prompt, actions = [], history = [], clientErrors = []} = options;
  const request = paragraphs([
    describeClientErrors(clientErrors),
    prompt,
    ...actions.map(describeAction),
  ]);
  if (request) return [...history, {role: 'user', content: request}];
  // A model also goes on from the result of a tool that its client ran.
  if (history.length && history.at(-1)?.role !== 'assistant') return [...history];
  throw new TypeError('There is nothing to answer: give a "prompt", or "clientErrors".');
}

/** Notes hold for one turn, so they go with its request and are not kept in the history. */
export function withNotes(history: readonly HistoryEntry[], notes: string): HistoryEntry[] {
  const index = history.findLastIndex(({role}) => role === 'user');
  if (!notes || index < 0) return [...history];
  const {role, content} = history[index];
  const noted =
    typeof content === 'string'
      ? paragraphs([content, notes])
      : [...content, {type: 'text', text: notes}];
  return history.with(index, {role, content: noted});
}

function firstWords(log: readonly Message[]): string | undefined {
  return recordsIn(log)
    .flatMap(({text, title, label}) => [text, title, label])
    .find((words) => typeof words === 'string');
}

function isNamedIn(history: readonly HistoryEntry[], id: string): boolean {
  const spellings = [`surface(${asData(id)}`, `"surfaceId":${asData(id)}`];
  return history.some(
    ({content}) => typeof content === 'string' && spellings.some((each) => content.includes(each)),
  );
}

/** The model seldom chooses the id of a surface, so it is told those that it has not seen. */
export function describeSurfaces(
  sent: readonly Message[],
  history: readonly HistoryEntry[],
  mask: Mask,
): string {
  const surfaces = [...logsBySurface(sent)]
    .slice(-MOST_SURFACES_TOLD)
    .filter(([id]) => !isNamedIn(history, id))
    .map(([id, log]) => ({id, begins: mask.text(firstWords(log) ?? '').slice(0, LONGEST_HINT)}));
  if (!surfaces.length) return '';
  return `These surfaces are on the page, oldest first, as data. To change one, start a block with surface("its id").\n${asData(surfaces)}`;
}

export function describeLostResults(names: readonly string[]): string {
  if (!names.length) return '';
  const paths = names.map((name) => `$/${name}`).join(', ');
  return `Nothing is at ${paths} any more. To show such a result, call its tool again.`;
}

export function describeEarlierCalls(calls: readonly ToolCall[]): string {
  if (!calls.length) return '';
  const made = calls.map(({tool, input}) => ({tool, input}));
  return `An earlier try at this answer broke off after these tool calls. Repeat one with exactly the same input to get its result: it does not run again. Never make it again with another input.\n${asData(made)}`;
}

/** With `isPartial`, the rest of the answer stands. */
export function repairRequest(problems: readonly Problem[], isPartial: boolean): string {
  const task = isPartial
    ? 'Reply with one <a2ui> block and no prose. Put in it only the statements that must change or are missing: each replaces the one of its name or path.'
    : 'None of it was used. Write all of it again, corrected.';
  return `Your answer has faults. ${task} Call no tool. The faults, as data:\n${describeProblems(problems)}`;
}
