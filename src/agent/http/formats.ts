// The two ways in which an answer is written into a response.
import {PART_STREAM_TYPE, type PartEvent} from '../../protocol/part-stream.js';
import {type Ending, partsOf} from '../conversation/endings.js';
import type {Sayings} from '../conversation/sayings.js';
import type {Part} from '../parts.js';
import {asData} from '../prompt/as-data.js';

export interface Format {
  readonly contentType: string;
  /** `textNumber` is the same for the pieces of one text. */
  part(part: Part, textNumber: number): string;
  /** What closes the response. It is undefined if the format cannot tell of such an ending. */
  ending(ending: Ending, sayings: Sayings): string | undefined;
}

function event(content: PartEvent): string {
  return `data: ${JSON.stringify(content)}\n\n`;
}

/** For our `http()`: server-sent events, of which the last has the outcome. */
export const partStream: Format = {
  contentType: PART_STREAM_TYPE,
  part(part, textNumber) {
    if ('text' in part) return event({text: part.text, id: String(textNumber)});
    // A client's limit on size is for one event.
    return part.messages.map((message) => event({messages: [message]})).join('');
  },
  ending(ending, sayings) {
    const words = ending.kind === 'unknown' ? partsOf(ending, sayings) : [];
    return words.map((part) => this.part(part, -1)).join('') + event({outcome: ending.kind});
  },
};

/** It has no width, and keeps prose from being read as something else. */
const WORD_JOINER = '\u2060';
const TAG_START = '<a2ui';
/** JSON, or a field of a server-sent event, or what may yet become one. */
const STARTS_LIKE_DATA = /^\s*([[{]|[a-z]{0,5}(:|$))/;

/** For any other client: prose with `<a2ui-json>` blocks, which every reader of A2UI text knows. */
export class ModelText implements Format {
  readonly contentType = 'text/plain; charset=utf-8';
  #textNumber: number | undefined;
  #hasBegun = false;
  /** The end of the prose so far, in which a tag may have begun. */
  #tail = '';

  part(part: Part, textNumber: number): string {
    const isFirst = !this.#hasBegun;
    this.#hasBegun = true;
    if ('messages' in part) return `<a2ui-json>${asData(part.messages)}</a2ui-json>`;
    const isAnother = this.#textNumber !== undefined && this.#textNumber !== textNumber;
    this.#textNumber = textNumber;
    const guard = isFirst && STARTS_LIKE_DATA.test(part.text) ? WORD_JOINER : '';
    return guard + this.#withoutTags(isAnother ? `\n\n${part.text}` : part.text);
  }

  ending(ending: Ending): string | undefined {
    return 'parts' in ending ? '' : undefined;
  }

  #withoutTags(text: string): string {
    const safe = (this.#tail + text).replaceAll(TAG_START, `<a2u${WORD_JOINER}i`);
    const fresh = safe.slice(this.#tail.length);
    this.#tail = safe.slice(1 - TAG_START.length);
    return fresh;
  }
}
