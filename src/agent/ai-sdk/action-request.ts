import {DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import type {ActionData, ActionValues} from '../../protocol/chat-parts.js';
import type {Message} from '../../protocol/messages.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
import {getOwn} from '../../util/json.js';
import {toConversation} from '../conversation/conversation.js';
import {TurnReading} from '../conversation/turn-reading.js';
import type {ClientMessage} from '../conversation/turn-request.js';
import type {ChatContext} from './chat-context.js';

/** The id fetches the answer that it got before, so it must not be one that can be guessed. */
const SHORTEST_ID = 16;

export function assertRandomId({id}: ActionData): void {
  if (typeof id === 'string' && id.length >= SHORTEST_ID) return;
  throw new TypeError(`An action's "id" must be random, with at least ${SHORTEST_ID} characters.`);
}

/** There are none if its obscured values did not come. */
export function valuesOf(data: ActionData, obscured: unknown): ActionValues | undefined {
  return (data.lacksSecrets ? getOwn(obscured, data.id) : data) as ActionValues | undefined;
}

/** An action part as the message that any other client would send. */
function toClientMessage(data: ActionData, {options, catalog}: ChatContext): ClientMessage {
  const values = valuesOf(data, options.obscured);
  const surfaceId = String(getOwn(values?.action, 'surfaceId'));
  const supported = {supportedCatalogIds: [catalog.id]};
  return {
    text: '',
    replies: values ? [{version: 'v0.9', action: values.action}] : [],
    metadata: {
      a2uiClientCapabilities: {'v0.9': supported},
      [KEYS.capabilities]: {'1.0': supported},
      a2uiClientDataModel: {surfaces: {[surfaceId]: values?.dataModel}},
      [DELIVERY_KEY]: {language: data.language},
    },
  };
}

/** Validates an action part against the surfaces in `sent`. */
export function readAction(
  data: ActionData,
  sent: Message[],
  context: ChatContext,
): {message: ClientMessage; reading: TurnReading} {
  const message = toClientMessage(data, context);
  const offer = {catalogs: [context.catalog], editable: context.options.editable};
  return {message, reading: new TurnReading(message, {...toConversation({}), sent}, offer)};
}
