import {parseJson} from '../../../protocol/framing/parse-json.js';
import {toText} from '../../../util/coerce.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../../util/json.js';
import {objectsAt, stringAt} from '../../wire.js';

/** What an agent needs from the person before it goes on. This is a stored format. */
export type Interrupt = {
  id: string;
  /** The JSON Schema of the answer. */
  schema: JsonObject;
  message?: string;
  /** What it is about, if it brings that itself. */
  details?: JsonObject;
  toolCallId?: string;
  expiresAt?: string;
  /** LangGraph's own kind, which takes its answer in `forwardedProps` and cannot be cancelled. */
  isCommand?: boolean;
};

const TOOL_APPROVAL = {type: 'object', properties: {approved: {type: 'boolean'}}};

function schemaOf(given: Value): JsonObject {
  const schema = getOwn(given, 'responseSchema') ?? getOwn(given, 'response_schema');
  if (isObject(schema) && Object.keys(schema).length) return schema;
  const reason = getOwn(given, 'reason');
  if (reason === 'confirmation') return {type: 'boolean'};
  return reason === 'tool_call' || getOwn(given, 'toolCallId') ? TOOL_APPROVAL : {type: 'string'};
}

function textsAt<Key extends string>(given: Value, ...keys: Key[]): Partial<Record<Key, string>> {
  const texts: Partial<Record<Key, string>> = {};
  for (const key of keys) if (stringAt(given, key)) texts[key] = stringAt(given, key);
  return texts;
}

/** The interrupts in the outcome of a run. */
export function readInterrupts(outcome: Value): Interrupt[] {
  return objectsAt(outcome, 'interrupts').map((given) => ({
    id: stringAt(given, 'id') ?? '',
    schema: schemaOf(given),
    ...textsAt(given, 'message', 'toolCallId', 'expiresAt'),
  }));
}

/** Unless it is set to give an outcome, LangGraph's adapter sends a custom event: words, or JSON text. */
export function readLangGraphInterrupt({name, value}: JsonObject): Interrupt[] {
  if (name !== 'on_interrupt') return [];
  const given = typeof value === 'string' ? (parseJson(value) ?? value) : value;
  const message = isObject(given) ? stringAt(given, 'message') : toText(given);
  const about = message ? {message} : isObject(given) && {details: given};
  return [{id: name, schema: schemaOf(given), isCommand: true, ...about}];
}

export function hasExpired({expiresAt = ''}: Interrupt): boolean {
  return Date.parse(expiresAt) <= Date.now();
}
