// The parts that we add to the messages of an AI SDK chat. Apps keep them in their databases, so
// these are stored formats.
import {getOwn, type Value} from '../util/json.js';
import type {A2uiAction, Message} from './messages.js';
import type {SendFailure} from './outcome.js';

/** What one answer does to one surface. */
export interface UiData {
  messages: Message[];
  /** Without one, it is still being written, or its answer broke off. */
  signature?: string;
}

/** All that an action sends. */
export interface ActionValues {
  action: A2uiAction;
  dataModel?: Value;
}

/** An action, with its obscured values blank. The page adds what it needs to show it again. */
export interface ActionData extends ActionValues {
  /** The same on each retry. */
  id: string;
  /** The whole values are in the request's `obscured`, and nowhere else. */
  lacksSecrets?: boolean;
  language?: string;
  /** The id of the last message that the page had. */
  follows?: string;
  /** It only tells of a change of a value. */
  isChange?: boolean;
}

/** Closes an answer. One that was stopped or has failed has none. */
export interface EndData {
  /** The action was not answered as it asked. */
  failure?: SendFailure;
  /** The action that the server accepted, in words for a model. */
  accepted?: {text: string; signature: string};
  /** The UI as the model wrote it. */
  source?: string;
  /** The signatures of the tool results that a model can bind, by their names. */
  results?: Record<string, string>;
}

interface DataByType {
  'data-a2ui': UiData;
  'data-a2ui-action': ActionData;
  'data-a2ui-end': EndData;
}

/** The data of a part, if it is of that type. Nothing in it has been checked. */
export function dataOf<Type extends keyof DataByType>(
  part: {readonly type: string},
  type: Type,
): DataByType[Type] | undefined {
  return part.type === type ? (getOwn(part, 'data') as DataByType[Type] | undefined) : undefined;
}

export function allDataIn<Type extends keyof DataByType>(
  message: {readonly parts: readonly {readonly type: string}[]} | undefined,
  type: Type,
): DataByType[Type][] {
  return (message?.parts ?? []).flatMap((part) => dataOf(part, type) ?? []);
}
