import {surfaceIdOf} from '../../protocol/envelope.js';
import {quote} from '../../protocol/errors.js';
import {readInput} from '../../protocol/framing/read-input.js';
import type {Reply} from '../../protocol/messages.js';
import {NotSentError} from '../../protocol/outcome.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import {eitherSignal} from '../endpoint.js';
import type {Client, Inbox, Link, Transport, Turn} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {a2uiTextsOf, blocksOf, templateUrisOf, wordsOf} from './content.js';

export interface ToolCall {
  name: string;
  arguments?: Record<string, unknown>;
}

/** What the transport needs of a connected `Client` from `@modelcontextprotocol/sdk`. */
export interface McpClient {
  callTool(
    params: ToolCall & {_meta?: Record<string, unknown>},
    schema?: undefined,
    options?: {signal?: AbortSignal},
  ): Promise<unknown>;
  readResource(params: {uri: string}, options?: {signal?: AbortSignal}): Promise<unknown>;
  listTools?(params?: {cursor?: string}): Promise<unknown>;
}

export interface McpOptions {
  /** The tool that takes actions. The default is `a2ui_action`. */
  actionTool?: string;
  /** The tool that takes errors. The default is `a2ui_error`. */
  errorTool?: string;
  /** The call to make for the person's words. MCP has none of its own. */
  onText?(text: string): ToolCall;
  /** Aborts the calls. */
  signal?: AbortSignal;
}

/** What `mcp()` gives. Each of these methods waits until its element is on the page. */
export interface McpTransport extends Transport {
  /** Calls a tool, shows the A2UI in its result, and resolves to the result. */
  callTool(name: string, args?: Record<string, unknown>): Promise<unknown>;
  /**
   * Shows the result of a call that you made yourself. With the tool's name, it also finds the
   * templates that the tool declares.
   */
  show(result: unknown, toolName?: string): Promise<void>;
  /** Reads an A2UI resource and shows it. */
  showResource(uri: string): Promise<void>;
}

/** The element that a result is for, and the inbox that takes it. */
interface Recipient {
  client: Client;
  inbox: Inbox;
}

/** A server's list of tools may never end. */
const MOST_FURTHER_PAGES = 100;

/** `a2uiClientCapabilities` in A2A is `a2ui.clientCapabilities` here. */
function toMeta(metadata: JsonObject): Record<string, unknown> {
  const withoutPrefix = (key: string): string =>
    key.replace(/^a2ui(.)/, (_, initial: string) => initial.toLowerCase());
  const entries = Object.entries(metadata).map(([key, value]) => [withoutPrefix(key), value]);
  return {a2ui: Object.fromEntries(entries)};
}

async function listAllTools(mcpClient: McpClient): Promise<JsonObject[]> {
  let tools: JsonObject[] = [];
  let cursor: string | undefined;
  for (let pageIndex = 0; pageIndex <= MOST_FURTHER_PAGES; pageIndex++) {
    const page = await mcpClient.listTools?.(cursor ? {cursor} : undefined);
    tools = tools.concat(objectsAt(page, 'tools'));
    cursor = stringAt(page, 'nextCursor');
    if (!cursor) break;
  }
  return tools;
}

class McpClientTransport implements McpTransport {
  readonly answersByLink = false;
  readonly #mcpClient: McpClient;
  readonly #options: McpOptions;
  /** The A2UI of each template that has been read, by its URI. */
  readonly #templates = new Map<string, string[]>();
  #tools: Promise<JsonObject[]> | undefined;
  #link: Link | undefined;
  readonly #waitingForLink: ((link: Link) => void)[] = [];

  constructor(mcpClient: McpClient, options: McpOptions) {
    this.#mcpClient = mcpClient;
    this.#options = options;
  }

  async callTool(name: string, args: Record<string, unknown> = {}): Promise<unknown> {
    let result: unknown;
    await this.#receive(async (recipient) => {
      result = await this.#callAndShow({name, arguments: args}, {}, recipient);
    });
    return result;
  }

  show(result: unknown, toolName?: string): Promise<void> {
    return this.#receive((recipient) => this.#show(result, toolName, recipient));
  }

  showResource(uri: string): Promise<void> {
    return this.#receive(async ({client, inbox}) => {
      const texts = await this.#readResource(uri, client);
      if (!texts.length) throw new Error(`The resource ${quote(uri)} holds no A2UI.`);
      inbox.messages(texts, {mayRecreate: true});
    });
  }

  open(link: Link): void {
    this.#link = link;
    for (const resume of this.#waitingForLink.splice(0)) resume(link);
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    const calls = this.#callsFor(turn);
    const isErrorReport = turn.replies.some((reply) => 'error' in reply);
    // A server need not take errors.
    if (isErrorReport && (await this.#lacksTool(calls[0].name))) return;
    const metadata = {...turn.dataModel, messageId: turn.id};
    for (const call of calls) await this.#callAndShow(call, metadata, {client: turn, inbox});
  }

  #callsFor({text, replies}: Turn): ToolCall[] {
    if (text === undefined) return replies.map((reply) => this.#callForReply(reply));
    const {onText} = this.#options;
    if (!onText) throw new NotSentError('MCP has no call for words: give mcp() an "onText".');
    return [onText(text)];
  }

  #callForReply(reply: Reply): ToolCall {
    const {actionTool = 'a2ui_action', errorTool = 'a2ui_error'} = this.#options;
    if ('action' in reply) return {name: actionTool, arguments: {...reply.action}};
    if ('error' in reply) return {name: errorTool, arguments: {...reply.error}};
    throw new NotSentError('MCP carries only actions and errors.');
  }

  /** Runs `work` outside any turn, once the element is on the page. */
  async #receive(work: (recipient: Recipient) => Promise<void>): Promise<void> {
    const openLink = this.#link?.signal.aborted ? undefined : this.#link;
    const link = openLink ?? (await this.#nextLink());
    await link.receive((inbox) => work({client: link, inbox}));
  }

  #nextLink(): Promise<Link> {
    return new Promise((resolve) => this.#waitingForLink.push(resolve));
  }

  async #callAndShow(call: ToolCall, metadata: JsonObject, recipient: Recipient): Promise<unknown> {
    const {client} = recipient;
    const signal = eitherSignal(client.signal, this.#options.signal);
    const params = {...call, _meta: toMeta({...client.capabilities(), ...metadata})};
    const result = await this.#mcpClient.callTool(params, undefined, {signal});
    await this.#show(result, call.name, recipient);
    return result;
  }

  async #show(result: unknown, toolName: string | undefined, recipient: Recipient): Promise<void> {
    const {client, inbox} = recipient;
    const blocks = blocksOf(result);
    const words = wordsOf(blocks);
    if (getOwn(result, 'isError')) throw new Error(`The tool failed: ${quote(words)}`);

    const templates: string[] = [];
    for (const uri of new Set(await this.#templateUris(result, toolName))) {
      templates.push(...(await this.#readTemplate(uri, client)));
    }
    const embedded = a2uiTextsOf(blocks.map(({resource}) => resource));

    // Where a result has A2UI, its words are only a stand-in for clients that cannot draw it.
    const hasA2ui = embedded.length > 0 || templates.length > 0;
    const canDraw = client.versions.length > 0;
    if (!hasA2ui || !canDraw) {
      inbox.text(words);
      return;
    }
    const isForNewSurface = (message: unknown): boolean => !client.hasSurface(surfaceIdOf(message));
    inbox.messages(readInput(templates, client.limits).filter(isForNewSurface));
    inbox.messages(embedded, {mayRecreate: true});
  }

  /** The templates that a result names win over those that its tool declares. */
  async #templateUris(result: unknown, toolName: string | undefined): Promise<string[]> {
    const named = templateUrisOf(result);
    if (named.length || !toolName) return named;
    const tools = await this.#listTools();
    return templateUrisOf(tools.find(({name}) => name === toolName));
  }

  async #readTemplate(uri: string, client: Client): Promise<string[]> {
    const texts = this.#templates.get(uri) ?? (await this.#readResource(uri, client));
    this.#templates.set(uri, texts);
    return texts;
  }

  async #readResource(uri: string, client: Client): Promise<string[]> {
    const signal = eitherSignal(client.signal, this.#options.signal);
    const resource = await this.#mcpClient.readResource({uri}, {signal});
    return a2uiTextsOf(objectsAt(resource, 'contents'));
  }

  /** A server whose tools cannot be listed may still have this one. */
  async #lacksTool(toolName: string): Promise<boolean> {
    const tools = await this.#listTools();
    return tools.length > 0 && !tools.some(({name}) => name === toolName);
  }

  /** Lists the tools once. After a failure it gives none, and tries again the next time. */
  #listTools(): Promise<JsonObject[]> {
    this.#tools ??= listAllTools(this.#mcpClient).catch(() => {
      this.#tools = undefined;
      return [];
    });
    return this.#tools;
  }
}

/** A transport through the application's own MCP client. */
export function mcp(client: McpClient, options: McpOptions = {}): McpTransport {
  return new McpClientTransport(client, options);
}
