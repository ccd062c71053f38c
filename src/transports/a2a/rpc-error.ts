import {quote} from '../../protocol/errors.js';
import {NotSentError} from '../../protocol/outcome.js';
import {getOwn, type Json} from '../../util/json.js';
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

export function rpcError(error: Json): Error {
  const code = getOwn(error, 'code');
  const cause = stringAt(error, 'message') ?? quote(error);
  const isRefusal = Object.values(REFUSALS).some((refusal) => refusal === code);
  const Failure = isRefusal ? NotSentError : Error;
  return new Failure(`The agent answered with the error ${quote(code)}: ${cause}`);
}
