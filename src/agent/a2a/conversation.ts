import type {Catalog} from '../../catalog/catalog.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import type {ChatMessage} from '../model.js';
import {ClientMirror} from '../validation/client-mirror.js';

/** What is kept between the turns of one A2A context. */
export interface Conversation {
  /** The messages of the surfaces that the client still has. */
  sent: Message[];
  history: ChatMessage[];
  /** The answers in a row that the client has rejected. */
  rejections: number;
}

const MOST_SURFACES = 50;
const LONGEST_LOG = 1_000_000;
const LONGEST_HISTORY = 200_000;

export const newConversation = (): Conversation => ({sent: [], history: [], rejections: 0});

/** Leaves out deleted surfaces and the oldest ones. A log that is still long becomes a snapshot. */
export function compactLog(sent: readonly Message[], catalogs: readonly Catalog[]): Message[] {
  const logs = new Map<string, Message[]>();
  for (const message of sent) {
    const id = surfaceIdOf(message);
    if ('createSurface' in message) logs.set(id, []);
    if ('deleteSurface' in message) logs.delete(id);
    logs.get(id)?.push(message);
  }
  const log = [...logs.values()].slice(-MOST_SURFACES).flat();
  return JSON.stringify(log).length > LONGEST_LOG
    ? (new ClientMirror({catalogs, sent: log}).engine.snapshot() as unknown as Message[])
    : log;
}

/** The newest turns that fit, starting with one of the person's. */
export function recentHistory(history: readonly ChatMessage[]): ChatMessage[] {
  let length = 0;
  const recent = history.slice(
    history.findLastIndex(({content}) => (length += content.length) > LONGEST_HISTORY) + 1,
  );
  const start = recent.findIndex(({role}) => role === 'user');
  return start < 0 ? [] : recent.slice(start);
}
