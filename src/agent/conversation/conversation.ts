import type {Catalog} from '../../catalog/catalog.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import {equal, isObject, type JsonObject} from '../../util/json.js';
import {recentHistory, recentResults} from '../generation/history.js';
import type {HistoryEntry} from '../model.js';
import {messagesOf} from '../parts.js';
import {compactLog} from '../surface-log.js';
import {isMissed, type Receipt, recentReceipts, type StoredRequest} from './receipt.js';
import type {Aliases} from './surface-names.js';

const FORMAT_VERSION = 3;
/** These count characters. */
export const LONGEST_HISTORY = 200_000;
const LONGEST_RESULTS = 200_000;

/**
 * What is kept between the turns of one conversation. It is one entry of the store, so that an
 * answer and the record of having given it are written together. This is a stored format. Its first
 * version had only `sent`, `history` and `rejections`, and its second no tool calls.
 */
export interface Conversation {
  version: typeof FORMAT_VERSION;
  /** The messages of the surfaces that the client is known to have. */
  sent: Message[];
  history: HistoryEntry[];
  /** What a model can still bind. */
  toolResults: JsonObject;
  /** The answers in a row that the client has rejected. */
  rejections: number;
  receipts: Receipt[];
  aliases: Aliases;
  /** The page's ids of surfaces that an action came from, and that were not known. */
  lostIds: string[];
}

/** What the store held, which is trusted, or else a new conversation. */
export function toConversation(stored: unknown): Conversation {
  const known = isObject(stored) ? stored : {};
  if (Number(known.version) > FORMAT_VERSION) {
    throw new Error(`The stored conversation has the newer format ${known.version}.`);
  }
  const empty = {sent: [], history: [], rejections: 0, receipts: [], aliases: [], lostIds: []};
  return {...empty, toolResults: {}, ...known, version: FORMAT_VERSION};
}

export function keepToolResults(conversation: Conversation, results: JsonObject): void {
  conversation.toolResults = recentResults(results, LONGEST_RESULTS);
}

export function findReceipt({receipts}: Conversation, messageId: string): Receipt | undefined {
  return receipts.find(({messageIds}) => messageIds.includes(messageId));
}

/** The surfaces of answers that a retry may still fetch. */
export function undeliveredIds({receipts}: Conversation): Set<string> {
  const waiting = receipts.filter(({state}) => state === 'undelivered');
  return new Set(messagesOf(waiting.flatMap(({answer}) => answer?.parts ?? [])).map(surfaceIdOf));
}

function requestsIn({receipts}: Conversation): StoredRequest[] {
  return receipts.flatMap(({request}) => request ?? []);
}

/** Notes that an answer is on its way to the client. */
export function markSent(conversation: Conversation, receipt: Receipt): void {
  const exchange = receipt.answer?.exchange ?? [];
  receipt.state = 'unconfirmed';
  for (const request of requestsIn(conversation)) request.entriesAfter += exchange.length;
  if (receipt.request) receipt.request.entriesAfter = exchange.length;
  conversation.history = recentHistory([...conversation.history, ...exchange], LONGEST_HISTORY);
}

/** Notes that the client has gone without the answer, or has not got it. */
export function markMissed(conversation: Conversation, receipt: Receipt): void {
  if (receipt.state === 'running') receipt.state = 'abandoned';
  if (receipt.state !== 'unconfirmed') return;
  receipt.state = 'undelivered';
  const {history} = conversation;
  const exchange = receipt.answer?.exchange ?? [];
  const start = history.findLastIndex((_, index) =>
    equal(history.slice(index, index + exchange.length), exchange),
  );
  if (start < 0) return;
  history.splice(start, exchange.length);
  for (const request of requestsIn(conversation)) {
    if (request.entriesAfter > history.length - start) request.entriesAfter -= exchange.length;
  }
}

/**
 * What clears the page of the answers that broke off. It goes ahead of the answer of `next`, which
 * takes it over in case that breaks off too. `pageIds` are the surfaces that the page says it has.
 */
export function takeOverUndo(
  {receipts}: Conversation,
  next: Receipt,
  pageIds: readonly string[] | undefined,
): Message[] {
  const broken = receipts.filter((each) => each === next || isMissed(each));
  const isNeeded = (message: Message): boolean =>
    !pageIds || !('deleteSurface' in message) || pageIds.includes(message.deleteSurface.surfaceId);
  const undo = broken.flatMap((each) => each.undo ?? []);
  for (const receipt of broken) delete receipt.undo;
  if (undo.length) next.undo = undo;
  return undo.filter(isNeeded);
}

/** Takes each answer that was sent, and not missed, as having arrived. */
export function confirmAnswers(conversation: Conversation, catalogs: readonly Catalog[]): void {
  const arrived = conversation.receipts.filter(({state}) => state === 'unconfirmed');
  const messages = arrived.flatMap(({answer}) => messagesOf(answer?.parts ?? []));
  if (messages.length) {
    conversation.sent = compactLog([...conversation.sent, ...messages], catalogs);
  }
  for (const receipt of arrived) {
    receipt.state = 'delivered';
    delete receipt.undo;
    delete receipt.request;
    delete receipt.toolCalls;
  }
  conversation.receipts = recentReceipts(conversation.receipts);
}
