// What becomes of a stream that is neither JSON nor server-sent events, when no transport reads it.
import {Fault} from '../protocol/errors.js';
import {
  type Framing,
  hasLineWithMessage,
  readJson,
  readWhole,
  type TextReader,
} from '../protocol/framing/stream-decoder.js';

/** A model may start with a tag too, such as `<think>`. */
const PAGE_START = /^<(!doctype|!--|\?xml|(html|head|body|title|meta|h1|div|pre|center)\b)/i;
const LONGEST_PAGE_START = '<!doctype'.length;
const JSON_TYPE = /^[^;]*json/i;

export interface TextOptions {
  readonly contentType?: string;
  /** Prose without a block is a fault. */
  readonly needsMessages: boolean;
  onText(text: string): void;
}

export function isLabelledJson(contentType = ''): boolean {
  return JSON_TYPE.test(contentType);
}

/** Holds back a start that may be a tag, so that nothing of a web page is taken for prose. */
function withoutPages(reader: TextReader): TextReader {
  let head: string | undefined = '';
  function release(text: string): void {
    if (PAGE_START.test(text.trimStart())) {
      throw new Fault(
        'INVALID_JSON',
        'The response is a web page, such as an error or a login form.',
      );
    }
    head = undefined;
    reader.push(text);
  }
  return {
    push(chunk) {
      if (head === undefined) return reader.push(chunk);
      head += chunk;
      const start = head.trimStart();
      if (!start.startsWith('<') || start.length >= LONGEST_PAGE_START) release(head);
    },
    end() {
      if (head) release(head);
      reader.end();
    },
  };
}

/** Passes the prose of a model's text on, and tells it from a web page and from broken JSON. */
export function withProse(readText: Framing, options: TextOptions): Framing {
  const needsMessages = options.needsMessages || isLabelledJson(options.contentType);
  return (limits, handlers) => {
    let hasMessages = false;
    /** The prose before the first message. */
    let prose = '';

    function onMessage(message: unknown): void {
      if (!hasMessages && needsMessages && prose.trim()) options.onText(prose);
      hasMessages = true;
      handlers.onMessage(message);
    }

    function onText(text: string): void {
      if (!hasMessages && prose.length <= limits.messageSize) prose += text;
      if (hasMessages || !needsMessages) options.onText(text);
    }

    const reader = withoutPages(readText(limits, {...handlers, onMessage, onText}));
    return {
      push: (chunk) => reader.push(chunk),
      end() {
        reader.end();
        const isFaulty = !hasMessages && (needsMessages || hasLineWithMessage(prose));
        if (isFaulty) readWhole(readJson(limits, handlers), prose);
      },
    };
  };
}
