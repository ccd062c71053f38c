import type {A2uiError} from '../../protocol/errors.js';
import type {A2uiAction} from '../../protocol/messages.js';
import type {Value} from '../../util/json.js';

export interface ValidAction extends A2uiAction {
  /** The surface's data as the agent sent it, with what the person entered. */
  data: Value;
  /**
   * The messages of checks that were not run: they read an input that was not sent, or call a
   * function with no implementation here.
   */
  unchecked: string[];
  /** The values of obscured inputs in `context` and `data`, if there are any. */
  secrets?: string[];
}

export type ActionResult =
  {action: ValidAction; errors?: undefined} | {action?: undefined; errors: A2uiError[]};

export const DIFFERS = 'differs from what the surface holds, and no input changes it.';

/** An honest person meets these when the surface changes after their press. */
export function isOutOfDate({path, message}: A2uiError): boolean {
  return path === '/sourceComponentId' || path === '/name' || message.endsWith(DIFFERS);
}
