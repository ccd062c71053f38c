import type {A2uiError} from '../protocol/errors.js';
import type {A2uiAction} from '../protocol/messages.js';
import type {JsonObject} from '../util/json.js';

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

/** Returns false if a listener cancelled it. */
function fire(target: EventTarget, type: string, detail: unknown): boolean {
  const options = {detail, bubbles: true, composed: true, cancelable: true};
  return target.dispatchEvent(new CustomEvent(type, options));
}

/** Returns false if a listener cancelled it. */
export function fireAction(target: EventTarget, action: A2uiAction): boolean {
  return fire(target, 'a2ui-action', action);
}

export function fireMessage(target: EventTarget, message: JsonObject): void {
  fire(target, 'a2ui-message', message);
}

export function fireError(target: EventTarget, error: A2uiError): void {
  const place = [error.surfaceId, error.path].filter(Boolean).join(' ');
  const heading = place ? `${error.code} (${place})` : error.code;
  const isCancelled = !fire(target, 'a2ui-error', error);
  // The format keeps a `%` in the agent's text from being read as one.
  if (!isCancelled) console.error('%s', `a2ui: ${heading}: ${error.message}`);
}
