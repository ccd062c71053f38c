import {createParser} from 'eventsource-parser';
import {Fault, quote} from '../errors.js';
import {getOwn, isContainer} from '../../util/json.js';
import {type Limits, overLimit} from '../limits.js';
import {MessageSplitter, tryParse} from './message-splitter.js';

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

export type Framing = (limits: Limits, handlers: StreamHandlers) => TextReader;

/** The start of a stream decides its framing, and no more than this is looked at. */
const HEAD_LENGTH = 1000;
const UNDECIDED = /^[\s[]*[a-z]{0,5}$/;
const IDLE_EVENT = /^(ping|heartbeat|keep-?alive|open|done|end|close)$/;

export const readJson: Framing = (limits, {onMessage, onPartial}) =>
  new MessageSplitter(limits, onMessage, onPartial);

export function readWhole(reader: TextReader, text: string): void {
  reader.push(text);
  reader.end();
}

const readEvents: Framing = (limits, {onMessage, onPartial}) => {
  const parser = createParser({
    maxBufferSize: limits.messageSize + HEAD_LENGTH,
    onError({type}) {
      if (type === 'max-buffer-size-exceeded')
        throw overLimit(limits, 'messageSize', 'An event is too long');
    },
    onEvent({event = '', data}) {
      // An empty list, since what was passed on as partial has ended too.
      if (data === '[DONE]' || IDLE_EVENT.test(event)) return onMessage([]);
      const whole = data.length <= limits.messageSize && tryParse(data);
      // A JSON-RPC error is an answer, whose reader knows where its cause is.
      if (event === 'error' && !getOwn(whole, 'jsonrpc'))
        throw new Error(`The server sent the error ${quote(data)}.`);
      if (isContainer(whole) && !(whole instanceof Error)) onMessage(whole);
      else readWhole(readJson(limits, {onMessage}), data);
    },
  });
  return {
    push(chunk) {
      parser.feed(chunk);
      onPartial?.(chunk.split(/\n\r?\n/).at(-1)!);
    },
    // An event that lacks only its blank line is whole, and one that lacks more is reported as cut.
    end: () => parser.feed('\n\n'),
  };
};

/** Stands in for the reader of raw model text where that is not loaded. */
const refuseProse: Framing = (limits, handlers) => {
  const reader = readJson(limits, handlers);
  let recent = '';
  return {
    push(chunk) {
      recent = recent.slice(-10) + chunk;
      if (recent.includes('<a2ui-json'))
        throw new Fault(
          'UNSUPPORTED',
          'This is raw model text: load a2ui-full.js, or import "a2ui-surface/progressive".',
        );
      reader.push(chunk);
    },
    end: () => reader.end(),
  };
};

/** Reads JSON, JSON Lines or server-sent events, whichever the text starts as. Anything else goes to `readOther`. */
export function decodeStream(
  limits: Limits,
  handlers: StreamHandlers,
  readOther = refuseProse,
): TextReader {
  let head = '';
  let reader: TextReader | undefined;
  const begin = (): TextReader => {
    const start = head.slice(0, HEAD_LENGTH);
    const isEvents = /^\s*(data|event|id|retry)?:/.test(start);
    reader = (isEvents ? readEvents : /^[\s[]*([{\]]|$)/.test(start) ? readJson : readOther)(
      limits,
      handlers,
    );
    reader.push(isEvents ? head.trimStart() : head);
    return reader;
  };
  return {
    push(chunk) {
      if (reader) return reader.push(chunk);
      head += chunk;
      if (head.length >= HEAD_LENGTH || !UNDECIDED.test(head)) begin();
    },
    end: () => (reader ?? begin()).end(),
  };
}
