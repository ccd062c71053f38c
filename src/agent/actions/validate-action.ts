import {ClientMirror} from '../validation/client-mirror.js';
import type {ActionOptions} from '../validation/options.js';
import type {ActionResult} from './action-result.js';
import {checkAction} from './check-action.js';

/**
 * Checks a client's `{action}` message against the surfaces that were sent: that a component there
 * raises it, that what no input changes came back as it was, and that what was entered passes the
 * form's own checks.
 */
export function validateAction(message: unknown, options: ActionOptions): ActionResult {
  return checkAction(message, new ClientMirror(options), options);
}
