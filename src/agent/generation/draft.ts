import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {AnswerReader} from '../../notation/answer-reader.js';
import type {AnswerOptions} from '../../notation/answer.js';
import type {Message} from '../../protocol/messages.js';
import type {JsonObject} from '../../util/json.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import type {Problem} from '../problems.js';
import {paragraphs} from '../prompt/paragraphs.js';
import {continuationOf, hasTraceOfBlock, openBlockOf} from './cut-block.js';
import {Outlet, withRejectedDeleted} from './outlet.js';
import {type Audience, reviewMessages} from './review.js';

export interface DraftOptions {
  /** Without one, only prose is kept. */
  readonly audience: Audience | undefined;
  readonly data: JsonObject;
  /** The surfaces that the client has rejected. */
  readonly rejectedIds: ReadonlySet<string>;
  /** Without it, nothing is seen before the end, so a later try can also replace the prose. */
  readonly onPart: ((part: Part) => void) | undefined;
}

const NOTATION_TAG = /<a2ui[\s>]/i;
const JSON_TAG = '<a2ui-json';
const STATEMENT = /^[ \t]*[$\w/]+[ \t]*=(?!=)/m;
const BLOCK = /<(a2ui(?:-json)?)[\s>][^]*?(?:<\/\1\s*>|$)/g;

const isText = (part: Part): part is {text: string} => 'text' in part;

export function blocksOf(answer: string): string[] {
  return answer.match(BLOCK) ?? [];
}

/** The prose of a reply that was to have nothing else. */
export function proseOf(reply: string): string {
  return textOf(AnswerReader.read(reply, {catalog: headlessBasicCatalog}).parts);
}

/** An answer while it is written and mended, and what has gone out of it. */
export class Draft {
  readonly #options: DraftOptions;
  readonly #outlet: Outlet;
  #reader: AnswerReader;
  #written = '';
  /** The prose, once it is no longer that of the reader. */
  #keptProse: string | undefined;
  /** Words that stand in for a UI go out only when they are known to be the answer. */
  #heldWords = '';
  #hasHadBlock = false;

  constructor(options: DraftOptions) {
    this.#options = options;
    this.#outlet = new Outlet(options.onPart ?? (() => {}));
    this.#reader = this.#newReader();
  }

  /** As the model is shown it, in a repair and in the history. */
  get source(): string {
    if (!this.#options.audience) return textOf(this.parts);
    const {source} = this.#reader;
    if (this.#keptProse === undefined) return source;
    return paragraphs([this.#keptProse, ...blocksOf(source)]);
  }

  /** The finished answer. */
  get parts(): Part[] {
    const parts = this.#forClient(this.#reader.parts);
    if (this.#keptProse === undefined) return parts;
    const prose = this.#keptProse ? [{text: this.#keptProse}] : [];
    return [...prose, ...parts.filter((part) => !isText(part))];
  }

  get messages(): Message[] {
    return messagesOf(this.parts);
  }

  get faults(): Problem[] {
    return this.#options.audience ? [...this.#reader.faults] : [];
  }

  /** A reply to a request for repair has brought neither a UI nor anything new to say. */
  get isSilent(): boolean {
    return this.#keptProse !== undefined && !this.#heldWords && !this.messages.length;
  }

  get repairs(): string[] {
    return [...this.#reader.repairs];
  }

  /** Statements can be replaced one by one. JSON can only be written again. */
  get takesCorrections(): boolean {
    return NOTATION_TAG.test(this.#written) && !this.#written.includes(JSON_TAG);
  }

  /** All that the model has written, before any correction. */
  get written(): string {
    return this.#written;
  }

  /** Those that it has if no more of it comes. There are none if it has stopped in prose. */
  get faultsOfCut(): Problem[] {
    return openBlockOf(this.#written) ? this.#tryOut(this.#written, true).faults : [];
  }

  write(text: string): void {
    this.#written += text;
    this.#send(this.#reader.push(text));
  }

  /** Takes the last `length` characters out, and takes back any UI that they began. */
  unwrite(length: number): void {
    this.#send(this.#reader.withdraw());
    this.#reader = this.#newReader();
    this.#written = this.#written.slice(0, -length);
    const parts = this.#reader.push(this.#written);
    this.#send(parts.filter((part) => !isText(part)));
    this.#outlet.keepOnly(this.#reader.parts.filter(isText).map(({text}) => text));
  }

  /** Adds what a model wrote after a cut. Tells whether it does go on from there. */
  extend(reply: string): boolean {
    const written = this.#written.trim();
    const start = reply.trimStart();
    const block = this.faultsOfCut.length > 0 && openBlockOf(this.#written);
    const added = block ? continuationOf(block, reply) : reply;
    const rest = start.startsWith(written) ? start.slice(written.length) : added;
    if (rest !== undefined) this.write(rest);
    return rest !== undefined;
  }

  end(isCutOff: boolean): void {
    this.#send(this.#reader.end({isCutOff}));
    this.#hasHadBlock = this.#reader.faults.length > 0 || this.#reader.messages.length > 0;
  }

  /** Takes the reply to a request for repair: statements, or a whole new answer. Any other changes nothing. */
  mend(reply: string, isCutOff: boolean): void {
    const hasStatements = NOTATION_TAG.test(reply) || STATEMENT.test(reply);
    if (this.takesCorrections && hasStatements && !reply.includes(JSON_TAG)) {
      this.#send(this.#reader.correct(reply));
    } else if (this.#canReplace(reply, isCutOff)) {
      this.#replace(reply, isCutOff);
    }
  }

  finish(): void {
    if (this.#heldWords) {
      this.#outlet.endParagraph();
      this.#outlet.send([{text: this.#heldWords}]);
    } else {
      this.#send(this.#reader.finish());
    }
  }

  /** Takes back the UI, and any prose that nobody has seen. */
  withdraw(): void {
    this.#send(this.#reader.withdraw());
    this.#reader = this.#newReader();
    this.#written = '';
    this.#heldWords = '';
    this.#keptProse = this.#options.onPart ? paragraphs(this.#outlet.texts) : '';
  }

  /** Those of `words` that the person has not read yet, and none if a piece of a block is among them. */
  unsaid(words: string): string {
    if (this.#isPieceOfBlock(words)) return '';
    return (this.#options.onPart ? this.#outlet.unsaid(words) : words).trim();
  }

  /** Adds words after a withdrawal. */
  addWords(words: string): void {
    this.#heldWords = words;
    this.#keptProse = paragraphs([this.#keptProse, words]);
  }

  /** Until a block has been written, such text may be code that the person has asked for. */
  #isPieceOfBlock(words: string): boolean {
    return this.#hasHadBlock && hasTraceOfBlock(words);
  }

  #tryOut(text: string, isCutOff: boolean): AnswerReader {
    const reader = this.#newReader();
    reader.push(text);
    reader.end({isCutOff});
    return reader;
  }

  /** Words do not mend a faulty block. */
  #canReplace(reply: string, isCutOff: boolean): boolean {
    const {messages, faults, parts} = this.#tryOut(reply, isCutOff);
    if (messages.length || faults.length) return true;
    return parts.length > 0 && !this.faults.length && !this.#isPieceOfBlock(reply);
  }

  #replace(reply: string, isCutOff: boolean): void {
    const earlierProse = textOf(this.parts);
    this.withdraw();
    const reader = this.#reader;
    const parts = [...reader.push(reply), ...reader.end({isCutOff})];
    const prose = textOf(reader.parts);
    this.#written = reply;
    if (!reader.messages.length && !reader.faults.length) {
      this.addWords(this.unsaid(prose));
    } else if (prose && !this.#keptProse && !this.#isPieceOfBlock(prose)) {
      this.#keptProse = undefined;
      this.#send(parts);
    } else {
      // The prose of the first try stands, because it has been read or because there is no other.
      this.#keptProse ||= earlierProse;
      this.#send(parts.filter((part) => !isText(part)));
    }
  }

  #newReader(): AnswerReader {
    const {audience, data} = this.#options;
    const options: AnswerOptions = audience
      ? {...audience, data, review: (messages) => reviewMessages(messages, audience)}
      : {catalog: headlessBasicCatalog};
    return new AnswerReader(options);
  }

  #forClient(parts: Part[]): Part[] {
    const {audience, rejectedIds} = this.#options;
    return audience ? withRejectedDeleted(parts, rejectedIds) : parts.filter(isText);
  }

  #send(parts: Part[]): void {
    this.#outlet.send(this.#forClient(parts));
  }
}
