// Reads a chat's messages as the things that happened to its surfaces, in order.
import {allDataIn, dataOf} from '../../protocol/chat-parts.js';
import {NotSentError, RefusedError, type SendResult} from '../../protocol/outcome.js';
import {getOwn} from '../../util/json.js';
import type {ActionRecord} from './action-record.js';
import {isBusy, type SdkChat, type SdkMessage, type SdkPart} from './sdk-chat.js';
import {messagesInInput} from './tool-input.js';

/** A part with A2UI in it. */
export interface UiStep {
  readonly key: string;
  /** The SDK replaces this object whenever the part changes. */
  readonly source: unknown;
  readonly isWhole: boolean;
  readonly isTool: boolean;
  readMessages(): unknown[];
}

/** One message of the person's, and the answer to it. */
export interface ChatTurn {
  readonly messageId: string;
  readonly action: ActionRecord | undefined;
  readonly answers: SdkMessage[];
  readonly steps: UiStep[];
}

const idOf = (part: SdkPart): unknown => getOwn(part, 'toolCallId') ?? getOwn(part, 'id');

/** It stays however often the SDK copies a part. Some providers count calls anew in each answer. */
const keyIn = (message: SdkMessage, part: SdkPart): string => `${message.id} ${idOf(part)}`;

/** The key of a part's step. It may be an older copy of the part. */
export function keyOf(part: SdkPart, {messages}: SdkChat): string {
  const message =
    messages.findLast(({parts}) => parts.includes(part)) ??
    messages.findLast(({parts}) => parts.some((each) => idOf(each) === idOf(part)));
  return message ? keyIn(message, part) : '';
}

function stepOf(part: SdkPart, key: string, shownKeys: ReadonlySet<string>): UiStep | undefined {
  const data = dataOf(part, 'data-a2ui');
  if (data) {
    const readMessages = (): unknown[] => [data.messages ?? []].flat();
    return {key, source: data, isWhole: Boolean(data.signature), isTool: false, readMessages};
  }
  const state = getOwn(part, 'state');
  const isTool = getOwn(part, 'toolCallId') !== undefined && shownKeys.has(key);
  if (!isTool || state === 'output-error' || state === 'output-denied') return undefined;
  const source = getOwn(part, 'input');
  const isWhole = state !== 'input-streaming';
  return {key, source, isWhole, isTool, readMessages: () => messagesInInput(source, isWhole)};
}

/** A tool's input is UI only if the app shows it as that. What will never be finished is left out. */
export function turnsOf(chat: SdkChat, shownKeys: ReadonlySet<string>): ChatTurn[] {
  const turns: ChatTurn[] = [];
  for (const message of chat.messages) {
    if (message.role === 'user' || !turns.length) {
      const [action] = allDataIn(message, 'data-a2ui-action') as ActionRecord[];
      turns.push({messageId: message.id, action, answers: [], steps: []});
    }
    if (message.role !== 'assistant') continue;
    const isGrowing = isBusy(chat) && message === chat.messages.at(-1);
    const steps = message.parts.flatMap(
      (part) => stepOf(part, keyIn(message, part), shownKeys) ?? [],
    );
    const turn = turns[turns.length - 1];
    turn.answers.push(message);
    turn.steps.push(...steps.filter(({isWhole}) => isWhole || isGrowing));
  }
  return turns;
}

function isCutOff({parts}: SdkMessage): boolean {
  const states = parts.map((part) => getOwn(part, 'state'));
  return !parts.length || states.includes('streaming') || states.includes('input-streaming');
}

/**
 * What the messages tell of a turn that has ended. A route that does not use `streamChat` marks no
 * end, so with `isPlainRoute` an answer counts unless it is visibly cut off.
 */
export function resultOf({answers}: ChatTurn, isPlainRoute: boolean): SendResult {
  const [end] = answers.flatMap((message) => allDataIn(message, 'data-a2ui-end'));
  if (end?.failure === 'notSent') {
    const isExplained = answers.some(({parts}) => parts.some(({type}) => type === 'text'));
    if (isExplained) return {outcome: 'notSent', cause: new RefusedError(), isExplained};
    return {outcome: 'notSent', cause: new NotSentError('The server did not accept it.')};
  }
  if (end) return {outcome: end.failure ?? 'answered', hasBegun: true};
  const isWhole = isPlainRoute && answers.length > 0 && !answers.some(isCutOff);
  return isWhole ? {outcome: 'answered'} : {outcome: 'noAnswer', isStopped: true};
}
