import {type A2uiError, Fault, toError} from '../../protocol/errors.js';
import {isObject} from '../../util/json.js';
import type {Input} from '../../protocol/messages.js';
import {valueAt} from '../../util/pointer.js';
import {ClientMirror} from '../validation/client-mirror.js';
import {readReply} from '../validation/read-reply.js';
import {checkAction, type ValidAction} from '../validation/validate-action.js';
import {type Negotiated, negotiateCatalog, type Offer} from './negotiate.js';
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

/** Reads one A2A message from a client, trusting none of it. */
export function readTurn(message: IncomingMessage, options: ReadTurnOptions): IncomingTurn {
  const negotiated = negotiateCatalog(message.metadata, options);
  const {text, replies} = readParts(message);
  const turn: IncomingTurn = {...negotiated, text, actions: [], refused: [], clientErrors: []};
  if (!replies.length) return turn;

  const mirror = new ClientMirror({
    catalogs: [...options.catalogs, ...(negotiated.catalog ? [negotiated.catalog] : [])],
    sent: options.sent,
  });
  const models = valueAt(message.metadata as never, ['a2uiClientDataModel', 'surfaces']);
  for (const reply of replies.slice(0, MOST_REPLIES)) {
    try {
      const read = readReply(reply);
      if ('error' in read) {
        if (mirror.engine.surfaces.has(read.error.surfaceId)) turn.clientErrors.push(read.error);
        continue;
      }
      const {action, errors} = checkAction(read, mirror, {
        editable: options.editable,
        dataModels: isObject(models) ? models : undefined,
      });
      if (action) turn.actions.push(action);
      else turn.refused.push(...errors);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      turn.refused.push(toError(fault, '', 'VALIDATION_FAILED'));
    }
  }
  if (replies.slice(MOST_REPLIES).some((reply) => !valueAt(reply as never, ['error']))) {
    turn.refused.push({
      code: 'LIMIT_EXCEEDED',
      surfaceId: '',
      path: '',
      message: `Only the first ${MOST_REPLIES} A2UI messages of a request are read.`,
    });
  }
  return turn;
}
