import {isContainer, isObject} from '../../util/json.js';
import {causeOf, Fault} from '../errors.js';
import {type Limits, overLimit} from '../limits.js';
import {MessageSplitter} from './message-splitter.js';
import {parseExactly, parseJson} from './parse-json.js';

/** A tag or a fence, in a text that does not start as JSON. */
const MODEL_TEXT = /^(?!\s*[[{])[^]*?(<a2ui(-json)?[\s>]|(^|\n)```)/i;
const NOT_MESSAGES =
  "This is a model's raw text, not messages: pass it to consume(), or through readModelOutput().";

const roundedIntegers = new WeakMap<object, string>();

/** A long integer that the original of this copy held as a number, and so may have rounded. */
export function roundedIntegerIn(copy: unknown): string | undefined {
  return isContainer(copy) ? roundedIntegers.get(copy) : undefined;
}

/** The messages in a list or in `{messages}`, or the one that was given. */
export function unwrap(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value.flat();
  if (isObject(value) && Array.isArray(value.messages)) return value.messages;
  return [value];
}

/**
 * A copy that holds only JSON, so that none of the caller's objects is changed or kept. If there
 * can be no such copy, the result is the `Fault` that says why.
 */
export function copyMessage(message: unknown, limits: Limits): unknown {
  if (message instanceof Fault) return message;
  try {
    const text = JSON.stringify(message) ?? 'null';
    if (text.length > limits.messageSize) {
      return overLimit(limits, 'messageSize', 'The message is too long');
    }
    const rounded: string[] = [];
    const copy = parseExactly(text, (digits) => rounded.push(digits));
    if (rounded.length && isContainer(copy)) roundedIntegers.set(copy, rounded[0]);
    return copy;
  } catch (error) {
    // A cycle or a BigInt gives a TypeError. Anything else is taken for a stack overflow.
    if (!(error instanceof TypeError)) {
      return overLimit(limits, 'nesting', 'The message is nested too deeply');
    }
    const [firstLine] = causeOf(error).split('\n');
    return new Fault('INVALID_JSON', `The message is not JSON: ${firstLine}`);
  }
}

function readText(text: string, limits: Limits): readonly unknown[] {
  // Most texts are one JSON document, which is parsed faster than it is split.
  const whole = text.length <= limits.messageSize ? parseJson(text) : undefined;
  if (typeof whole === 'object') return unwrap(whole);

  const parts: unknown[] = [];
  const splitter = new MessageSplitter(limits, (part) => parts.push(part));
  splitter.push(text);
  splitter.end();
  const messages = parts.flatMap(unwrap);
  if (!MODEL_TEXT.test(text)) return messages;
  // Each line of prose would be a fault, and all have one cause.
  const readable = messages.filter((message) => !(message instanceof Fault));
  return [new Fault('INVALID_JSON', NOT_MESSAGES), ...readable];
}

/** Turns any input into messages of our own, with a `Fault` for each that cannot be read. */
export function readInput(input: unknown, limits: Limits): readonly unknown[] {
  if (typeof input === 'string') return readText(input, limits);
  return unwrap(input).flatMap((message) =>
    typeof message === 'string' ? readText(message, limits) : [copyMessage(message, limits)],
  );
}
