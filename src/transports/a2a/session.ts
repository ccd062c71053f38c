// Saved chats hold these shapes, so they must stay readable.
import type {JsonObject} from '../../util/json.js';

/** What has been shown of one task. Each snapshot of the task repeats all of it. */
export type Seen = {
  messageIds: string[];
  artifacts: [id: string, parts: JsonObject[]][];
};

/** Where a conversation stands. */
export type A2aSession = {
  contextId?: string;
  /** The task that waits for the person's answer, if there is one. */
  task?: {id: string; seen: Seen};
};
