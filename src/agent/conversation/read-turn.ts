import {surfaceIdOf} from '../../protocol/envelope.js';
import {type A2uiError, Fault, invalid, toError} from '../../protocol/errors.js';
import type {Input} from '../../protocol/messages.js';
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {ValidAction} from '../actions/action-result.js';
import {checkAction} from '../actions/check-action.js';
import {readReply} from '../actions/read-reply.js';
import {ClientMirror} from '../validation/client-mirror.js';
import {dataModelsIn} from './client-report.js';
import {ENGLISH} from './sayings.js';
import {catalogsInUse, type Negotiated, negotiateCatalog, type Offer} from './negotiate.js';
import {agentIdOf, type Aliases, withSurfaceId} from './surface-names.js';
import type {ClientMessage} from './turn-request.js';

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

type AliasedOptions = ReadTurnOptions & {aliases: Aliases};

/** @internal */
export interface AliasedTurn {
  readonly turn: IncomingTurn;
  /** The page's ids of the surfaces that actions came from, and that are not known. */
  readonly lostIds: readonly string[];
  /** For each action, its `data` if the client's data model went into that. */
  readonly dataModels: readonly Value[];
}

const MOST_REPLIES = 20;
/** These ids are the client's words, and they are stored. */
const LONGEST_LOST_ID = 500;

/** Sorts a client's A2UI messages into the lists of a turn. */
class ReplyReader {
  readonly lostIds: string[] = [];
  readonly dataModels: Value[] = [];
  readonly #turn: IncomingTurn;
  readonly #message: ClientMessage;
  readonly #options: AliasedOptions;
  #mirror: ClientMirror | undefined;
  #clientModels: JsonObject | undefined;

  constructor(turn: IncomingTurn, message: ClientMessage, options: AliasedOptions) {
    this.#turn = turn;
    this.#message = message;
    this.#options = options;
  }

  add(input: unknown): void {
    try {
      this.#addReply(input);
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.#turn.refused.push(toError(fault, '', 'VALIDATION_FAILED'));
    }
  }

  #addReply(input: unknown): void {
    const turn = this.#turn;
    const {aliases, sent, editable} = this.#options;
    const reply = readReply(input);
    const pageId = surfaceIdOf(reply);
    const surfaceId = agentIdOf(pageId, aliases);
    this.#mirror ??= new ClientMirror({catalogs: catalogsInUse(this.#options, turn), sent});
    const isKnown = surfaceId !== undefined && this.#mirror.engine.surfaces.has(surfaceId);
    if ('error' in reply) {
      if (isKnown) turn.clientErrors.push({...reply.error, surfaceId});
      return;
    }
    if (!isKnown) {
      if (pageId.length <= LONGEST_LOST_ID) this.lostIds.push(pageId);
      turn.refused.push(
        toError(invalid('/surfaceId', ENGLISH.lostForm), pageId, 'VALIDATION_FAILED'),
      );
      return;
    }
    this.#clientModels ??= dataModelsIn(this.#message);
    const dataModel = getOwn(this.#clientModels, pageId);
    const dataModels = dataModel === undefined ? {} : {[surfaceId]: dataModel};
    const result = checkAction(withSurfaceId(reply, surfaceId), this.#mirror, {
      editable,
      dataModels,
    });
    if (!result.action) {
      turn.refused.push(...result.errors);
      return;
    }
    turn.actions.push(result.action);
    this.dataModels.push(dataModel === undefined ? undefined : result.action.data);
  }
}

/**
 * Reads one message from a client, trusting none of it. Its page may know surfaces by other ids.
 * @internal
 */
export function readAliasedTurn(message: ClientMessage, options: AliasedOptions): AliasedTurn {
  const negotiated = negotiateCatalog(message.metadata, options);
  const {text, replies} = message;
  const turn: IncomingTurn = {...negotiated, text, actions: [], refused: [], clientErrors: []};
  const reader = new ReplyReader(turn, message, options);
  for (const reply of replies.slice(0, MOST_REPLIES)) reader.add(reply);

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
  return {turn, lostIds: reader.lostIds, dataModels: reader.dataModels};
}
