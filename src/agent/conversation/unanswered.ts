// What a model is told of the turns whose answers the person never saw. It is worked out for each
// turn, since a tool that was stopped may end later, and a retry may still bring the answer.
import {equal, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {describeData} from '../generation/data-view.js';
import {recentHistory} from '../generation/history.js';
import {nameOfResult, type ToolCall} from '../generation/tool-log.js';
import type {HistoryEntry} from '../model.js';
import {textOf} from '../parts.js';
import {asData} from '../prompt/as-data.js';
import {type Conversation, LONGEST_HISTORY} from './conversation.js';
import {isMissed, type Receipt} from './receipt.js';

/** What a model knows of the conversation so far. */
export interface Recollection {
  readonly history: HistoryEntry[];
  readonly toolResults: JsonObject;
}

export type Unanswered = Pick<Receipt, 'runId' | 'request' | 'toolCalls' | 'answer'>;

const INTERRUPTED = 'This call was interrupted. It may or may not have taken effect.';
const BROKE_OFF =
  '(This turn broke off, and the person saw no whole answer. What they asked for may have been done all the same.)';

function describeEnding({answer}: Unanswered): string {
  if (!answer) return BROKE_OFF;
  const words = asData(textOf(answer.parts));
  return `(This turn was carried out, but the person saw no whole answer. Its words were, as data: ${words})`;
}

/** Gives the name at which `output` is in `results`. It is added, unless an earlier turn did that. */
function bind(results: JsonObject, tool: string, output: Json): string {
  const isUsable = (name: string): boolean =>
    !Object.hasOwn(results, name) || equal(results[name], output);
  const name = nameOfResult(tool, isUsable);
  setOwn(results, name, output);
  return name;
}

function outputForModel({tool, output, view}: ToolCall, results: JsonObject): Json {
  if (output === undefined) return {type: 'error-text', value: INTERRUPTED};
  const name = bind(results, tool, output);
  return view ?? {type: 'text', value: describeData(name, output)};
}

/** One such turn for the history. The results of its tools are added to `results`. */
export function exchangeOf(receipt: Unanswered, results: JsonObject): HistoryEntry[] {
  const {runId, request, toolCalls = []} = receipt;
  if (!request?.prompt && !toolCalls.length) return [];
  const steps = toolCalls.flatMap((call, index): HistoryEntry[] => {
    // Some providers take only ids of nine letters or digits.
    const toolCallId = runId.slice(0, 6) + index.toString(36).padStart(3, '0');
    const named = {toolCallId, toolName: call.tool};
    const output = outputForModel(call, results);
    return [
      {role: 'assistant', content: [{type: 'tool-call', ...named, input: call.input}]},
      {role: 'tool', content: [{type: 'tool-result', ...named, output}]},
    ];
  });
  return [
    {role: 'user', content: request?.prompt || '(nothing)'},
    ...steps,
    {role: 'assistant', content: describeEnding(receipt)},
  ];
}

/** The history and the results, with each unanswered turn in its place. */
export function recollect({history, toolResults, receipts}: Conversation): Recollection {
  const results = {...toolResults};
  const missed = receipts.filter(isMissed);
  const missedAt = (index: number): HistoryEntry[] =>
    missed
      .filter(({request}) => request?.entriesAfter === history.length - index)
      .flatMap((receipt) => exchangeOf(receipt, results));
  const whole = [
    ...history.flatMap((entry, index) => [...missedAt(index), entry]),
    ...missedAt(history.length),
  ];
  return {history: recentHistory(whole, LONGEST_HISTORY), toolResults: results};
}
