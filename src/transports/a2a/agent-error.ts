import {quote} from '../../protocol/errors.js';
import {getOwn, type Json} from '../../util/json.js';
import {isRefusal} from '../read-source.js';
import {stringAt} from '../wire.js';

/** The errors with which a server turns a request away. Any other may come after it has acted. */
const REFUSALS = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  taskNotFound: -32001,
  pushNotificationNotSupported: -32003,
  unsupportedOperation: -32004,
  contentTypeNotSupported: -32005,
  extensionSupportRequired: -32008,
  versionNotSupported: -32009,
};
const INTERNAL_ERROR = -32603;

/** An error that the agent answered with, in either binding. */
export class AgentError extends Error {
  /** In the agent's own words. */
  readonly reason: string;
  /** The request was turned away, so it was not acted on. */
  readonly isRefusal: boolean;

  constructor(error: Json, {ok, status}: Response) {
    const code = getOwn(error, 'code');
    const reason = typeof error === 'string' ? error : (stringAt(error, 'message') ?? quote(error));
    super(`The agent answered with the error ${quote(code ?? status)}: ${reason}`);
    this.reason = reason;
    this.isRefusal =
      Object.values(REFUSALS).some((refusal) => refusal === code) ||
      (!ok && code !== INTERNAL_ERROR && isRefusal(status));
  }
}
