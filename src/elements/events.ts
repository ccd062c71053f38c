import type {Reception} from '../engine/sending/send.js';
import type {A2uiError} from '../protocol/errors.js';
import type {A2uiAction} from '../protocol/messages.js';
import type {JsonObject} from '../util/json.js';

export interface A2uiActionEvent extends CustomEvent<A2uiAction> {
  /** The same for each try at one action, so that a server can act on it once. */
  readonly messageId: string;
  /**
   * Keeps the button busy until `promise` settles, and then shows that it was sent, or offers a
   * retry. Call it while the event is being dispatched.
   */
  waitUntil(promise: PromiseLike<unknown>): void;
}
export type A2uiErrorEvent = CustomEvent<A2uiError>;
export type A2uiWarningEvent = CustomEvent<A2uiError>;
/** `detail` is a whole 1.0 message for the agent: a function call, or the result of one. */
export type A2uiMessageEvent = CustomEvent<JsonObject>;
export type A2uiOpenEvent = CustomEvent<{url: string}>;

declare global {
  interface GlobalEventHandlersEventMap {
    'a2ui-action': A2uiActionEvent;
    'a2ui-error': A2uiErrorEvent;
    'a2ui-message': A2uiMessageEvent;
    'a2ui-open': A2uiOpenEvent;
    'a2ui-warning': A2uiWarningEvent;
  }
}

const EVENT_OPTIONS = {bubbles: true, composed: true, cancelable: true};

/** Returns false if a listener cancelled it. */
function fire(target: EventTarget, type: string, detail: unknown): boolean {
  return target.dispatchEvent(new CustomEvent(type, {...EVENT_OPTIONS, detail}));
}

export function fireAction(target: EventTarget, action: A2uiAction, messageId: string): Reception {
  const promises: unknown[] = [];
  const event = new CustomEvent('a2ui-action', {...EVENT_OPTIONS, detail: action});
  const waitUntil = (promise: unknown): void => {
    if (event.eventPhase === Event.NONE) {
      throw new TypeError('Call waitUntil() in the listener itself, before any "await".');
    }
    promises.push(promise);
  };
  const isCancelled = !target.dispatchEvent(Object.assign(event, {messageId, waitUntil}));
  return {isCancelled, promises};
}

export function fireMessage(target: EventTarget, message: JsonObject): void {
  fire(target, 'a2ui-message', message);
}

/** Returns false if a listener has taken the address over. */
export function fireOpen(target: EventTarget, url: string): boolean {
  return fire(target, 'a2ui-open', {url});
}

function describe({code, surfaceId, path, message}: A2uiError): string {
  const place = [surfaceId, path].filter(Boolean).join(' ');
  return `a2ui: ${place ? `${code} (${place})` : code}: ${message}`;
}

// In both, the format keeps a `%` in the agent's text from being read as one.
export function fireError(target: EventTarget, error: A2uiError): void {
  const line = describe(error);
  if (fire(target, 'a2ui-error', error)) console.error('%s', line);
}

export function fireWarning(target: EventTarget, warning: A2uiError): void {
  const line = describe(warning);
  if (fire(target, 'a2ui-warning', warning)) console.warn('%s', line);
}
