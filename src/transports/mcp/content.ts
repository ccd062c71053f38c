// Finding words and A2UI in what an MCP server sends.
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {isA2uiType} from '../../protocol/media-type.js';
import {objectsAt, stringAt} from '../wire.js';

/** A server may mark content as meant only for the model. */
function isForPerson(content: Value): boolean {
  const audience = valueAt(content, ['annotations', 'audience']);
  const isForAll = !Array.isArray(audience) || !audience.length;
  return isForAll || audience.includes('user');
}

function decodeBase64(blob: string): string {
  const bytes = Uint8Array.from(atob(blob), (char) => char.charCodeAt(0));
  return new TextDecoder().decode(bytes);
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
  return resources
    .filter((resource) => isA2uiType(getOwn(resource, 'mimeType')) && isForPerson(resource))
    .map(
      (resource) => stringAt(resource, 'text') ?? decodeBase64(stringAt(resource, 'blob') ?? ''),
    );
}

/** The resources that a tool, or one of its results, names as its user interface. */
export function templateUrisOf(toolOrResult: unknown): string[] {
  const named = valueAt(getOwn(toolOrResult, '_meta'), ['ui', 'resourceUri']);
  return [named].flat().filter((uri) => typeof uri === 'string');
}
