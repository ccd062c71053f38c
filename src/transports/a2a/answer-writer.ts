import {equal, type JsonObject} from '../../util/json.js';
import {randomId} from '../../util/random-id.js';
import type {Inbox} from '../transport.js';
import {a2uiIn, fileIn, textOf, wordsOf} from './parts.js';
import {Voice} from './voice.js';

/** Where some parts came from. */
export interface Origin {
  /** `closing` is the message of a status with which the task stops. */
  readonly kind: 'progress' | 'closing' | 'artifact';
  /** The id of the artifact, or the author of the message. */
  readonly name: string;
  /** ADK gives the tokens of one model response, and the whole of it, the same id. */
  readonly responseId?: string;
}

const isAttached = (part: JsonObject): boolean => Boolean(a2uiIn(part) ?? fileIn(part));

/**
 * Shows the parts of one answer. Agents send the same content in several forms: as tokens, then
 * whole, then as an artifact or with the last status. What repeats the form before it is left out,
 * and what comes twice in the same form was said twice.
 */
export class AnswerWriter {
  readonly #inbox: Inbox;
  /** Our executor says each thing once, and its words are only words. */
  readonly #isVerbatim: boolean;
  readonly #voices = new Map<string, Voice>();
  /** The A2UI and the files so far. */
  readonly #attached: JsonObject[] = [];
  #last: {origin: Origin; voice: Voice | undefined} | undefined;
  /** Words that were taken for a whole response. If that goes on, they were a token after all. */
  #doubted: {responseId: string; words: string; voice: Voice} | undefined;

  constructor(inbox: Inbox, {isVerbatim}: {isVerbatim: boolean}) {
    this.#inbox = inbox;
    this.#isVerbatim = isVerbatim;
  }

  /** Shows those of `parts` that are no repeat. */
  write(parts: readonly JsonObject[], origin: Origin, isRewrite = false): void {
    this.#settleDoubt(origin);
    const voice = this.#voiceOf(origin);
    const {responseId} = origin;
    const words = wordsOf(parts);
    const attached = parts.filter(isAttached);
    const isOtherForm = !this.#isVerbatim && (isRewrite || origin.kind !== this.#last?.origin.kind);
    const repeatsWords = this.#repeatsWords(parts, origin, isOtherForm);
    const repeatsAttached =
      (repeatsWords || isOtherForm) && equal(attached, this.#attached.slice(-attached.length));
    if (repeatsWords && responseId && parts.length === 1) {
      this.#doubted = {responseId, words, voice};
    } else if (repeatsWords) this.skip(parts, origin);
    const isNew = (part: JsonObject): boolean =>
      !(textOf(part) ? repeatsWords : repeatsAttached && isAttached(part));
    this.append(parts.filter(isNew), origin);
    if (words || attached.length) this.#last = {origin, voice: words ? voice : this.#last?.voice};
  }

  /** Shows parts that are known to be new. */
  append(parts: readonly JsonObject[], origin: Origin): void {
    const voice = this.#voiceOf(origin);
    for (const [index, part] of parts.entries()) {
      const text = textOf(part);
      if (text && origin.kind === 'artifact') voice.append(text);
      else if (text) voice.say(text, {isClosing: origin.kind === 'closing'});
      else {
        if (index > 0) voice.flush();
        this.#attach(part, voice);
      }
      this.#last = {origin, voice: text ? voice : this.#last?.voice};
    }
    if (origin.kind === 'closing') this.flush();
  }

  /** Shows an artifact whose text was replaced. It may only have been trimmed, or lost its blocks. */
  rewrite(parts: readonly JsonObject[], origin: Origin): void {
    if (!this.#repeatsWords(parts, origin, true)) this.#voiceOf(origin).endText();
    this.write(parts, origin, true);
  }

  /** Notes the whole of what has come in pieces. If that comes once more, it was said again. */
  skip(parts: readonly JsonObject[], origin: Origin): void {
    this.#last?.voice?.endText();
    this.#voiceOf(origin).skip(wordsOf(parts));
  }

  flush(): void {
    for (const voice of this.#voices.values()) voice.flush();
  }

  #settleDoubt({responseId}: Origin): void {
    const doubted = this.#doubted;
    this.#doubted = undefined;
    if (!doubted) return;
    if (doubted.responseId === responseId) doubted.voice.append(doubted.words);
    else doubted.voice.skip(doubted.words);
  }

  /** Whether the words of `parts` are those that have just been shown in another form. */
  #repeatsWords(parts: readonly JsonObject[], origin: Origin, isOtherForm: boolean): boolean {
    const words = wordsOf(parts);
    if (!words || this.#isVerbatim) return false;
    const {responseId} = origin;
    const isSameResponse = responseId !== undefined && responseId === this.#last?.origin.responseId;
    return [this.#voiceOf(origin), this.#last?.voice].some((voice) => {
      const pieces = voice?.piecesIn(words);
      if (pieces) return pieces === 'several' || isOtherForm || isSameResponse;
      // The A2UI SDK passes tokens on as they are, and turns the blocks of the whole into data.
      return parts.some(a2uiIn) && voice?.endsWithProse(words);
    });
  }

  #attach(part: JsonObject, voice: Voice): void {
    const messages = a2uiIn(part);
    const file = fileIn(part);
    if (messages ?? file) this.#attached.push(part);
    voice.endPassage();
    if (messages) return this.#inbox.messages(messages);
    // What follows a file or a tool call is a new text.
    voice.endText();
    if (file) this.#inbox.text(file, randomId());
  }

  #voiceOf({kind, name}: Origin): Voice {
    const key = `${kind === 'artifact' ? kind : 'message'} ${name}`;
    const voice = this.#voices.get(key) ?? new Voice(this.#inbox, {readsBlocks: !this.#isVerbatim});
    this.#voices.set(key, voice);
    return voice;
  }
}
