import type {Message} from '../protocol/messages.js';

/** What an agent answers with: prose, or a list of messages. */
export type Part = {text: string} | {messages: Message[]};

export const messagesOf = (parts: readonly Part[]): Message[] =>
  parts.flatMap((part) => ('messages' in part ? part.messages : []));

export const textOf = (parts: readonly Part[]): string =>
  parts.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n\n');
