import {unansweredIn} from '../conversation/client-report.js';
import type {TurnRequest} from '../conversation/turn-request.js';
import type {CheckedStore} from '../store/checked-store.js';
import {storeKey} from '../store/store.js';
import {contextIdInSurface, contextSuffix, mayBeSample, metadataOf} from './other-clients.js';
import {type RequestContext, toClientMessage} from './wire.js';

/** Where a first message went. This is a stored format. */
interface Opening {
  contextId: string;
  textDigest: string;
}

/** The form of the context id that the SDK makes up for a message that has none. */
const MADE_UP_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** Two strangers may well choose the same shorter id, such as "1". */
const SHORTEST_UNIQUE_ID = 16;

/** The client chooses the context id, so that alone must not open another person's conversation. */
function conversationKey({
  context,
  contextId,
}: Pick<RequestContext, 'context' | 'contextId'>): string {
  return storeKey('a2ui-conversation', [context.tenant, context.user?.userName, contextId]);
}

export function turnRequestOf(request: RequestContext): TurnRequest<RequestContext> {
  const {context, contextId, userMessage} = request;
  const isSample = mayBeSample(request);
  return {
    message: {...toClientMessage(userMessage), metadata: metadataOf(request)},
    messageId: userMessage.messageId,
    conversationId: contextId,
    user: context.user?.userName || undefined,
    key: conversationKey(request),
    original: request,
    isAnswerCopied: isSample,
    surfaceSuffix: isSample && MADE_UP_ID.test(contextId) ? contextSuffix(contextId) : undefined,
  };
}

function openingKey({context}: RequestContext, messageId: string): string {
  return storeKey('a2ui-opening', [context.tenant, context.user?.userName, messageId]);
}

function isOwnId({context}: RequestContext, messageId: string): boolean {
  return Boolean(context.user?.userName) || messageId.length >= SHORTEST_UNIQUE_ID;
}

/**
 * A client learns its context id from its first answer. Until then, the SDK gives each of its
 * messages a new one, so their conversation is found by the id of the first message.
 */
export class ConversationFinder {
  readonly #conversations: CheckedStore;
  readonly #openings: CheckedStore;

  constructor(conversations: CheckedStore, openings: CheckedStore) {
    this.#conversations = conversations;
    this.#openings = openings;
  }

  /** The request, with the id of the context that it belongs to. */
  async place(request: RequestContext): Promise<RequestContext> {
    if (!MADE_UP_ID.test(request.contextId)) return request;
    if (await this.#conversations.get(conversationKey(request))) return request;
    const contextId =
      (await this.#contextOfSurface(request)) ??
      (await this.#open(request, (await this.#contextOfUnanswered(request)) ?? request.contextId));
    if (contextId === request.contextId) return request;
    return Object.create(request, {contextId: {value: contextId, enumerable: true}});
  }

  async #contextOfSurface(request: RequestContext): Promise<string | undefined> {
    const contextId = contextIdInSurface(request);
    if (!contextId || !MADE_UP_ID.test(contextId)) return undefined;
    const key = conversationKey({context: request.context, contextId});
    return (await this.#conversations.get(key)) ? contextId : undefined;
  }

  async #contextOfUnanswered(request: RequestContext): Promise<string | undefined> {
    const [firstId] = unansweredIn(request.userMessage);
    const isOther = firstId !== undefined && firstId !== request.userMessage.messageId;
    if (!isOther || !isOwnId(request, firstId)) return undefined;
    const opening = await this.#openings.get(openingKey(request, firstId));
    return (opening as Opening | undefined)?.contextId;
  }

  /** Gives `contextId`, unless the same message came before. */
  async #open(request: RequestContext, contextId: string): Promise<string> {
    const {userMessage} = request;
    const {messageId} = userMessage;
    if (!isOwnId(request, messageId)) return contextId;
    const textDigest = storeKey('text', [messageId, toClientMessage(userMessage).text]);
    return this.#openings.update(openingKey(request, messageId), (stored) => {
      const opening = stored as Opening | undefined;
      if (opening?.textDigest === textDigest) return {result: opening.contextId};
      return {value: {contextId, textDigest}, result: contextId};
    });
  }
}
