import {getOwn, isObject, type Json, type JsonObject} from '../../util/json.js';
import type {HistoryEntry, HistoryPart} from '../model.js';
import type {Mask} from '../secrets/mask.js';

/** Only what was said is masked: a provider needs the ids, names and kinds as they are. */
function maskPart(part: HistoryPart, mask: Mask): HistoryPart {
  const {text, input, output} = part;
  if (typeof text === 'string') return {...part, text: mask.text(text)};
  if (input !== undefined) return {...part, input: mask.json(input as Json)};
  return isObject(output) ? {...part, output: maskOutput(output, mask)} : part;
}

/** `output` is a tool's result in the form that a model gets. */
export function maskOutput(output: JsonObject, mask: Mask): JsonObject {
  if (output.value === undefined) return output;
  const value =
    output.type === 'content'
      ? (output.value as unknown as HistoryPart[]).map((each) => maskPart(each, mask))
      : mask.json(output.value);
  return {...output, value: value as Json};
}

export function maskHistory(entries: readonly HistoryEntry[], mask: Mask): HistoryEntry[] {
  if (mask.isEmpty) return [...entries];
  return entries.map(({content, ...entry}) => ({
    ...entry,
    content:
      typeof content === 'string'
        ? mask.text(content)
        : content.map((part) => maskPart(part, mask)),
  }));
}

function partsIn({content}: HistoryEntry): HistoryPart[] {
  return typeof content === 'string' ? [] : content;
}

/** The steps whose tools gave a result. Providers refuse a history with a call that has none. */
export function toolStepsIn(entries: readonly HistoryEntry[]): HistoryEntry[] {
  const results = entries.flatMap(partsIn).filter(({type}) => type === 'tool-result');
  const answered = new Set(results.map(({toolCallId}) => toolCallId));
  const isKept = ({type, toolCallId, providerOptions}: HistoryPart): boolean => {
    // Some providers want their own reasoning back with the call that it led to.
    if (type === 'reasoning') return Boolean(providerOptions);
    return type === 'text' || answered.has(toolCallId);
  };
  return entries
    .map((entry) => ({...entry, content: partsIn(entry).filter(isKept)}))
    .filter(({content}) => content.some(({toolCallId}) => toolCallId !== undefined));
}

/**
 * One turn of the model. `answer` is all that it wrote, as corrected, so a step keeps only the text
 * with which that still begins.
 */
export function turnOfModel(steps: readonly HistoryEntry[], answer: string): HistoryEntry[] {
  let rest = answer.trim();
  const isKept = ({type, text}: HistoryPart): boolean => {
    if (type !== 'text') return true;
    const words = String(text).trim();
    if (!words || !rest.startsWith(words)) return false;
    rest = rest.slice(words.length).trimStart();
    return true;
  };
  const kept = steps.map((step) => ({...step, content: partsIn(step).filter(isKept)}));
  return [...kept, {role: 'assistant', content: rest || '(nothing)'}];
}

/** The tools that gave a result. */
export function toolsCalledIn(history: readonly HistoryEntry[]): Set<string> {
  const isResult = ({type, output}: HistoryPart): boolean =>
    type === 'tool-result' && !String(getOwn(output, 'type')).startsWith('error');
  const results = history.flatMap(partsIn).filter(isResult);
  return new Set(results.map(({toolName}) => String(toolName)));
}

/**
 * For a caller that keeps a history and no `sent`. Ids are tried in a fixed order, so the first one
 * for each earlier block is in use.
 */
export function takenByEarlierBlocks(history: readonly HistoryEntry[]): (id: string) => boolean {
  const answers = history.filter(({role}) => role === 'assistant');
  const blockCount = JSON.stringify(answers).split('<a2ui').length - 1;
  const taken = new Set<string>();
  return (id) => {
    if (taken.size < blockCount) taken.add(id);
    return taken.has(id);
  };
}

/** The last request, and all that answered it. */
export function lastExchange(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.slice(history.findLastIndex(({role}) => role === 'user'));
}

/** The newest items whose JSON fits in `room` characters. */
function newestThatFit<Item>(items: readonly Item[], room: number): Item[] {
  let length = 0;
  const lastDropped = items.findLastIndex((item) => {
    length += JSON.stringify(item).length;
    return length > room;
  });
  return items.slice(lastDropped + 1);
}

/** The newest whole turns that fit, so that no tool's result is left without its call. */
export function recentHistory(history: readonly HistoryEntry[], room: number): HistoryEntry[] {
  const recent = newestThatFit(history, room);
  const start = recent.findIndex(({role}) => role === 'user');
  return start < 0 ? [] : recent.slice(start);
}

/** The newest results that fit. One that is too large by itself pushes out no other. */
export function recentResults(results: JsonObject, room: number): JsonObject {
  const small = Object.entries(results).filter((entry) => JSON.stringify(entry).length <= room);
  return Object.fromEntries(newestThatFit(small, room));
}
