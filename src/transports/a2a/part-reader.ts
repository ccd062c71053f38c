import {equal, getOwn, type JsonObject} from '../../util/json.js';
import type {Inbox} from '../transport.js';
import {isA2uiType} from '../../protocol/media-type.js';
import {objectsAt, stringAt} from '../wire.js';
import type {Seen} from './session.js';

const STARTS_MID_SENTENCE = /^[\s\p{Ll}.,;:!?'’)]/u;

/** Agents stream one text as a series of messages, with nothing that marks them as one. */
function continues(before: string, text: string): boolean {
  return STARTS_MID_SENTENCE.test(text) || /\s$/.test(before);
}

/** The index of the first part that is not as it was before, or -1. */
function firstChange(parts: JsonObject[], known: JsonObject[]): number {
  return parts.findIndex((part, index) => !equal(part, known[index]));
}

/** Hands the words and the A2UI in a task's messages and artifacts to an inbox, each only once. */
export class PartReader {
  readonly #inbox: Inbox;
  readonly #seenMessageIds: Set<string>;
  /** The parts of each artifact so far, by its id. */
  readonly #artifactParts: Map<string, JsonObject[]>;
  /** The id under which the inbox gets each artifact's words. */
  readonly #artifactTextIds = new Map<string, string>();
  /** The words of the last message, until an artifact comes between. */
  #lastText: {id: string; text: string} | undefined;
  #textCount = 0;

  constructor(inbox: Inbox, seen: Seen | undefined) {
    this.#inbox = inbox;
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

  /** With `takeText`, the words go there and not to the inbox. */
  readMessage(message: JsonObject, takeText?: (text: string) => void): void {
    const id = stringAt(message, 'messageId');
    const isOwn = /user$/i.test(stringAt(message, 'role') ?? '');
    const isRepeat = id !== undefined && this.#seenMessageIds.has(id);
    if (isOwn || isRepeat) return;
    if (id) this.#seenMessageIds.add(id);
    for (const part of objectsAt(message, 'parts')) {
      const text = stringAt(part, 'text');
      if (!text) this.#readData(part);
      else if (takeText) takeText(text);
      else this.#showMessageText(text);
    }
  }

  /** Reads parts that follow those which the artifact already has. */
  appendToArtifact(artifact: JsonObject): void {
    const {id, parts, known} = this.#openArtifact(artifact);
    for (const part of parts) known.push(part);
    this.#showArtifactParts(id, parts);
  }

  /** Reads all the parts of an artifact, and shows them from the first that has changed. */
  replaceArtifact(artifact: JsonObject): void {
    const {id, parts, known} = this.#openArtifact(artifact);
    const changedAt = firstChange(parts, known);
    const fresh = changedAt < 0 ? [] : parts.slice(changedAt);
    const oldText = stringAt(known[changedAt], 'text');
    const newText = stringAt(fresh[0], 'text');
    // A text that has grown goes on where it stopped. One that was rewritten starts anew.
    if (oldText && newText?.startsWith(oldText)) fresh[0] = {text: newText.slice(oldText.length)};
    else if (oldText) this.#artifactTextIds.delete(id);
    this.#artifactParts.set(id, parts);
    this.#showArtifactParts(id, fresh);
  }

  /** A task's snapshot repeats its artifacts, so there one with nothing new is no replacement. */
  readArtifactInSnapshot(artifact: JsonObject): void {
    const {parts, known} = this.#openArtifact(artifact);
    if (firstChange(parts, known) >= 0) this.replaceArtifact(artifact);
  }

  #openArtifact(artifact: JsonObject): {id: string; parts: JsonObject[]; known: JsonObject[]} {
    const id = stringAt(artifact, 'artifactId') ?? '';
    const known = this.#artifactParts.get(id) ?? [];
    this.#artifactParts.set(id, known);
    return {id, parts: objectsAt(artifact, 'parts'), known};
  }

  #showMessageText(text: string): void {
    const last = this.#lastText;
    const id = last && continues(last.text, text) ? last.id : this.#newTextId();
    this.#lastText = {id, text};
    this.#inbox.text(text, id);
  }

  #showArtifactParts(artifactId: string, parts: JsonObject[]): void {
    this.#lastText = undefined;
    for (const part of parts) {
      const text = stringAt(part, 'text');
      if (text) this.#showArtifactText(artifactId, text);
      else this.#readData(part);
    }
  }

  #showArtifactText(artifactId: string, text: string): void {
    const id = this.#artifactTextIds.get(artifactId) ?? this.#newTextId();
    this.#artifactTextIds.set(artifactId, id);
    this.#inbox.text(text, id);
  }

  #newTextId(): string {
    this.#textCount++;
    return String(this.#textCount);
  }

  #readData(part: JsonObject): void {
    const mediaTypes = [getOwn(part.metadata, 'mimeType'), part.mediaType, part.mimeType];
    if (!mediaTypes.some(isA2uiType) || part.data === undefined) return;
    // A2A 0.3 has only objects for data, so its SDKs wrap a list.
    const wrapped = getOwn(part.data, 'value');
    const data = Array.isArray(wrapped) ? wrapped : part.data;
    this.#inbox.messages(typeof data === 'string' ? data : [data].flat());
  }
}
