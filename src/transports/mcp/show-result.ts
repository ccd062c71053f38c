// How a tool's result becomes words and surfaces.
import {surfaceIdOf} from '../../protocol/envelope.js';
import {causeOf, quote} from '../../protocol/errors.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import type {Client, Inbox} from '../transport.js';
import {stringAt} from '../wire.js';
import {
  a2uiTextsOf,
  attachmentOf,
  blocksOf,
  mayLinkToA2ui,
  needsNoTemplate,
  outcomeIn,
  templateUrisOf,
  wordsOf,
} from './content.js';
import type {ServerDirectory} from './server-directory.js';

export interface Showing {
  /** The element that the result is for. */
  readonly client: Client;
  readonly inbox: Inbox;
  readonly directory: ServerDirectory;
  readonly signal: AbortSignal;
}

/** What one block holds for the person, besides words. */
interface BlockContent {
  readonly a2ui: string[];
  readonly attachment?: string;
}

/** Gives undefined for a resource that cannot be read, since the rest of a result still shows. */
async function attempt(
  uri: string,
  reading: Promise<string[]>,
  signal: AbortSignal,
): Promise<string[] | undefined> {
  try {
    return await reading;
  } catch (error) {
    signal.throwIfAborted();
    console.warn('%s', `a2ui: The MCP resource ${quote(uri)} could not be read: ${causeOf(error)}`);
    return undefined;
  }
}

async function readBlock(block: JsonObject, showing: Showing): Promise<BlockContent> {
  const {client, directory, signal} = showing;
  if (!client.versions.length) return {a2ui: [], attachment: attachmentOf(block)};
  const uri = stringAt(block, 'uri');
  const a2ui =
    uri && mayLinkToA2ui(block)
      ? await attempt(uri, directory.readA2ui(uri, signal), signal)
      : a2uiTextsOf([block.resource]);
  return a2ui?.length ? {a2ui} : {a2ui: [], attachment: attachmentOf(block)};
}

/** The templates that a result names win over those that its tool declares. */
async function readTemplates(
  result: unknown,
  toolName: string | undefined,
  {directory, signal}: Showing,
): Promise<(string[] | undefined)[]> {
  if (needsNoTemplate(result)) return [];
  let uris = templateUrisOf(result);
  if (!uris.length && toolName) uris = templateUrisOf(await directory.findTool(toolName, signal));
  return Promise.all(
    [...new Set(uris)].map((uri) => attempt(uri, directory.readTemplate(uri, signal), signal)),
  );
}

export async function showResult(
  result: unknown,
  toolName: string | undefined,
  showing: Showing,
): Promise<void> {
  const {client, inbox} = showing;
  const blocks = blocksOf(result);
  const contents = await Promise.all(blocks.map((block) => readBlock(block, showing)));
  const ownTexts = contents.flatMap(({a2ui}) => a2ui);
  const own = readInput(ownTexts, client.limits);
  const isError = getOwn(result, 'isError') === true;

  // After an error, a template alone would be a card with nothing in it.
  const wantsTemplates = client.versions.length > 0 && (!isError || own.length > 0);
  const templates = wantsTemplates ? await readTemplates(result, toolName, showing) : [];
  const templateTexts = templates.flatMap((texts) => texts ?? []);
  const isForNewSurface = (message: unknown): boolean => !client.hasSurface(surfaceIdOf(message));
  const fresh = readInput(templateTexts, client.limits).filter(isForNewSurface);

  // Beside A2UI, words are mostly a stand-in for clients that cannot draw it.
  const lacksTemplate =
    templates.includes(undefined) && !own.some((message) => getOwn(message, 'createSurface'));
  const isDrawn = fresh.length + own.length > 0 && !lacksTemplate;
  if (!isDrawn || isError || outcomeIn(result)) inbox.text(wordsOf(blocks));
  inbox.messages(fresh);
  inbox.messages(ownTexts, {mayRecreate: true});
  contents.forEach(({attachment = ''}, index) => inbox.text(attachment, `block-${index}`));
}
