// What the parts of a message or an artifact hold, in the spellings of A2A 1.0 and 0.3.
import {isA2uiType} from '../../protocol/media-type.js';
import type {Input} from '../../protocol/messages.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import {inlineImage, linkTo} from '../attachments.js';
import {objectsAt, stringAt} from '../wire.js';

export const textOf = (part: JsonObject | undefined): string => stringAt(part, 'text') ?? '';

export const wordsOf = (parts: readonly JsonObject[]): string => parts.map(textOf).join('');

/** Leaves out a model's reasoning, which Google's ADK sends as marked text. */
export function partsForPerson(container: JsonObject): JsonObject[] {
  const parts = objectsAt(container, 'parts');
  return parts.filter(({metadata, text}) => !getOwn(metadata, 'adk_thought') && text !== '');
}

/** Makes one part of texts that follow each other, so that it is all one how they were cut. */
export function joinTexts(parts: readonly JsonObject[]): JsonObject[] {
  const joined: JsonObject[] = [];
  for (const part of parts) {
    const text = textOf(part);
    const before = text && textOf(joined.at(-1));
    if (before) joined.pop();
    joined.push(text ? {text: before + text} : part);
  }
  return joined;
}

export function a2uiIn(part: JsonObject): Input | undefined {
  const mediaTypes = [getOwn(part.metadata, 'mimeType'), part.mediaType, part.mimeType];
  if (!mediaTypes.some(isA2uiType) || part.data === undefined) return undefined;
  // A2A 0.3 has only objects for data, so its SDKs wrap a list.
  const wrapped = getOwn(part.data, 'value');
  const data = Array.isArray(wrapped) ? wrapped : part.data;
  return typeof data === 'string' ? data : [data].flat();
}

/** The Markdown for a file part. Any other part has none. */
export function fileIn(part: JsonObject): string | undefined {
  const {file} = part;
  const url = stringAt(part, 'url') ?? stringAt(file, 'uri');
  const name = stringAt(part, 'filename') ?? stringAt(file, 'name');
  if (url) return linkTo(url, name ?? url);
  const base64 = stringAt(part, 'raw') ?? stringAt(file, 'bytes');
  if (!base64) return undefined;
  const mediaType =
    stringAt(part, 'mediaType') ?? stringAt(file, 'mimeType') ?? 'application/octet-stream';
  if (mediaType.startsWith('image/')) return inlineImage(mediaType, base64, name);
  return linkTo('', name ?? mediaType);
}
