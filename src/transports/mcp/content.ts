// Finding words and A2UI in what an MCP server sends.
import {isA2uiType} from '../../protocol/media-type.js';
import type {SendOutcome} from '../../protocol/outcome.js';
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {asWords, inlineImage, linkTo, WEB_ADDRESS} from '../attachments.js';
import {objectsAt, stringAt} from '../wire.js';

const OUTCOMES: readonly SendOutcome[] = ['answered', 'notSent', 'noAnswer'];
const PROSE_TYPE = /^text\/(plain|markdown)\b/;

/** A server may mark content as meant only for the model. */
function isForPerson(content: Value): boolean {
  const audience = valueAt(content, ['annotations', 'audience']);
  const isForAll = !Array.isArray(audience) || !audience.length;
  return isForAll || audience.includes('user');
}

const isA2ui = (resource: Value): boolean => isA2uiType(getOwn(resource, 'mimeType'));

/** What is not base64 stays as it is, and is then reported as the broken JSON that it is. */
function decodeBlob(blob: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(blob), (char) => char.charCodeAt(0)));
  } catch {
    return blob;
  }
}

function textIn(resource: Value): string {
  return stringAt(resource, 'text') ?? decodeBlob(stringAt(resource, 'blob') ?? '');
}

/** The blocks of a tool's result that the person may see. */
export function blocksOf(result: unknown): JsonObject[] {
  return objectsAt(result, 'content').filter(isForPerson);
}

export function wordsOf(blocks: JsonObject[]): string {
  return blocks
    .filter(({type}) => type === 'text')
    .flatMap((block) => stringAt(block, 'text') ?? [])
    .join('\n\n');
}

/** The JSON text of those resources that are A2UI. */
export function a2uiTextsOf(resources: Value[]): string[] {
  return resources.filter((resource) => isA2ui(resource) && isForPerson(resource)).map(textIn);
}

/** A link need not give a type, and one that no browser can open is worth reading to find out. */
export function mayLinkToA2ui(block: JsonObject): boolean {
  if (block.type !== 'resource_link') return false;
  return block.mimeType ? isA2ui(block) : !WEB_ADDRESS.test(stringAt(block, 'uri') ?? '');
}

/** A link if a browser can open the resource, and else its name. */
function mentionOf(resource: Value): string {
  const uri = stringAt(resource, 'uri') ?? '';
  const mention = linkTo(uri, stringAt(resource, 'title') ?? stringAt(resource, 'name') ?? uri);
  const description = stringAt(resource, 'description');
  return description ? `${mention}: ${asWords(description)}` : mention;
}

/** Markdown for a block that is neither words nor embedded A2UI. Empty if it has none. */
export function attachmentOf(block: JsonObject): string {
  const {type, resource, mimeType, data} = block;
  if (type === 'resource_link') return mentionOf(block);
  if (type === 'image') return inlineImage(String(mimeType), String(data));
  if (type !== 'resource' || isA2ui(resource) || !isForPerson(resource)) return '';
  const isProse = PROSE_TYPE.test(stringAt(resource, 'mimeType') ?? '');
  if (isProse) return textIn(resource);
  // A `ui://` resource is a page for hosts that show HTML.
  return stringAt(resource, 'uri')?.startsWith('ui://') ? '' : mentionOf(resource);
}

/** The resources that a tool, or one of its results, names as its user interface. */
export function templateUrisOf(toolOrResult: unknown): string[] {
  const meta = getOwn(toolOrResult, '_meta');
  const named = valueAt(meta, ['ui', 'resourceUri']) ?? getOwn(meta, 'ui/resourceUri');
  return [named].flat().filter((uri) => typeof uri === 'string');
}

/** Our server helper says so, which saves reading its tool's page of HTML. */
export function needsNoTemplate(result: unknown): boolean {
  return valueAt(getOwn(result, '_meta'), ['a2ui', 'needsNoTemplate']) === true;
}

/** What our server helper says became of an action. No other server says. */
export function outcomeIn(result: unknown): SendOutcome | undefined {
  const stated = valueAt(getOwn(result, '_meta'), ['a2ui', 'outcome']);
  return OUTCOMES.find((outcome) => outcome === stated);
}
