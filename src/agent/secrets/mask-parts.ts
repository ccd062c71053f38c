import type {Message} from '../../protocol/messages.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
import type {Json} from '../../util/json.js';
import {messagesOf, type Part} from '../parts.js';
import {recordsIn} from '../surface-log.js';
import {mapLeaves, type Mask} from './mask.js';

/** The keys of a record whose values are names and rules, which a password must not change. */
const STRUCTURE_KEYS = new Set([
  'component',
  'path',
  'call',
  KEYS.path,
  KEYS.call,
  'name',
  'variant',
  'returnType',
  'pattern',
  'validationRegexp',
]);

function recordIdsIn(messages: readonly Message[]): Set<string> {
  return new Set(recordsIn(messages).map(({id}) => id));
}

/** A whole value is emptied, or else a field would show the mask and send it as the password. */
function maskData(value: Json, mask: Mask): Json {
  return mapLeaves(value, (leaf) => {
    if (typeof leaf === 'number') return leaf;
    return mask.isSecret(leaf) ? '' : mask.text(leaf);
  });
}

function maskMessage(message: Message, mask: Mask, recordIds: ReadonlySet<string>): Message {
  if ('updateDataModel' in message) {
    const body = message.updateDataModel;
    if (body.value === undefined) return message;
    return {...message, updateDataModel: {...body, value: maskData(body.value, mask)}};
  }
  if (!('updateComponents' in message)) return message;
  const body = message.updateComponents;
  const masked = mapLeaves(body.components as Json, (leaf, key) => {
    const isContent = typeof leaf === 'string' && !STRUCTURE_KEYS.has(key) && !recordIds.has(leaf);
    return isContent ? mask.text(leaf) : leaf;
  });
  return {...message, updateComponents: {...body, components: masked as typeof body.components}};
}

/** An answer as it may be stored. `sent` has the records that it may refer to. */
export function maskParts(parts: readonly Part[], mask: Mask, sent: readonly Message[]): Part[] {
  if (mask.isEmpty) return [...parts];
  const recordIds = recordIdsIn([...sent, ...messagesOf(parts)]);
  return parts.map((part) => {
    if ('text' in part) return {text: mask.text(part.text)};
    return {messages: part.messages.map((message) => maskMessage(message, mask, recordIds))};
  });
}
