import {surfaceIdOf} from '../../protocol/envelope.js';
import {quote} from '../../protocol/errors.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import type {Reply} from '../../protocol/messages.js';
import {valueAt} from '../../util/pointer.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {eitherSignal} from '../endpoint.js';
import type {Client, Inbox, Link, Transport, Turn} from '../transport.js';
import {isA2uiType, objectsAt, stringAt} from '../wire.js';

export interface ToolCall {
  name: string;
  arguments?: Record<string, unknown>;
}

/** What it needs of a connected `Client` from `@modelcontextprotocol/sdk`. */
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
  signal?: AbortSignal;
}

const MOST_TOOL_PAGES = 100;

const templatesOf = (holder: unknown): string[] =>
  [valueAt(holder as JsonObject, ['_meta', 'ui', 'resourceUri'])]
    .flat()
    .filter((uri) => typeof uri === 'string');

function isForPerson(block: unknown): boolean {
  const audience = getOwn(getOwn(block, 'annotations'), 'audience');
  return !Array.isArray(audience) || !audience.length || audience.includes('user');
}

/** The JSON text of those resources that are A2UI. */
function a2uiOf(resources: unknown[]): string[] {
  return resources
    .filter((resource) => isA2uiType(getOwn(resource, 'mimeType')) && isForPerson(resource))
    .map(
      (resource) =>
        stringAt(resource, 'text') ??
        new TextDecoder().decode(
          Uint8Array.from(atob(stringAt(resource, 'blob') ?? ''), (char) => char.charCodeAt(0)),
        ),
    );
}

/** `a2uiClientCapabilities` in A2A is `a2ui.clientCapabilities` here. */
function toMeta(metadata: JsonObject): Record<string, unknown> {
  return {
    a2ui: Object.fromEntries(
      Object.entries(metadata).map(([key, value]) => [
        key.replace(/^a2ui(.)/, (_, first: string) => first.toLowerCase()),
        value,
      ]),
    ),
  };
}

export class McpTransport implements Transport {
  readonly #client: McpClient;
  readonly #options: McpOptions;
  readonly #templates = new Map<string, string[]>();
  #tools: Promise<JsonObject[]> | undefined;
  #link: Link | undefined;
  readonly #waiting: ((link: Link) => void)[] = [];

  constructor(client: McpClient, options: McpOptions) {
    this.#client = client;
    this.#options = options;
  }

  /** Calls a tool, shows the A2UI in its result, and resolves to the result. It waits for its element to be on the page. */
  async callTool(name: string, args: Record<string, unknown> = {}): Promise<unknown> {
    let result: unknown;
    await this.#receive(
      async (link, inbox) =>
        void (result = await this.#call({name, arguments: args}, {}, link, inbox)),
    );
    return result;
  }

  /** Shows the result of a call that you made yourself. The tool's name lets it find the templates that the tool declares. */
  show(result: unknown, toolName?: string): Promise<void> {
    return this.#receive((link, inbox) => this.#show(result, toolName, link, inbox));
  }

  /** Shows an A2UI resource. */
  showResource(uri: string): Promise<void> {
    return this.#receive(async (link, inbox) => {
      const documents = await this.#readResource(uri, link);
      if (!documents.length) throw new Error(`The resource ${quote(uri)} holds no A2UI.`);
      inbox.messages(documents, {isReplay: true});
    });
  }

  open(link: Link): void {
    this.#link = link;
    for (const resume of this.#waiting.splice(0)) resume(link);
  }

  async send(turn: Turn, inbox: Inbox): Promise<void> {
    const {onText} = this.#options;
    if (turn.text !== undefined && !onText)
      throw new Error('MCP has no call for words: give mcp() an "onText".');
    const calls =
      turn.text === undefined
        ? turn.replies.map((reply) => this.#callFor(reply))
        : [onText!(turn.text)];
    // A server need not take errors.
    const tools = 'error' in (turn.replies[0] ?? {}) ? await this.#listTools() : [];
    if (tools.length && !tools.some(({name}) => name === calls[0].name)) return;
    for (const call of calls) await this.#call(call, turn.dataModel, turn, inbox);
  }

  #callFor(reply: Reply): ToolCall {
    const {actionTool = 'a2ui_action', errorTool = 'a2ui_error'} = this.#options;
    if ('action' in reply) return {name: actionTool, arguments: {...reply.action}};
    if ('error' in reply) return {name: errorTool, arguments: {...reply.error}};
    throw new Error('MCP carries only actions and errors.');
  }

  async #receive(work: (link: Link, inbox: Inbox) => Promise<void>): Promise<void> {
    const link =
      this.#link && !this.#link.signal.aborted
        ? this.#link
        : await new Promise<Link>((resolve) => this.#waiting.push(resolve));
    await link.receive((inbox) => work(link, inbox));
  }

  async #call(
    call: ToolCall,
    dataModel: JsonObject,
    client: Client,
    inbox: Inbox,
  ): Promise<unknown> {
    const signal = eitherSignal(client.signal, this.#options.signal);
    const result = await this.#client.callTool(
      {...call, _meta: toMeta({...client.capabilities(), ...dataModel})},
      undefined,
      {signal},
    );
    await this.#show(result, call.name, client, inbox);
    return result;
  }

  async #show(
    result: unknown,
    toolName: string | undefined,
    client: Client,
    inbox: Inbox,
  ): Promise<void> {
    const blocks = objectsAt(result, 'content').filter(isForPerson);
    const words = blocks
      .flatMap((block) => (block.type === 'text' && stringAt(block, 'text')) || [])
      .join('\n\n');
    if (getOwn(result, 'isError')) throw new Error(`The tool failed: ${quote(words)}`);

    const named = templatesOf(result);
    const uris =
      named.length || !toolName
        ? named
        : templatesOf((await this.#listTools()).find(({name}) => name === toolName));
    const templates: string[] = [];
    for (const uri of new Set(uris)) {
      if (!this.#templates.has(uri))
        this.#templates.set(uri, await this.#readResource(uri, client));
      templates.push(...this.#templates.get(uri)!);
    }
    const own = a2uiOf(blocks.map(({resource}) => resource));
    // Beside A2UI, text is only what a client without it would show.
    if (!client.versions.length || !(own.length + templates.length)) return inbox.text(words);
    inbox.messages(
      readInput(templates, client.limits).filter(
        (message) => !client.hasSurface(surfaceIdOf(message)),
      ),
    );
    inbox.messages(own, {isReplay: true});
  }

  async #readResource(uri: string, {signal}: Client): Promise<string[]> {
    return a2uiOf(
      objectsAt(
        await this.#client.readResource(
          {uri},
          {signal: eitherSignal(signal, this.#options.signal)},
        ),
        'contents',
      ),
    );
  }

  /** Empty if they cannot be listed. */
  #listTools(): Promise<JsonObject[]> {
    const list = async (cursor: string | undefined, pagesLeft: number): Promise<JsonObject[]> => {
      const page = await this.#client.listTools?.(cursor ? {cursor} : undefined);
      const next = stringAt(page, 'nextCursor');
      return [
        ...objectsAt(page, 'tools'),
        ...(next && pagesLeft ? await list(next, pagesLeft - 1) : []),
      ];
    };
    return (this.#tools ??= list(undefined, MOST_TOOL_PAGES).catch(() => {
      this.#tools = undefined;
      return [];
    }));
  }
}

/** A transport through the host's own MCP client. */
export function mcp(client: McpClient, options: McpOptions = {}): McpTransport {
  return new McpTransport(client, options);
}
