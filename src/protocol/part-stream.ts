// How our HTTP handler streams an answer to our HTTP transport, if that asks for it.
import type {Message} from './messages.js';

export const PART_STREAM_TYPE = 'text/event-stream; a2ui=parts';

/** The data of one server-sent event. */
export type PartEvent =
  /** Pieces with the same id are one text. */
  | {text: string; id: string}
  | {messages: Message[]}
  /** It comes last. With `refused` and `unavailable`, nothing was done. */
  | {outcome: 'answered' | 'refused' | 'unavailable' | 'failed' | 'unknown'};

export function isPartStream(contentType: string | null): boolean {
  return /^text\/event-stream\s*;.*\ba2ui="?parts\b/i.test(contentType ?? '');
}
