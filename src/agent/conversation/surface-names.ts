// A page may show a form that the agent has lost, with the person's entries in it. If the agent
// used that id again it would wipe them, so its new surface gets another id on the page. `respond`,
// the model and the store know only the agent's own ids.
import {randomBytes} from 'node:crypto';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {isObject} from '../../util/json.js';
import type {Part} from '../parts.js';

/** The surfaces that have another id on the page. This is a stored format. */
export type Aliases = [surfaceId: string, pageId: string][];

const ALIAS_BYTES = 4;

export function newPageId(surfaceId: string): string {
  return `${surfaceId}-${randomBytes(ALIAS_BYTES).toString('hex')}`;
}

export function pageIdOf(surfaceId: string, aliases: Aliases): string {
  return aliases.find(([id]) => id === surfaceId)?.[1] ?? surfaceId;
}

/** Undefined for a lost surface whose id the agent has used again. */
export function agentIdOf(pageId: string, aliases: Aliases): string | undefined {
  const surfaceId = aliases.find(([, id]) => id === pageId)?.[0] ?? pageId;
  return pageIdOf(surfaceId, aliases) === pageId ? surfaceId : undefined;
}

/** The same message, in either direction, about another surface. */
export function withSurfaceId<Message>(message: Message, surfaceId: string): Message {
  if (!isObject(message) || surfaceIdOf(message) === surfaceId) return message;
  const entries = Object.entries(message).map(([key, body]) => [
    key,
    isObject(body) ? {...body, surfaceId} : body,
  ]);
  return Object.fromEntries(entries);
}

export function partsForPage(parts: readonly Part[], aliases: Aliases): Part[] {
  return parts.map((part) => {
    if ('text' in part) return part;
    const messages = part.messages.map((message) =>
      withSurfaceId(message, pageIdOf(surfaceIdOf(message), aliases)),
    );
    return {messages};
  });
}
