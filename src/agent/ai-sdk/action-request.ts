import type {Catalog} from '../../catalog/catalog.js';
import {DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import type {ActionData, ActionValues} from '../../protocol/chat-parts.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
import {getOwn} from '../../util/json.js';
import type {ClientMessage} from '../conversation/turn-request.js';

/** The id fetches the answer that it got before, so it must not be one that can be guessed. */
const SHORTEST_ID = 16;

/** An action part as the message that any other client would send. It has none if its values are lost. */
export function readActionPart(
  data: ActionData,
  {obscured, catalog}: {obscured: unknown; catalog: Catalog},
): ClientMessage {
  if (typeof data.id !== 'string' || data.id.length < SHORTEST_ID) {
    throw new TypeError(
      `An action's "id" must be random, with at least ${SHORTEST_ID} characters.`,
    );
  }
  const values = (data.lacksSecrets ? getOwn(obscured, data.id) : data) as ActionValues | undefined;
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
