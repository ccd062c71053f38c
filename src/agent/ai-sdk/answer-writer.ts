import {randomUUID} from 'node:crypto';
import type {FinishReason, UIMessageChunk} from 'ai';
import type {EndData} from '../../protocol/chat-parts.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import {ENGLISH, type Sayings} from '../conversation/sayings.js';
import type {LiveReply} from '../conversation/turn-request.js';
import type {Relay} from '../generation/model-call.js';
import {toJson} from '../generation/tool-log.js';
import type {Part} from '../parts.js';
import {maskParts} from '../secrets/mask-parts.js';
import {Mask} from '../secrets/mask.js';
import {joinPieces, type Step} from './answer-rounds.js';
import type {SignedSurfaces} from './signed-surfaces.js';
import {SurfacePart} from './surface-part.js';

/** Writes one answer as the chunks of a UI message stream. */
export class AnswerWriter implements LiveReply, Relay {
  /** Hides the obscured values of the action that is being answered. */
  mask = new Mask([]);
  sayings: Sayings = ENGLISH;
  readonly #emit: (chunk: UIMessageChunk) => void;
  readonly #steps: (Step | SurfacePart)[] = [];
  readonly #surfaces: SignedSurfaces;
  readonly #parts = new Map<string, SurfacePart>();
  #textId: string | undefined;
  #finishReason: FinishReason | undefined;

  constructor(send: (chunk: UIMessageChunk) => void, surfaces: SignedSurfaces) {
    this.#emit = send;
    this.#surfaces = surfaces;
    send({type: 'start'});
  }

  /** What has been written, in a form for `replay`. */
  get steps(): Step[] {
    const shown = new Set(this.#parts.values());
    const pieces = this.#steps.flatMap((step): Step[] => {
      if (!(step instanceof SurfacePart)) return [step];
      return shown.has(step) ? [{type: 'surface', messages: step.messages}] : [];
    });
    return joinPieces(pieces);
  }

  readonly open: Relay['open'] = (result) => result.toUIMessageStream({sendSources: true});

  pass(chunk: UIMessageChunk): void {
    if (chunk.type === 'finish') this.#finishReason = chunk.finishReason;
    // The model's own text has the notation in it, and the message goes on after this call.
    if (/^(text-.*|start|finish|abort)$/.test(chunk.type)) return;
    this.endText();
    if ('output' in chunk) this.#send({...chunk, output: this.mask.json(toJson(chunk.output))});
    else if ('errorText' in chunk) {
      this.#send({...chunk, errorText: this.mask.text(chunk.errorText)});
    } else this.#send(chunk);
  }

  write(given: Part): void {
    const earlier = [...this.#parts.values()].flatMap(({messages}) => messages);
    const known = this.mask.isEmpty ? [] : [...this.#surfaces.sent, ...earlier];
    const [part] = maskParts([given], this.mask, known);
    if ('text' in part) {
      this.#say(part.text);
      return;
    }
    for (const message of part.messages) this.#add(message);
    for (const each of this.#parts.values()) each.show();
  }

  endText(): void {
    if (this.#textId) this.#send({type: 'text-end', id: this.#textId});
    this.#textId = undefined;
  }

  replay(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.type === 'surface') this.write({messages: step.messages});
      else this.#emit(step);
    }
  }

  finish(end: EndData): void {
    this.endText();
    for (const part of this.#parts.values()) {
      part.close({messages: part.messages, signature: this.#surfaces.sign(part.messages)});
    }
    this.#send({type: 'data-a2ui-end', data: end});
    this.#send({type: 'finish', finishReason: this.#finishReason});
  }

  /** Takes back the UI. */
  breakOff(): void {
    this.endText();
    for (const part of this.#parts.values()) part.close({messages: []});
    this.#parts.clear();
  }

  /** A provider's error may hold keys or prompts, so the client is told no cause. */
  fail({isStopped, didNothing}: {isStopped: boolean; didNothing?: boolean}): void {
    this.breakOff();
    if (didNothing) this.#send({type: 'data-a2ui-end', data: {failure: 'notSent'}});
    if (isStopped) this.#send({type: 'abort'});
    else this.#send({type: 'error', errorText: this.sayings.couldNotAnswer});
  }

  #send(chunk: UIMessageChunk): void {
    this.#steps.push(chunk);
    this.#emit(chunk);
  }

  #say(text: string): void {
    const delta = this.#textId ? text : text.trimStart();
    if (!delta) return;
    if (!this.#textId) {
      this.#textId = randomUUID();
      this.#send({type: 'text-start', id: this.#textId});
    }
    this.#send({type: 'text-delta', id: this.#textId, delta});
  }

  #add(message: Message): void {
    const surfaceId = surfaceIdOf(message);
    const part = this.#parts.get(surfaceId) ?? this.#newPart(surfaceId);
    if ('deleteSurface' in message && part.messages.length && 'createSurface' in part.messages[0]) {
      // A try that failed leaves nothing behind.
      part.close({messages: []});
      this.#parts.delete(surfaceId);
    } else {
      part.add(message);
    }
  }

  #newPart(surfaceId: string): SurfacePart {
    this.endText();
    const part = new SurfacePart((data) => this.#emit({type: 'data-a2ui', id: part.id, data}));
    this.#steps.push(part);
    this.#parts.set(surfaceId, part);
    return part;
  }
}
