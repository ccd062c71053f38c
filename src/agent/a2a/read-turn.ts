import {type A2uiError, Fault, toError} from '../../protocol/errors.js';
import type {Input} from '../../protocol/messages.js';
import {getOwn, isObject, type JsonObject} from '../../util/json.js';
import type {ValidAction} from '../actions/action-result.js';
import {checkAction} from '../actions/check-action.js';
import type {FormOptions} from '../actions/form.js';
import {readReply} from '../actions/read-reply.js';
import {ClientMirror} from '../validation/client-mirror.js';
import {catalogsInUse, type Negotiated, negotiateCatalog, type Offer} from './negotiate.js';
import {type IncomingMessage, readParts} from './wire.js';

export interface ReadTurnOptions extends Offer {
  /** The messages that this client has had. */
  sent: Input;
  /** As for `validateAction`. */
  editable?: readonly string[];
}

export interface IncomingTurn extends Negotiated {
  text: string;
  /** The actions that passed `validateAction`. */
  actions: ValidAction[];
  /** Why the others did not. */
  refused: A2uiError[];
  /** What the client reports of surfaces that it was sent. The words are the client's own. */
  clientErrors: A2uiError[];
}

const MOST_REPLIES = 20;

function dataModelsIn({metadata}: IncomingMessage): JsonObject | undefined {
  const models = getOwn(getOwn(metadata, 'a2uiClientDataModel'), 'surfaces');
  return isObject(models) ? models : undefined;
}

/** Adds one A2UI message from the client to the list of `turn` where it belongs. */
function addReply(
  turn: IncomingTurn,
  input: unknown,
  mirror: ClientMirror,
  options: FormOptions,
): void {
  try {
    const reply = readReply(input);
    if ('error' in reply) {
      const wasSent = mirror.engine.surfaces.has(reply.error.surfaceId);
      if (wasSent) turn.clientErrors.push(reply.error);
      return;
    }
    const {action, errors} = checkAction(reply, mirror, options);
    if (action) turn.actions.push(action);
    else turn.refused.push(...errors);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    turn.refused.push(toError(fault, '', 'VALIDATION_FAILED'));
  }
}

/** Reads one A2A message from a client, trusting none of it. */
export function readTurn(message: IncomingMessage, options: ReadTurnOptions): IncomingTurn {
  const negotiated = negotiateCatalog(message.metadata, options);
  const {text, replies} = readParts(message);
  const turn: IncomingTurn = {...negotiated, text, actions: [], refused: [], clientErrors: []};
  if (!replies.length) return turn;

  const mirror = new ClientMirror({
    catalogs: catalogsInUse(options, negotiated),
    sent: options.sent,
  });
  const formOptions = {editable: options.editable, dataModels: dataModelsIn(message)};
  for (const reply of replies.slice(0, MOST_REPLIES)) addReply(turn, reply, mirror, formOptions);

  // Error reports past the limit are dropped in silence, but a person must hear of a lost action.
  const onlyErrorsAreLeft = replies.slice(MOST_REPLIES).every((reply) => getOwn(reply, 'error'));
  if (!onlyErrorsAreLeft) {
    turn.refused.push({
      code: 'LIMIT_EXCEEDED',
      surfaceId: '',
      path: '',
      message: `Only the first ${MOST_REPLIES} A2UI messages of a request are read.`,
    });
  }
  return turn;
}
