import type {Json, JsonObject} from '../../util/json.js';
import type {Turn} from '../transport.js';
import type {RunReader} from './run-reader.js';

/** An AG-UI conversation. Saved chats hold this shape, so it must stay readable. */
export type Thread = {threadId: string; state: Json; messages: JsonObject[]};

/** Something that the agent's model is told beside the conversation. */
export type ContextEntry = {description: string; value: string};

/** What became of one interrupt. */
export type ResumeEntry = {interruptId: string; status: 'resolved' | 'cancelled'; payload?: Json};

export interface RunParameters {
  context: ContextEntry[];
  forwardedProps: object;
  resume?: ResumeEntry[];
}

export interface Run {
  turn: Turn;
  /** The person's words, if that is what the turn is. */
  userMessage?: {id: string; role: 'user'; content: string};
  parameters: RunParameters;
  reader: RunReader;
}

/** One of the two ways to reach an agent: by its URL, or through an agent object. */
export interface Runner {
  /** Setting it to `undefined` starts a new conversation. */
  thread: Thread | undefined;
  /** A failed run takes back an unanswered user message, so that a retry does not repeat it. */
  run(run: Run): Promise<void>;
}

export function cancellationOf(interruptId: string): ResumeEntry {
  return {interruptId, status: 'cancelled'};
}

/** A retry takes the place of the first try's message, and of the half answer to that. */
export function withoutEarlierTry<Message extends {id?: Json; role?: Json}>(
  messages: Message[],
  id: string,
): Message[] {
  const start = messages.findIndex((message) => message.id === id);
  if (start < 0) return messages;
  const next = messages.findIndex(({role}, index) => index > start && role === 'user');
  return [...messages.slice(0, start), ...(next < 0 ? [] : messages.slice(next))];
}
