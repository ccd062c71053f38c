import type {Catalog} from '../../catalog/catalog.js';
import type {Message} from '../../protocol/messages.js';
import {equal, isObject} from '../../util/json.js';
import type {HistoryEntry} from '../model.js';
import {messagesOf} from '../parts.js';
import {type Receipt, recentReceipts} from './receipt.js';
import {compactLog} from './surface-log.js';
import type {Aliases} from './surface-names.js';

const FORMAT_VERSION = 2;
/** This counts characters. */
const LONGEST_HISTORY = 200_000;

/**
 * What is kept between the turns of one A2A context. It is one entry of the store, so that an
 * answer and the record of having given it are written together. This is a stored format. Its first
 * version had only `sent`, `history` and `rejections`.
 */
export interface Conversation {
  version: typeof FORMAT_VERSION;
  /** The messages of the surfaces that the client is known to have. */
  sent: Message[];
  history: HistoryEntry[];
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
  return {...empty, ...known, version: FORMAT_VERSION};
}

/** The newest turns that fit, starting with one of the person's. */
function recentHistory(history: readonly HistoryEntry[]): HistoryEntry[] {
  let length = 0;
  const lastDropped = history.findLastIndex(({content}) => {
    length += content.length;
    return length > LONGEST_HISTORY;
  });
  const recent = history.slice(lastDropped + 1);
  const start = recent.findIndex(({role}) => role === 'user');
  return start < 0 ? [] : recent.slice(start);
}

export function findReceipt({receipts}: Conversation, messageId: string): Receipt | undefined {
  return receipts.find(({messageIds}) => messageIds.includes(messageId));
}

/** Notes that an answer is on its way to the client. */
export function markSent(conversation: Conversation, receipt: Receipt): void {
  const exchange = receipt.answer?.exchange ?? [];
  receipt.state = 'unconfirmed';
  conversation.history = recentHistory([...conversation.history, ...exchange]);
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
  if (start >= 0) history.splice(start, exchange.length);
}

/** Takes each answer that was sent, and not missed, as having arrived. */
export function confirmAnswers(conversation: Conversation, catalogs: readonly Catalog[]): void {
  const arrived = conversation.receipts.filter(({state}) => state === 'unconfirmed');
  const messages = arrived.flatMap(({answer}) => messagesOf(answer?.parts ?? []));
  if (messages.length) {
    conversation.sent = compactLog([...conversation.sent, ...messages], catalogs);
  }
  for (const receipt of arrived) receipt.state = 'delivered';
  conversation.receipts = recentReceipts(conversation.receipts);
}
