// UI that a model writes as a tool's input. While that streams, the SDK closes the JSON so far, so
// the last value of the last member may be cut short, and nothing else.
import {unwrap} from '../../protocol/framing/read-input.js';
import {getOwn, isObject, type Json} from '../../util/json.js';

function withoutLastValue(value: Json): Json | undefined {
  if (Array.isArray(value)) return value.slice(0, -1);
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value);
  const [key, last] = entries.pop() ?? [];
  const rest = last === undefined ? undefined : withoutLastValue(last);
  return Object.fromEntries(rest === undefined ? entries : [...entries, [key, rest]]);
}

/** Half an address must not load, so a record or a row shows only once the next has begun. */
function certainPartOf(message: Json): Json[] {
  const certain = withoutLastValue(message);
  const write = getOwn(certain, 'updateDataModel');
  // A write's path may follow its value, and one with no value would be a removal.
  const isDoubtful = ['path', 'value'].some((key) => write && getOwn(write, key) === undefined);
  return certain === undefined || isDoubtful ? [] : [certain];
}

/** The messages in a tool's input: a list, `{messages}`, or one message. */
export function messagesInInput(input: unknown, isWhole: boolean): unknown[] {
  const messages = input === undefined ? [] : [...unwrap(input)];
  if (isWhole || !messages.length) return messages;
  return [...messages.slice(0, -1), ...certainPartOf(messages.at(-1) as Json)];
}
