import type {Message} from '../protocol/messages.js';

/** What an agent answers with: prose, or a list of messages. */
export type Part = {text: string} | {messages: Message[]};

/** @internal */
export function messagesOf(parts: readonly Part[]): Message[] {
  return parts.flatMap((part) => ('messages' in part ? part.messages : []));
}

/** @internal */
export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n\n');
}
