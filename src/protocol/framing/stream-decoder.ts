import {createParser, type EventSourceMessage} from 'eventsource-parser';
import {Fault, quote} from '../errors.js';
import {getOwn, isContainer} from '../../util/json.js';
import {type Limits, overLimit} from '../limits.js';
import {MessageSplitter} from './message-splitter.js';
import {parseJson} from './parse-json.js';

/** Takes text in chunks that may be cut anywhere. */
export interface TextReader {
  push(chunk: string): void;
  end(): void;
}

export interface StreamHandlers {
  /** A parsed value, or the `Fault` of a part that is not one. */
  onMessage(message: unknown): void;
  /** More text of the message that is still arriving. */
  onPartial?(text: string): void;
  /** Prose. Without this handler, a stream of nothing else is a fault. */
  onText?(text: string): void;
}

/** Makes the reader for one way of packing messages into a stream of text. */
export type Framing = (limits: Limits, handlers: StreamHandlers) => TextReader;

/** The start of a stream decides its framing, and no more than this is looked at. */
const HEAD_LENGTH = 1000;
/** So far there are only brackets, or letters that may become a word such as `event:`. */
const UNDECIDED_HEAD = /^[\s[]*[a-z]{0,5}$/;
const EVENTS_HEAD = /^\s*(data|event|id|retry)?:/;
const JSON_HEAD = /^[\s[]*([{\]]|$)/;

/** Room for what an event has around its message. */
const EVENT_OVERHEAD = 1000;
const IDLE_EVENT = /^(ping|heartbeat|keep-?alive|open|done|end|close)$/;
const BLANK_LINE = /\n\r?\n/;
const BLOCK_TAG = '<a2ui-json';
const NOTATION_TAG = '<a2ui>';

export const readJson: Framing = (limits, {onMessage, onPartial}) =>
  new MessageSplitter(limits, onMessage, onPartial);

export function readWhole(reader: TextReader, text: string): void {
  reader.push(text);
  reader.end();
}

/** Reads server-sent events, each of which holds whole messages. */
const readEvents: Framing = (limits, {onMessage, onPartial}) => {
  function onEvent({event = '', data}: EventSourceMessage): void {
    if (data === '[DONE]' || IDLE_EVENT.test(event)) {
      // The empty list tells the handler that the text which it got as partial has ended.
      onMessage([]);
      return;
    }
    const whole = data.length <= limits.messageSize ? parseJson(data) : undefined;
    // A JSON-RPC error is passed on, because its reader knows where to find the cause.
    const isFailure = event === 'error' && !getOwn(whole, 'jsonrpc');
    if (isFailure) throw new Error(`The server sent the error ${quote(data)}.`);
    if (isContainer(whole)) onMessage(whole);
    else readWhole(readJson(limits, {onMessage}), data);
  }

  const parser = createParser({
    maxBufferSize: limits.messageSize + EVENT_OVERHEAD,
    onEvent,
    onError({type}) {
      if (type === 'max-buffer-size-exceeded') {
        throw overLimit(limits, 'messageSize', 'An event is too long');
      }
    },
  });
  return {
    push(chunk) {
      parser.feed(chunk);
      if (!onPartial) return;
      const events = chunk.split(BLANK_LINE);
      const unfinished = events[events.length - 1];
      onPartial(unfinished);
    },
    // An event that lacks only its blank line is whole, and one that lacks more is reported as cut.
    end: () => parser.feed('\n\n'),
  };
};

export function notationIsMissing(): Fault {
  return new Fault(
    'UNSUPPORTED',
    'This is an <a2ui> block: load a2ui-full.js, or import "a2ui-surface/notation".',
  );
}

/** Stands in for the reader of raw model text where that is not loaded. */
const refuseModelText: Framing = (limits, handlers) => {
  const reader = readJson(limits, handlers);
  let recent = '';
  return {
    push(chunk) {
      // The tag may have started in the chunk before.
      recent = recent.slice(-BLOCK_TAG.length) + chunk;
      if (recent.includes(NOTATION_TAG)) throw notationIsMissing();
      if (recent.includes(BLOCK_TAG)) {
        throw new Fault(
          'UNSUPPORTED',
          'This is raw model text: load a2ui-full.js, or import "a2ui-surface/progressive".',
        );
      }
      reader.push(chunk);
    },
    end: () => reader.end(),
  };
};

function detectFraming(head: string): Framing | undefined {
  const start = head.slice(0, HEAD_LENGTH);
  if (EVENTS_HEAD.test(start)) return readEvents;
  if (JSON_HEAD.test(start)) return readJson;
  return undefined;
}

/**
 * Reads JSON, JSON Lines or server-sent events, whichever the text starts as. Anything else goes to
 * `readOther`.
 */
export function decodeStream(
  limits: Limits,
  handlers: StreamHandlers,
  readOther = refuseModelText,
): TextReader {
  let head = '';
  let reader: TextReader | undefined;

  function startReader(): TextReader {
    const framing = detectFraming(head) ?? readOther;
    reader = framing(limits, handlers);
    reader.push(framing === readEvents ? head.trimStart() : head);
    return reader;
  }

  return {
    push(chunk) {
      if (reader) {
        reader.push(chunk);
        return;
      }
      head += chunk;
      const canDecide = head.length >= HEAD_LENGTH || !UNDECIDED_HEAD.test(head);
      if (canDecide) startReader();
    },
    end: () => (reader ?? startReader()).end(),
  };
}
