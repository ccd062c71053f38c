import {isObject, type Json, type JsonObject} from '../../util/json.js';

/** Words that were said, or the plain A2UI messages that rebuild one surface. */
export type ChatMessage =
  {role: 'user' | 'agent'; text: string} | {role: 'agent'; a2ui: JsonObject[]};

/** A conversation as plain JSON. */
export interface SavedChat {
  messages: ChatMessage[];
  /** What the transport needs in order to go on with it. */
  session?: Json;
}

function isChatMessage(message: unknown): boolean {
  if (!isObject(message)) return false;
  const hasRole = message.role === 'user' || message.role === 'agent';
  return Array.isArray(message.a2ui) || (hasRole && typeof message.text === 'string');
}

/** Throws unless `saved` has the form that `save()` gives. */
export function checkSaved(saved: SavedChat): void {
  if (!Array.isArray(saved?.messages)) {
    throw new TypeError(
      'restore() takes what save() returned: an object with a list of "messages".',
    );
  }
  const index = saved.messages.findIndex((message) => !isChatMessage(message));
  if (index < 0) return;
  throw new TypeError(
    `Saved message ${index} needs a "role" of "user" or "agent", and "text" or "a2ui".`,
  );
}
