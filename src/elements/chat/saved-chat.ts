import type {SavedSurface} from '../../engine/saved-surface.js';
import type {SavedTurns} from '../../transports/open-turns.js';
import {isObject, type Json} from '../../util/json.js';
import {type Trouble, TROUBLES} from './entries.js';

/** Words that were said, or the plain A2UI messages that rebuild one surface. */
export type ChatMessage =
  | {
      role: 'user' | 'agent';
      text: string;
      /** The message id of its turn, while that can be tried again. */
      turn?: string;
    }
  | ({role: 'agent'; turn?: string} & SavedSurface);

/** Says that a turn has failed. */
export interface SavedNotice {
  /** How many messages come before it. */
  position: number;
  trouble: Trouble;
  turn?: string;
  /** The words to send again. */
  text?: string;
}

/** A conversation as plain JSON. */
export interface SavedChat extends SavedTurns {
  /** Of this format. Without one, it is 1, which has only `messages` and `session`. */
  version?: number;
  messages: ChatMessage[];
  notices?: SavedNotice[];
  /** What stands in the message box. */
  draft?: string;
  /** What the transport needs in order to go on with it. */
  session?: Json;
}

export const FORMAT_VERSION = 2;

function isChatMessage(message: unknown): boolean {
  if (!isObject(message)) return false;
  const hasRole = message.role === 'user' || message.role === 'agent';
  return Array.isArray(message.a2ui) || (hasRole && typeof message.text === 'string');
}

function isNotice(notice: unknown): boolean {
  if (!isObject(notice) || typeof notice.position !== 'number') return false;
  return TROUBLES.some((trouble) => trouble === notice.trouble);
}

/** Throws unless `saved` has the form that `save()` gives. */
export function checkSaved(saved: SavedChat): void {
  if (!Array.isArray(saved?.messages)) {
    throw new TypeError(
      'restore() takes what save() returned: an object with a list of "messages".',
    );
  }
  const {version = 1, notices = []} = saved;
  if (version > FORMAT_VERSION) {
    throw new TypeError(`This chat was saved in format ${version}, by a newer a2ui-surface.`);
  }
  if (!Array.isArray(notices) || !notices.every(isNotice)) {
    throw new TypeError('The saved "notices" are not as save() gave them.');
  }
  const index = saved.messages.findIndex((message) => !isChatMessage(message));
  if (index < 0) return;
  throw new TypeError(
    `Saved message ${index} needs a "role" of "user" or "agent", and "text" or "a2ui".`,
  );
}
