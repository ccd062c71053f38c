import {openEnvelope} from '../../protocol/envelope.js';
import {type A2uiError, type ErrorCode, Fault, invalid} from '../../protocol/errors.js';
import {type Fields, refuse} from '../../protocol/fields.js';
import {copyMessage} from '../../protocol/framing/read-input.js';
import {DEFAULT_LIMITS, isDeeperThan, type Limits, overLimit} from '../../protocol/limits.js';
import type {A2uiAction} from '../../protocol/messages.js';
import {toText} from '../../util/coerce.js';
import {parseDateTime} from '../../util/dates/date-time.js';
import {isObject, type JsonObject} from '../../util/json.js';

const MEGABYTE = 2 ** 20;
/** What a person sends is small. */
const REPLY_LIMITS: Limits = {...DEFAULT_LIMITS, messageSize: MEGABYTE};
const LONGEST_ERROR_TEXT = 500;

const ACTION: Fields = {
  required: {
    name: 'string',
    surfaceId: 'string',
    sourceComponentId: 'string',
    timestamp: 'string',
    context: 'object',
  },
  optional: {userMessage: 'string'},
  open: true,
};
const KINDS = {
  action: ACTION,
  userAction: ACTION,
  error: {
    required: {code: 'string', surfaceId: 'string', message: 'string'},
    optional: {path: 'string'},
    open: true,
  },
} satisfies Record<string, Fields>;

function readError(body: JsonObject): A2uiError {
  const text = (key: string): string => toText(body[key]).slice(0, LONGEST_ERROR_TEXT);
  return {
    // A client may have codes of its own, which are passed on as they are.
    code: text('code') as ErrorCode,
    surfaceId: text('surfaceId'),
    path: text('path'),
    message: text('message'),
  };
}

function readAction(body: JsonObject): A2uiAction {
  // The envelope has checked the body against `ACTION`.
  const checked = body as unknown as A2uiAction;
  const {name, surfaceId, sourceComponentId, timestamp, context, userMessage} = checked;
  if (!parseDateTime(timestamp)) {
    throw invalid('/timestamp', '"timestamp" must be an ISO 8601 date and time.');
  }
  const action: A2uiAction = {name, surfaceId, sourceComponentId, timestamp, context};
  if (userMessage !== undefined) action.userMessage = userMessage;
  return action;
}

/**
 * A bounded copy of a client's message, with only the fields that the protocol names. Throws a
 * `Fault` if it is malformed.
 */
export function readReply(input: unknown): {action: A2uiAction} | {error: A2uiError} {
  const message = copyMessage(input, REPLY_LIMITS);
  if (message instanceof Fault) throw message;
  if (!isObject(message)) throw invalid('', 'A message from the client must be an object.');
  if (isDeeperThan(message, REPLY_LIMITS.nesting)) {
    throw overLimit(REPLY_LIMITS, 'nesting', 'The message is nested too deeply');
  }
  const [kind, body] = openEnvelope(message, KINDS, refuse);
  return kind === 'error' ? {error: readError(body)} : {action: readAction(body)};
}
