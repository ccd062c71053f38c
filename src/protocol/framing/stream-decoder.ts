import {createParser, type EventSourceMessage} from 'eventsource-parser';
import {Fault, quote} from '../errors.js';
import {getOwn, isContainer} from '../../util/json.js';
import {type Limits, overLimit} from '../limits.js';
import {type MendJson, MessageSplitter} from './message-splitter.js';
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
  onText?(text: string, id?: string): void;
}

/** Makes the reader for one way of packing messages into a stream of text. */
export type Framing = (limits: Limits, handlers: StreamHandlers) => TextReader;

/** Finds the server-sent events that hold words. */
export interface EventProse {
  readonly hasStarted: boolean;
  /** Returns whether it has taken the event. */
  take(name: string, data: string): boolean;
  end(): void;
}

export interface DecodeOptions {
  /** Reads text that is neither JSON nor server-sent events. */
  readonly readOther?: Framing;
  /** Without it, each event has to hold messages. */
  readonly readProse?: (limits: Limits, handlers: StreamHandlers, readText: Framing) => EventProse;
  /** For a stream that starts as JSON, as a model's may without any tags. */
  readonly mendJson?: MendJson;
  /** It only settles doubt, since servers often get it wrong. */
  readonly contentType?: string;
}

/** The start of a stream decides its framing, and no more than this is looked at. */
const HEAD_LENGTH = 1000;
const ONLY_BRACKETS = /^[\s[]*$/;
/** A comment, or a field that server-sent events define, with or without a value. */
const KNOWN_FIELD = /^(:|(data|event|id|retry)[:\r\n])/;
/** A line that is more likely an unknown field than prose. */
const FIELD_LIKE = /^([a-z][\w-]*(:.*)?)?[\r\n]?$/;
const AFTER_LINE_BREAK = /(?<=[\r\n])/;
const JSON_HEAD = /^[\s[]*([{\]]|$)/;
/** JSON Lines whose first line is broken start like prose. */
const LINE_WITH_MESSAGE = /^\[?\{\s*"(version|\w*[Ss]urface\w*|update\w+|\w+Update)"/m;

/** Room for what an event has around its message. */
const EVENT_OVERHEAD = 1000;
const IDLE_EVENT = /^(ping|heartbeat|keep-?alive|open|done|end|close)$/;
const BLANK_LINE = /\n\r?\n/;
const BLOCK_TAG = '<a2ui-json';
const NOTATION_TAG = '<a2ui>';

export function startsAsJson(text: string): boolean {
  return JSON_HEAD.test(text.slice(0, HEAD_LENGTH));
}

export function hasLineWithMessage(prose: string): boolean {
  return LINE_WITH_MESSAGE.test(prose);
}

export const readJson: Framing = (limits, {onMessage, onPartial}) =>
  new MessageSplitter(limits, onMessage, {onPartial});

export function readWhole(reader: TextReader, text: string): void {
  reader.push(text);
  reader.end();
}

/** Reads server-sent events, each of which holds whole messages. */
function readEvents(
  limits: Limits,
  {onMessage, onPartial}: StreamHandlers,
  prose?: EventProse,
): TextReader {
  function onEvent({event = '', data}: EventSourceMessage): void {
    if (data === '[DONE]' || IDLE_EVENT.test(event)) {
      // The empty list tells the handler that the text which it got as partial has ended.
      onMessage([]);
      return;
    }
    if (prose?.take(event, data)) return;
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
      if (!onPartial || prose?.hasStarted) return;
      const events = chunk.split(BLANK_LINE);
      const unfinished = events[events.length - 1];
      onPartial(unfinished);
    },
    // An event that lacks only its blank line is whole, and one that lacks more is reported as cut.
    end() {
      parser.feed('\n\n');
      prose?.end();
    },
  };
}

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
      recent = recent.slice(-BLOCK_TAG.length) + chunk.toLowerCase();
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

/** Undefined while the lines so far may be unknown fields, which a reader of events skips. */
function opensEvents(head: string, isLabelled: boolean): boolean | undefined {
  for (const line of head.trimStart().split(AFTER_LINE_BREAK)) {
    if (KNOWN_FIELD.test(line)) return true;
    if (!isLabelled && !FIELD_LIKE.test(line)) return false;
  }
  return undefined;
}

/** Reads JSON, JSON Lines or server-sent events, whichever the text starts as. */
export function decodeStream(
  limits: Limits,
  handlers: StreamHandlers,
  {readOther = refuseModelText, readProse, mendJson, contentType}: DecodeOptions = {},
): TextReader {
  const isLabelled = /^text\/event-stream/i.test(contentType ?? '');
  let head = '';
  let reader: TextReader | undefined;

  function canDecide(): boolean {
    if (head.length >= HEAD_LENGTH) return true;
    if (ONLY_BRACKETS.test(head)) return false;
    return JSON_HEAD.test(head) || opensEvents(head, isLabelled) !== undefined;
  }

  function startReader(): TextReader {
    const start = head.slice(0, HEAD_LENGTH);
    const isJson = startsAsJson(start);
    if (!isJson && opensEvents(start, isLabelled)) {
      reader = readEvents(limits, handlers, readProse?.(limits, handlers, readOther));
      head = head.trimStart();
    } else if (isJson) {
      reader = new MessageSplitter(limits, handlers.onMessage, {...handlers, mendJson});
    } else {
      reader = readOther(limits, handlers);
    }
    reader.push(head);
    return reader;
  }

  return {
    push(chunk) {
      if (reader) {
        reader.push(chunk);
        return;
      }
      head += chunk;
      if (canDecide()) startReader();
    },
    end: () => (reader ?? startReader()).end(),
  };
}
