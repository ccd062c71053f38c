import {causeOf, Fault} from '../errors.js';
import {isObject} from '../../util/json.js';
import {type Limits, overLimit} from '../limits.js';
import {MessageSplitter, tryParse} from './message-splitter.js';

/** The messages in a list or in `{messages}`, or the one that was given. */
export function unwrap(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value.flat();
  return isObject(value) && Array.isArray(value.messages) ? value.messages : [value];
}

/** A copy that holds only JSON, so that nothing of the host's is changed or kept; or the `Fault` that prevents one. */
export function copyMessage(message: unknown, limits: Limits): unknown {
  if (message instanceof Fault) return message;
  try {
    const text = JSON.stringify(message) ?? 'null';
    return text.length > limits.messageSize
      ? overLimit(limits, 'messageSize', 'The message is too long')
      : JSON.parse(text);
  } catch (error) {
    if (error instanceof TypeError)
      return new Fault('INVALID_JSON', `The message is not JSON: ${causeOf(error).split('\n')[0]}`);
    return overLimit(limits, 'nesting', 'The message is nested too deeply');
  }
}

function readText(text: string, limits: Limits): readonly unknown[] {
  const whole = text.length <= limits.messageSize ? tryParse(text) : undefined;
  if (typeof whole === 'object' && !(whole instanceof Error)) return unwrap(whole);
  const parts: unknown[] = [];
  const splitter = new MessageSplitter(limits, (part) => parts.push(part));
  splitter.push(text);
  splitter.end();
  return parts.flatMap(unwrap);
}

/** Turns any input into messages of our own, with a `Fault` in the place of each that cannot be read. */
export function readInput(input: unknown, limits: Limits): readonly unknown[] {
  if (typeof input === 'string') return readText(input, limits);
  return unwrap(input).flatMap((message) =>
    typeof message === 'string' ? readText(message, limits) : [copyMessage(message, limits)],
  );
}
