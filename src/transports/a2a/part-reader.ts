import {equal, getOwn, type JsonObject, type Value} from '../../util/json.js';
import {stringAt} from '../wire.js';
import type {AnswerWriter, Origin} from './answer-writer.js';
import {joinTexts, partsForPerson, textOf} from './parts.js';
import type {Seen} from './session.js';

interface MessageOptions {
  readonly isClosing?: boolean;
  /** Of the event that brought the message. */
  readonly metadata?: Value;
  /** Its words are not for the person. */
  readonly hidesWords?: boolean;
}

/** The index of the first part that is not as it was before, or -1. */
function firstChange(parts: JsonObject[], known: JsonObject[]): number {
  return parts.findIndex((part, index) => !equal(part, known[index]));
}

const originOf = (artifact: JsonObject): Origin => ({
  kind: 'artifact',
  name: stringAt(artifact, 'artifactId') ?? '',
});

/** Knows a task's messages and artifacts by their ids, and passes on what is new in them. */
export class PartReader {
  readonly #writer: AnswerWriter;
  readonly #seenMessageIds: Set<string>;
  /** The parts of each artifact so far, by its id. */
  readonly #artifactParts: Map<string, JsonObject[]>;
  /** Which of ADK's agents spoke last. A task's history does not say. */
  #author = '';

  constructor(writer: AnswerWriter, seen: Seen | undefined) {
    this.#writer = writer;
    this.#seenMessageIds = new Set(seen?.messageIds);
    this.#artifactParts = new Map(seen?.artifacts);
  }

  get seen(): Seen {
    return {messageIds: [...this.#seenMessageIds], artifacts: [...this.#artifactParts]};
  }

  /** Another task may use the same ids again. */
  forgetSeen(): void {
    this.#seenMessageIds.clear();
    this.#artifactParts.clear();
  }

  readMessage(message: JsonObject, {isClosing, metadata, hidesWords}: MessageOptions = {}): void {
    const id = stringAt(message, 'messageId');
    const isOwn = /user$/i.test(stringAt(message, 'role') ?? '');
    const isRepeat = id !== undefined && this.#seenMessageIds.has(id);
    if (isOwn || isRepeat) return;
    if (id) this.#seenMessageIds.add(id);
    this.#author = stringAt(metadata, 'adk_author') ?? this.#author;
    const parts = partsForPerson(message).filter((part) => !(hidesWords && getOwn(part, 'text')));
    this.#writer.write(parts, {
      kind: isClosing ? 'closing' : 'progress',
      name: this.#author,
      responseId: stringAt(metadata, 'adk_event_id'),
    });
  }

  /** Reads parts that follow those which the artifact already has. */
  appendToArtifact(artifact: JsonObject): void {
    const origin = originOf(artifact);
    const parts = partsForPerson(artifact);
    const known = this.#artifactParts.get(origin.name) ?? [];
    this.#artifactParts.set(origin.name, known);
    for (const part of parts) known.push(part);
    this.#writer.append(parts, origin);
  }

  /**
   * Reads all the parts of an artifact, and shows them from the first that has changed. A task's
   * snapshot may be behind its events, so there one with nothing new is no replacement.
   */
  readArtifact(artifact: JsonObject, {isInSnapshot}: {isInSnapshot: boolean}): void {
    const origin = originOf(artifact);
    const parts = joinTexts(partsForPerson(artifact));
    const pieces = this.#artifactParts.get(origin.name) ?? [];
    const known = joinTexts(pieces);
    const changedAt = firstChange(parts, known);
    if (changedAt >= 0 || !isInSnapshot) this.#artifactParts.set(origin.name, parts);
    if (changedAt < 0) {
      if (!isInSnapshot && pieces.length > known.length) this.#writer.skip(parts, origin);
      return;
    }

    const fresh = parts.slice(changedAt);
    const oldText = textOf(known[changedAt]);
    const newText = textOf(fresh[0]);
    if (oldText && newText.startsWith(oldText)) {
      // A text that has grown goes on where it stopped.
      this.#writer.append([{text: newText.slice(oldText.length)}, ...fresh.slice(1)], origin);
    } else if (oldText) {
      this.#writer.rewrite(fresh, origin);
    } else if (known.length) {
      this.#writer.append(fresh, origin);
    } else {
      this.#writer.write(fresh, origin);
    }
  }
}
