import type {Json, JsonObject} from '../../util/json.js';
import type {Turn} from '../transport.js';
import type {RunReader} from './run-reader.js';

/** An AG-UI conversation. Saved chats hold this shape, so it must stay readable. */
export type Thread = {threadId: string; state: Json; messages: JsonObject[]};

export interface Run {
  turn: Turn;
  /** The person's words, if that is what the turn is. */
  userMessage?: {id: string; role: 'user'; content: string};
  forwardedProps: object;
  reader: RunReader;
}

/** One of the two ways to reach an agent: by its URL, or through an agent object. */
export interface Runner {
  /** Setting it to `undefined` starts a new conversation. */
  thread: Thread | undefined;
  /** A failed run takes back an unanswered user message, so that a retry does not repeat it. */
  run(run: Run): Promise<void>;
}
