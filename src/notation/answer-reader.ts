import {surfaceIdOf} from '../protocol/envelope.js';
import {hasEnvelope, isMeantAsA2ui} from '../protocol/framing/block-openings.js';
import {
  type BlockStart,
  type JsonSink,
  ModelOutputReader,
} from '../protocol/framing/model-output.js';
import type {Message} from '../protocol/messages.js';
import {clone, type JsonObject} from '../util/json.js';
import type {AnswerOptions, EndOptions, NotationFault, Objection, Part} from './answer.js';
import {AnswerSurfaces} from './answer-surfaces.js';
import {applyCorrection, readCorrection} from './correction.js';
import {JsonBlock} from './json-block.js';
import {NotationBlock} from './notation-block.js';
import {Prose} from './prose.js';
import {Pace} from './stream/pace.js';
import type {SurfaceScript} from './surface-script.js';
import type {Place, Remark} from './syntax/nodes.js';

/** A page takes each part at once, and streams the JSON blocks itself. */
export interface AnswerHost {
  onPart(part: Part): void;
  openJson(start: BlockStart): JsonSink;
}

type Block = NotationBlock | JsonBlock;

/** One message of the finished answer, with what it came from. */
interface Traced {
  readonly message: JsonObject;
  readonly owner: Block | SurfaceScript;
}

/** After so many, JSON blocks wait for the end, since each is reviewed with all before it. */
const MOST_JSON_BLOCKS_STREAMED = 20;

const asMessages = (messages: JsonObject[]): Message[] => messages as unknown as Message[];

function faultOf({at, message}: Remark, surfaceId = ''): NotationFault {
  const {line, statement} = at;
  return {code: 'VALIDATION_FAILED', surfaceId, line, statement: statement.source, message};
}

function trace(block: Block): Traced[] {
  if (block instanceof JsonBlock) return block.messages.map((message) => ({message, owner: block}));
  return [
    ...block.deletions.map((message) => ({message, owner: block})),
    ...block.scripts.flatMap((owner) => owner.messages.map((message) => ({message, owner}))),
  ];
}

function placeOf(objection: Objection, {message, owner}: Traced): Place {
  const isBlock = owner instanceof JsonBlock || owner instanceof NotationBlock;
  return isBlock ? owner.at : owner.placeOf(objection, message);
}

/** Reads one answer of a model, whole or in chunks: prose, `<a2ui>` and `<a2ui-json>` blocks. */
export class AnswerReader {
  readonly #options: AnswerOptions;
  readonly #host: AnswerHost | undefined;
  readonly #surfaces: AnswerSurfaces;
  readonly #splitter: ModelOutputReader;
  readonly #pace = new Pace();
  readonly #isComponent = (name: string): boolean => this.#surfaces.catalog.components.has(name);
  #segments: (Prose | Block)[] = [];
  #openBlock: NotationBlock | undefined;
  #written = '';
  #hasProse = false;
  #isCorrected = false;
  #isCutOff = false;
  #sendsDrafts = true;
  #objections: {fault: NotationFault; owner: Traced['owner'] | undefined}[] = [];
  #outgoing: Part[] = [];

  constructor(options: AnswerOptions, host?: AnswerHost) {
    this.#options = options;
    this.#host = host;
    this.#surfaces = new AnswerSurfaces(options);
    this.#splitter = new ModelOutputReader({
      onText: (text) => this.#say(text),
      openJson: (start) => this.#openJson(start),
      openNotation: (start) => this.#openNotation(start),
      isComponent: this.#isComponent,
    });
  }

  /** Reads a whole answer, with no steps in between. */
  static read(text: string, options: AnswerOptions, host?: AnswerHost): AnswerReader {
    const reader = new AnswerReader(options, host);
    reader.#sendsDrafts = false;
    reader.push(text);
    reader.end();
    return reader;
  }

  /** They are final after `end`, and after each `correct`. */
  get faults(): NotationFault[] {
    const found = this.#blocks.flatMap((block) => {
      if (block instanceof JsonBlock) {
        const {fault, at} = block;
        return fault ? {...faultOf({at, message: fault.message}), code: fault.code} : [];
      }
      if (block.isCutOff) return block.faults.map((fault) => faultOf(fault));
      const inScripts = block.scripts.flatMap(({faults, surfaceId}) =>
        faults.map((fault) => faultOf(fault, surfaceId)),
      );
      return [...block.faults.map((fault) => faultOf(fault)), ...inScripts];
    });
    return [...found, ...this.#objections.map(({fault}) => fault)];
  }

  /** The slips with one meaning that were mended. */
  get slips(): {line: number; message: string}[] {
    const slips = this.#blocks.flatMap((block): readonly Remark[] => {
      if (block instanceof NotationBlock) {
        return block.isCutOff ? [] : [block, ...block.scripts].flatMap((each) => each.slips);
      }
      const {at, isRepaired, repairs} = block;
      const mended = isRepaired && !this.#options.trustsJson ? ['Mended the JSON.'] : [];
      return [...mended, ...repairs].map((message) => ({at, message}));
    });
    const byText = slips.map(
      ({at: {line}, message}) => [`${line} ${message}`, {line, message}] as const,
    );
    return [...new Map(byText).values()];
  }

  /** The same, as sentences. */
  get repairs(): string[] {
    return this.slips.map(({line, message}) => `Line ${line}: ${message}`);
  }

  /** The answer with its corrections put in. */
  get source(): string {
    return this.#isCorrected ? this.#segments.map(({source}) => source).join('') : this.#written;
  }

  /** The finished answer, without the steps in between. What has a fault is left out. */
  get parts(): Part[] {
    const refused = new Set(this.#objections.map(({owner}) => owner));
    return this.#segments.flatMap((segment): Part | [] => {
      if (segment instanceof Prose) return segment.text ? {text: segment.text} : [];
      const isFaulty = segment instanceof NotationBlock && segment.faults.length > 0;
      const staysIfRefused = segment instanceof JsonBlock && !this.#options.trustsJson;
      const traced = isFaulty
        ? []
        : trace(segment).filter(({owner}) => staysIfRefused || !refused.has(owner));
      return traced.length ? {messages: asMessages(clone(traced.map(({message}) => message)))} : [];
    });
  }

  get messages(): Message[] {
    return this.parts.flatMap((part) => ('messages' in part ? part.messages : []));
  }

  /**
   * The messages of the notation, whatever a review has against them, and where each is written.
   * @internal
   */
  get compiled(): {message: JsonObject; line: number; lineOf(objection: Objection): number}[] {
    return this.#blocks.flatMap((block) =>
      (block instanceof NotationBlock ? trace(block) : []).map((traced) => ({
        message: traced.message,
        line: block.at.line,
        lineOf: (objection: Objection) => placeOf(objection, traced).line,
      })),
    );
  }

  /** Its text shows that it was cut off inside an `<a2ui>` block. */
  get seemsCutOff(): boolean {
    return this.#openBlock?.isCutOff ?? false;
  }

  get #blocks(): Block[] {
    return this.#segments.filter(
      (segment) => segment instanceof NotationBlock || segment instanceof JsonBlock,
    );
  }

  /** Gives deltas of the prose, and messages that are each valid for a strict client. */
  push(chunk: string): Part[] {
    this.#written += chunk;
    this.#pace.earn(chunk.length);
    this.#splitter.push(chunk);
    this.#draft();
    return this.#takeOutgoing();
  }

  /** The model has stopped. The surfaces stay unfinished: no action can be raised. */
  end({isCutOff}: EndOptions = {}): Part[] {
    this.#isCutOff = isCutOff ?? false;
    this.#splitter.end();
    const parts = this.#settle();
    if (isCutOff === undefined) this.#openBlock?.blameCut();
    return parts;
  }

  /** Takes statements that replace those of the same name or path, or JSON for the JSON. */
  correct(text: string): Part[] {
    const {jsonBlocks, ...correction} = readCorrection(text);
    const blocks = this.#blocks.filter((block) => block instanceof NotationBlock);
    const isFaulty = (script: SurfaceScript): boolean =>
      script.faults.length > 0 || this.#objections.some(({owner}) => owner === script);
    applyCorrection(correction, {blocks, surfaces: this.#surfaces, isFaulty});
    if (jsonBlocks.length) {
      const isReplaced = (segment: Prose | Block): boolean =>
        segment instanceof JsonBlock && !segment.isSent;
      this.#segments = [...this.#segments.filter((each) => !isReplaced(each)), ...jsonBlocks];
    }
    this.#isCorrected = true;
    return this.#settle();
  }

  /** The last messages, which make the actions live. There are none while there is a fault. */
  finish(): Part[] {
    if (this.faults.length) return [];
    for (const block of this.#blocks) {
      if (block instanceof JsonBlock) {
        this.#sendJson(block);
        continue;
      }
      this.#send(this.#surfaces.client.take(block.deletions));
      for (const script of block.scripts) this.#send(script.sendFinished());
    }
    return this.#takeOutgoing();
  }

  /** Takes back all that went out: new surfaces are deleted, and earlier ones are as they were. */
  withdraw(): Part[] {
    this.#sendsDrafts = false;
    if (this.#blocks.length) this.#send(this.#surfaces.client.withdraw());
    return this.#takeOutgoing();
  }

  #say(text: string): void {
    let prose = this.#segments.at(-1);
    if (!(prose instanceof Prose)) {
      this.#draft();
      prose = new Prose(this.#hasProse);
      this.#segments.push(prose);
    }
    const delta = prose.push(text);
    this.#hasProse ||= delta !== '';
    if (delta) this.#emit({text: delta});
  }

  #openJson(start: BlockStart): JsonSink {
    const {line} = start;
    this.#draft();
    if (this.#host) {
      // The prose after it is a new run.
      this.#segments.push(new JsonBlock(line));
      return this.#host.openJson(start);
    }
    const block = new JsonBlock(line);
    this.#segments.push(block);
    return {
      push: (text) => block.push(text),
      end: (isClosed) => {
        block.end(isClosed);
        if (this.#mayGoOut(block)) this.#sendJson(block);
      },
    };
  }

  /** A JSON block goes out when it closes, if it is sound and overtakes nothing. */
  #mayGoOut(block: JsonBlock): boolean {
    if (!this.#sendsDrafts || this.#segments.length > 2 * MOST_JSON_BLOCKS_STREAMED) return false;
    const blocks = this.#blocks;
    const isSound = (each: Block): boolean => each instanceof JsonBlock && !each.fault;
    if (!blocks.every(isSound) || this.#reviewRepaired().length) return false;
    for (const earlier of blocks) {
      if (earlier instanceof JsonBlock && earlier !== block) this.#sendJson(earlier);
    }
    return true;
  }

  #sendJson(block: JsonBlock): void {
    if (block.isSent) return;
    block.isSent = true;
    for (const message of block.messages) this.#surfaces.client.take([message]);
    this.#send(clone(block.messages));
  }

  #openNotation(start: BlockStart): {push(text: string): string | undefined; end(): void} {
    const block = new NotationBlock(start, this.#surfaces);
    this.#segments.push(block);
    this.#openBlock = block;
    return {push: (text) => block.push(text), end: () => block.end(this.#isCutOff)};
  }

  #draft(): void {
    if (!this.#sendsDrafts || !this.#pace.allowsDraft) return;
    this.#openBlock?.peek();
    for (const script of this.#surfaces.scripts) {
      if (!script.hasNews || !script.showsDrafts) continue;
      const steps = script.compile();
      const messages = script.sendDraft();
      // What a result adds is not the model's writing, and goes out only when more of it is read.
      const records = messages.filter((message) => 'updateComponents' in message);
      this.#pace.spend({steps, bytes: JSON.stringify(records).length});
      this.#send(messages);
    }
  }

  /** Compiles all once more, since a result may have come meanwhile, and finds the faults. */
  #settle(): Part[] {
    this.#objections = [];
    for (const script of this.#surfaces.scripts) {
      script.compile();
      if (this.#sendsDrafts) this.#send(script.sendDraft());
    }
    if (this.faults.length) {
      this.#repairJson();
      return this.#takeOutgoing();
    }
    const objections = this.#reviewRepaired();
    const traced = this.#blocks.flatMap(trace);
    for (const objection of objections) this.#blame(objection, traced);
    return this.#takeOutgoing();
  }

  /** The objections that are left when the slips in the JSON blocks have been repaired. */
  #reviewRepaired(): readonly Objection[] {
    const review = (): readonly Objection[] => {
      const traced = this.#blocks.flatMap(trace);
      return traced.length ? this.#review(traced) : [];
    };
    const objections = review();
    return objections.length && this.#repairJson() ? review() : objections;
  }

  /** Tells whether there was anything to repair. */
  #repairJson(): boolean {
    const blocks = this.#blocks.map((block) => ({
      messages: trace(block).map(({message}) => message),
      target: block instanceof JsonBlock && !block.isSent ? block : undefined,
    }));
    const hasRepaired = this.#surfaces.repair(blocks);
    this.#isCorrected ||= hasRepaired;
    return hasRepaired;
  }

  #review(traced: readonly Traced[]): readonly Objection[] {
    const messages = traced.map(({message}) => message);
    const {review} = this.#options;
    return review
      ? review(asMessages(clone(messages)))
      : this.#surfaces.newClient().objectionsTo(messages);
  }

  #blame(objection: Objection, traced: readonly Traced[]): void {
    const {message, owner} = traced[objection.index ?? traced.length - 1] ?? traced[0];
    if (owner instanceof JsonBlock && this.#options.trustsJson) {
      const isAboutEnvelope = !objection.path && !hasEnvelope(message);
      if (!isAboutEnvelope || !isMeantAsA2ui(owner.source, this.#isComponent)) return;
    }
    const at = placeOf(objection, {message, owner});
    const place =
      owner instanceof JsonBlock && objection.index !== undefined
        ? `In message ${objection.index + 1}${objection.path ? ` at ${objection.path}` : ''}: `
        : '';
    const fault = faultOf({at, message: place + objection.message}, surfaceIdOf(message));
    this.#objections.push({fault, owner});
  }

  #send(messages: JsonObject[]): void {
    if (messages.length) this.#emit({messages: asMessages(messages)});
  }

  #emit(part: Part): void {
    if (this.#host) this.#host.onPart(part);
    else this.#outgoing.push(part);
  }

  #takeOutgoing(): Part[] {
    return this.#outgoing.splice(0);
  }
}
