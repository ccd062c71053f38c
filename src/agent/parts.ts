import type {Part} from '../notation/answer.js';
import type {Message} from '../protocol/messages.js';

export type {Part};

/** @internal */
export function messagesOf(parts: readonly Part[]): Message[] {
  return parts.flatMap((part) => ('messages' in part ? part.messages : []));
}

/** @internal */
export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n\n');
}

/**
 * One part with the messages, or none if there are none.
 * @internal
 */
export function asParts(messages: readonly Message[]): Part[] {
  return messages.length ? [{messages: [...messages]}] : [];
}
