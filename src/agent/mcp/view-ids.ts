// An action names only its surface, and a host may pass on nothing else. So each surface's id on
// the wire ends in the id of its view: the one tool result that it belongs to.
import {randomBytes} from 'node:crypto';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import {withSurfaceId} from '../conversation/surface-names.js';

const ID_BYTES = 16;
const WIRE_ID = /^(.*)@([\w-]{22})$/s;

/** Whoever knows it may act in the view, so it cannot be guessed. */
export function newViewId(): string {
  return randomBytes(ID_BYTES).toString('base64url');
}

export function inView(message: Message, viewId: string): Message {
  return withSurfaceId(message, `${surfaceIdOf(message)}@${viewId}`);
}

/** The view's id is empty if it names none. */
export function splitWireId(wireId: string): {surfaceId: string; viewId: string} {
  const [, surfaceId = wireId, viewId = ''] = WIRE_ID.exec(wireId) ?? [];
  return {surfaceId, viewId};
}
