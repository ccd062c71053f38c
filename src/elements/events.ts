import type {A2uiError} from '../protocol/errors.js';
import type {JsonObject} from '../util/json.js';
import type {A2uiAction} from '../protocol/messages.js';

export type A2uiActionEvent = CustomEvent<A2uiAction>;
export type A2uiErrorEvent = CustomEvent<A2uiError>;
/** `detail` is a whole 1.0 message for the agent: a function call, or the result of one. */
export type A2uiMessageEvent = CustomEvent<JsonObject>;

declare global {
  interface GlobalEventHandlersEventMap {
    'a2ui-action': A2uiActionEvent;
    'a2ui-error': A2uiErrorEvent;
    'a2ui-message': A2uiMessageEvent;
  }
}

const fire = (target: EventTarget, type: string, detail: unknown): boolean =>
  target.dispatchEvent(
    new CustomEvent(type, {detail, bubbles: true, composed: true, cancelable: true}),
  );

/** False if a listener cancelled it. */
export function fireAction(target: EventTarget, action: A2uiAction): boolean {
  return fire(target, 'a2ui-action', action);
}

export function fireMessage(target: EventTarget, message: JsonObject): void {
  fire(target, 'a2ui-message', message);
}

export function fireError(target: EventTarget, error: A2uiError): void {
  const place = [error.surfaceId, error.path].filter(Boolean).join(' ');
  if (fire(target, 'a2ui-error', error))
    console.error('%s', `a2ui: ${error.code}${place && ` (${place})`}: ${error.message}`);
}
