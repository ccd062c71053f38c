import {isContainer, isObject, type Json, type JsonObject} from '../../util/json.js';

/** A key that says "this is what the action is called", as `type`, `actionId` and `onClick` do. */
const NAMING_KEY =
  /(name|type|kind|id|action|event|command|intent|handler)$|^on_?(click|press|tap)$/i;
/** An address, a path or a call may be something to do, and not the name of an event. */
const NO_NAME = /^\s*$|^\/|:\/\/|^(mailto|tel):|\(/;
const EVENT_KEYS = ['context', 'userMessage'];

const isEmpty = (value: Json): boolean => isContainer(value) && !Object.keys(value).length;

/** The name of the event that a lone string, or a lone key and its value, stands for. */
export function eventNameIn(value: Json, key = 'name'): string | undefined {
  if (!NAMING_KEY.test(key)) {
    const isBareKey = (value === true || isEmpty(value)) && key !== 'functionCall';
    return isBareKey ? eventNameIn(key) : undefined;
  }
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && !NO_NAME.test(value) ? value : undefined;
}

/** The keys of an action and of its `event`, side by side. Undefined if both have the same one. */
export function flatAction(action: JsonObject): JsonObject | undefined {
  const {event, ...beside} = action;
  if (!isObject(event)) return action;
  const isTwice = Object.keys(beside).some((key) => Object.hasOwn(event, key));
  return isTwice ? undefined : {...event, ...beside};
}

/** The event that the keys of a flat action describe, if they can describe only one. */
export function eventIn(fields: JsonObject, unwrap: (value: Json) => Json): JsonObject | undefined {
  const entries = Object.entries(fields);
  const known = entries.filter(([key]) => EVENT_KEYS.includes(key));
  const others = entries.filter(([key]) => !EVENT_KEYS.includes(key));
  // Nothing is lost with a key such as `parameters: {}`.
  const telling = others.length > 1 ? others.filter(([, value]) => !isEmpty(value)) : others;
  if (telling.length !== 1) return typeof fields.name === 'string' ? fields : undefined;
  const [[key, value]] = telling;
  const name = eventNameIn(unwrap(value), key);
  return name === undefined ? undefined : {name, ...Object.fromEntries(known)};
}
