// What a model knows of earlier turns: how an answer leaves that in the chat, and how it is read back.
import type * as Ai from 'ai';
import {allDataIn, dataOf, type EndData} from '../../protocol/chat-parts.js';
import {getOwn, type Json, type JsonObject} from '../../util/json.js';
import {exchangeOf} from '../conversation/unanswered.js';
import {blocksOf} from '../generation/draft.js';
import type {Generated} from '../generation/options.js';
import {bindableName} from '../generation/tool-log.js';
import type {HistoryEntry} from '../model.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {acceptedText, triesIn} from './chat-actions.js';
import type {MissedAction} from './missed-actions.js';
import {digestOf, type Signer} from './signer.js';

type UiPart = Ai.UIMessage['parts'][number];

export interface Memory {
  readonly history: HistoryEntry[];
  readonly toolResults: JsonObject;
}

export function runsInBrowser(tool: unknown): boolean {
  return tool !== undefined && !getOwn(tool, 'execute') && getOwn(tool, 'type') !== 'provider';
}

/** What `generated` adds to `memory`. */
export function noteAnswer(generated: Generated, memory: Memory, signer: Signer): EndData {
  const written = generated.history
    .slice(memory.history.length)
    .filter(({role}) => role === 'assistant')
    .flatMap(({content}) =>
      typeof content === 'string' ? [{type: 'text', text: content}] : content,
    )
    .filter(({type}) => type === 'text');
  const source = paragraphs(blocksOf(written.map(({text}) => text).join('\n')));
  const results = Object.entries(generated.toolResults).map(([name, value]) => [
    name,
    signer.sign(['result', name, digestOf(value)]),
  ]);
  return {...(source && {source}), results: Object.fromEntries(results)};
}

/** `action` is what the server has to tell of the message's action. A model hears of no other. */
function partsForModel(message: Ai.UIMessage, action: string | undefined): UiPart[] {
  if (allDataIn(message, 'data-a2ui-action').length) {
    return action ? [{type: 'text', text: action}] : [];
  }
  return message.parts.map((part) => {
    const source = dataOf(part, 'data-a2ui-end')?.source;
    return typeof source === 'string' ? {type: 'text', text: `\n\n${source}`} : part;
  });
}

/** The results that the server has signed, and those of tools that the browser runs by design. */
function toolResultsIn(
  ai: typeof Ai,
  messages: readonly Ai.UIMessage[],
  {signer, tools}: {signer: Signer; tools: Ai.ToolSet},
): JsonObject {
  const ends = messages.flatMap((message) => allDataIn(message, 'data-a2ui-end'));
  const signatures = Object.entries(ends.findLast(({results}) => results)?.results ?? {});
  const results = new Map<string, Json>();
  for (const part of messages.flatMap(({parts}) => parts)) {
    if (!ai.isToolUIPart(part) || part.state !== 'output-available') continue;
    const digest = digestOf(part.output);
    const names = signatures
      .filter(([name, signature]) => signer.hasSigned(['result', name, digest], signature))
      .map(([name]) => name);
    const toolName = ai.getToolName(part);
    if (runsInBrowser(getOwn(tools, toolName))) names.push(bindableName(toolName));
    for (const name of names) results.set(name, part.output as Json);
  }
  return Object.fromEntries(results);
}

export async function readMemory(
  ai: typeof Ai,
  messages: readonly Ai.UIMessage[],
  context: {signer: Signer; tools: Ai.ToolSet; missed: readonly MissedAction[]},
): Promise<Memory> {
  const {signer, tools, missed} = context;
  const toolResults = toolResultsIn(ai, messages, context);
  const actions = new Map(
    triesIn(messages).map((each) => [each.index, acceptedText(each, signer)]),
  );
  for (const {index, turn} of missed) actions.set(index, turn.request?.prompt);
  const replaced = new Set(missed.flatMap((each) => (each.replacesAnswer ? each.index + 1 : [])));
  const told = messages
    .map((message, index) => ({
      ...message,
      index,
      parts: partsForModel(message, actions.get(index)),
    }))
    .filter(({index, parts}) => parts.length > 0 && !replaced.has(index));
  const entries = await ai.convertToModelMessages(told, {tools, ignoreIncompleteToolCalls: true});

  // Each of the person's messages has become one entry.
  const indexes = told.filter(({role}) => role === 'user').map(({index}) => index);
  const history = (entries as HistoryEntry[]).flatMap((entry) => {
    const index = entry.role === 'user' ? indexes.shift() : undefined;
    const turn = missed.find((each) => each.index === index)?.turn;
    return turn ? exchangeOf(turn, toolResults) : [entry];
  });
  return {history, toolResults};
}
