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
