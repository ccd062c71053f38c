import {parseDateTime} from '../../util/dates/date-time.js';
import {openEnvelope} from '../../protocol/envelope.js';
import {type ErrorCode, Fault, invalid} from '../../protocol/errors.js';
import {type Fields, refuse} from '../../protocol/fields.js';
import {isObject} from '../../util/json.js';
import {DEFAULT_LIMITS, isDeeperThan, type Limits, overLimit} from '../../protocol/limits.js';
import type {A2uiAction, Reply} from '../../protocol/messages.js';
import {copyMessage} from '../../protocol/framing/read-input.js';

/** What a person sends is small. */
export const REPLY_LIMITS: Limits = {...DEFAULT_LIMITS, messageSize: 2 ** 20};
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

/** A bounded copy of a client's message, with only the fields that the protocol names. Throws a `Fault` if it is malformed. */
export function readReply(input: unknown): Reply {
  const message = copyMessage(input, REPLY_LIMITS);
  if (message instanceof Fault) throw message;
  if (!isObject(message)) throw invalid('', 'A message from the client must be an object.');
  if (isDeeperThan(message, REPLY_LIMITS.nesting))
    throw overLimit(REPLY_LIMITS, 'nesting', 'The message is nested too deeply');
  const [kind, body] = openEnvelope(message, KINDS, refuse);
  if (kind === 'error') {
    const cut = (key: string): string =>
      ((body[key] as string | undefined) ?? '').slice(0, LONGEST_ERROR_TEXT);
    return {
      error: {
        code: cut('code') as ErrorCode,
        surfaceId: cut('surfaceId'),
        path: cut('path'),
        message: cut('message'),
      },
    };
  }
  const {name, surfaceId, sourceComponentId, timestamp, context, userMessage} =
    body as unknown as A2uiAction;
  if (!parseDateTime(timestamp))
    throw invalid('/timestamp', '"timestamp" must be an ISO 8601 date and time.');
  return {
    action: {
      name,
      surfaceId,
      sourceComponentId,
      timestamp,
      context,
      ...(userMessage !== undefined && {userMessage}),
    },
  };
}
