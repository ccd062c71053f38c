import {
  findBareJson,
  findBareNotation,
  findFencedBlock,
  findInlineTag,
  findTag,
  LOOK_AHEAD,
  type Opening,
  type Sight,
  UNDECIDED,
} from './block-openings.js';
import {JsonBlockScanner, type JsonSink} from './json-block-scanner.js';

export type {JsonSink};

export interface BlockStart extends Pick<Opening, 'hasTag' | 'isFenced'> {
  /** The line on which its content starts, from 1. */
  readonly line: number;
}

/** Reads a block, and finds its end. */
export interface BlockSink {
  /** Gives what follows the block, once that is closed. */
  push(text: string): string | undefined;
  /** The text has ended inside the block. */
  end(): void;
}

export interface ModelOutputHandlers extends Pick<Sight, 'isComponent'> {
  /** More prose. It is not trimmed. */
  onText(text: string): void;
  openJson(start: BlockStart): JsonSink;
  openNotation(start: BlockStart): BlockSink;
}

const FENCE = '```';
/** What a block may start with. */
const CANDIDATE = /[<`[{]|^[rs$]/gm;
const INLINE_CODE = /^`[^`]*`/;

/**
 * Splits what a model writes into prose, `<a2ui>` blocks and `<a2ui-json>` blocks, as it arrives.
 * Where the chunks end makes no difference.
 */
export class ModelOutputReader {
  readonly #handlers: ModelOutputHandlers;
  #block: BlockSink | undefined;
  /** The end of the last chunk, which waits for the next because it may start a block. */
  #heldBack = '';
  #line = 1;
  #isAtLineStart = true;
  #isBlank = true;
  /** It is inside a fence that is part of the prose. */
  #isInCode = false;
  /** The backticks around the last block, which are dropped if they come next. */
  #wrapping: string | undefined;

  constructor(handlers: ModelOutputHandlers) {
    this.#handlers = handlers;
  }

  push(chunk: string): void {
    this.#read(chunk, false);
  }

  end(): void {
    this.#read('', true);
    this.#block?.end();
    this.#block = undefined;
  }

  #read(chunk: string, isLast: boolean): void {
    let text = this.#heldBack + chunk;
    this.#heldBack = '';
    while (text) {
      text = this.#block ? this.#readBlock(this.#block, text) : this.#readProse(text, isLast);
    }
  }

  /** Gives what is left to read. */
  #readBlock(block: BlockSink, text: string): string {
    const rest = block.push(text);
    this.#count(text.slice(0, Math.max(0, text.length - (rest?.length ?? 0))));
    if (rest !== undefined) this.#block = undefined;
    return rest ?? '';
  }

  /** Reads up to the next thing that may be a block. Gives what is left to read. */
  #readProse(text: string, isLast: boolean): string {
    CANDIDATE.lastIndex = 0;
    const start = CANDIDATE.exec(text)?.index ?? text.length;
    if (start) return this.#say(text, start);

    const sight: Sight = {
      text: text.slice(0, LOOK_AHEAD),
      isFinal: isLast || text.length >= LOOK_AHEAD,
      isComponent: this.#handlers.isComponent,
    };
    const wrapping = this.#wrapping;
    if (wrapping && text.startsWith(wrapping)) {
      this.#wrapping = undefined;
      return this.#count(text, wrapping.length);
    }
    const isPartialWrapping = !isLast && wrapping?.startsWith(text);
    const found = isPartialWrapping ? UNDECIDED : this.#findOpening(sight);
    if (found === UNDECIDED) {
      this.#heldBack = text;
      return '';
    }
    if (found === 'mention') return this.#say(text, INLINE_CODE.exec(sight.text)?.[0].length ?? 1);
    if (found) return this.#open(found, text);
    const isFence = this.#isAtLineStart && text.startsWith(FENCE);
    if (isFence) this.#isInCode = !this.#isInCode;
    return this.#say(text, isFence ? FENCE.length : 1);
  }

  #findOpening(sight: Sight): ReturnType<typeof findInlineTag> {
    const {text, isFinal} = sight;
    const mayBeFence = FENCE.startsWith(text.slice(0, FENCE.length)) && this.#isAtLineStart;
    if (mayBeFence && text.length < FENCE.length) return isFinal ? undefined : UNDECIDED;
    if (mayBeFence) return this.#isInCode ? undefined : findFencedBlock(sight);
    if (text.startsWith('`')) {
      // A fence may also be indented, or follow the words that announce it.
      return (this.#isInCode ? undefined : findFencedBlock(sight)) ?? findInlineTag(sight);
    }
    if (text.startsWith('<')) return findTag(sight);
    if (/^[[{]/.test(text)) return this.#isBlank ? findBareJson(sight) : undefined;
    return this.#isAtLineStart && !this.#isInCode ? findBareNotation(sight) : undefined;
  }

  #open({kind, length, wrapping, hasTag, isFenced}: Opening, text: string): string {
    const rest = this.#count(text, length);
    const start = {line: this.#line, hasTag, isFenced};
    this.#wrapping = wrapping ?? this.#wrapping;
    this.#isBlank = false;
    this.#block =
      kind === 'json'
        ? new JsonBlockScanner(this.#handlers.openJson(start), start)
        : this.#handlers.openNotation(start);
    return rest;
  }

  /** Passes the start of `text` on as prose, and gives the rest. */
  #say(text: string, length: number): string {
    const prose = text.slice(0, length);
    if (prose.trim()) {
      this.#isBlank = false;
      this.#wrapping = undefined;
    }
    this.#handlers.onText(prose);
    return this.#count(text, length);
  }

  /** Counts the lines at the start of `text`, and gives the rest. */
  #count(text: string, length = text.length): string {
    for (let at = 0; at < length; at++) {
      if (text[at] === '\n') this.#line++;
    }
    if (length) this.#isAtLineStart = text[length - 1] === '\n';
    return text.slice(length);
  }
}
