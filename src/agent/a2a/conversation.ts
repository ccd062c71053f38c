import type {Catalog} from '../../catalog/catalog.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import {isObject} from '../../util/json.js';
import type {HistoryEntry} from '../model.js';
import {ClientMirror} from '../validation/client-mirror.js';

/** What is kept between the turns of one A2A context. This is a stored format. */
export interface Conversation {
  /** The messages of the surfaces that the client still has. */
  sent: Message[];
  history: HistoryEntry[];
  /** The answers in a row that the client has rejected. */
  rejections: number;
}

const MOST_SURFACES = 50;
// These two count characters.
const LONGEST_LOG = 1_000_000;
const LONGEST_HISTORY = 200_000;

/** What the store held, which is trusted, or else a new conversation. */
export function toConversation(stored: unknown): Conversation {
  if (isObject(stored)) return stored as unknown as Conversation;
  return {sent: [], history: [], rejections: 0};
}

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
  if (JSON.stringify(log).length <= LONGEST_LOG) return log;
  const {engine} = new ClientMirror({catalogs, sent: log});
  // A snapshot is in the version of the messages that made it.
  return engine.snapshot() as unknown as Message[];
}

/** The newest turns that fit, starting with one of the person's. */
export function recentHistory(history: readonly HistoryEntry[]): HistoryEntry[] {
  let length = 0;
  const lastDropped = history.findLastIndex(({content}) => {
    length += content.length;
    return length > LONGEST_HISTORY;
  });
  const recent = history.slice(lastDropped + 1);
  const start = recent.findIndex(({role}) => role === 'user');
  return start < 0 ? [] : recent.slice(start);
}
