import {type ClientDelivery, DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {quote} from '../../protocol/errors.js';
import {ACTION_TOOL, ERROR_TOOL, toMcpKeys} from '../../protocol/mcp-meta.js';
import type {Reply} from '../../protocol/messages.js';
import {NotSentError} from '../../protocol/outcome.js';
import {getOwn} from '../../util/json.js';
import {eitherSignal} from '../endpoint.js';
import type {Client, Inbox, Link, Transport, Turn} from '../transport.js';
import {callTool, type McpClient, type ToolCall} from './client.js';
import {outcomeIn} from './content.js';
import {ServerDirectory} from './server-directory.js';
import {type Showing, showResult} from './show-result.js';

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

class McpClientTransport implements McpTransport {
  readonly answersByLink = false;
  readonly #mcpClient: McpClient;
  readonly #options: McpOptions;
  readonly #directory: ServerDirectory;
  #link: Link | undefined;
  readonly #waitingForLink: ((link: Link) => void)[] = [];

  constructor(mcpClient: McpClient, options: McpOptions) {
    this.#mcpClient = mcpClient;
    this.#options = options;
    this.#directory = new ServerDirectory(mcpClient);
  }

  async callTool(name: string, args: Record<string, unknown> = {}): Promise<unknown> {
    let result: unknown;
    await this.#receive(async (showing) => {
      result = await this.#callAndShow({name, arguments: args}, {}, showing);
    });
    return result;
  }

  show(result: unknown, toolName?: string): Promise<void> {
    return this.#receive((showing) => showResult(result, toolName, showing));
  }

  showResource(uri: string): Promise<void> {
    return this.#receive(async ({inbox, signal}) => {
      const texts = await this.#directory.readA2ui(uri, signal);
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
    const showing = this.#showing(turn, inbox);
    const isErrorReport = turn.replies.some((reply) => 'error' in reply);
    // A server need not take errors.
    if (isErrorReport && (await this.#directory.lacksTool(calls[0].name, showing.signal))) return;
    const {id: messageId, unanswered, locale: language} = turn;
    const delivery: Partial<ClientDelivery> = {unanswered, language};
    const metadata = {...turn.dataModel, messageId, [DELIVERY_KEY]: delivery};
    for (const call of calls) {
      const result = await this.#callAndShow(call, metadata, showing);
      const outcome = outcomeIn(result);
      if (outcome === 'notSent') throw new NotSentError('The server did not act on it.');
      if (outcome === 'noAnswer') throw new Error('The server cannot tell whether it acted.');
      if (getOwn(result, 'isError') === true) inbox.markNotDone();
    }
  }

  #callsFor({text, replies}: Turn): ToolCall[] {
    if (text === undefined) return replies.map((reply) => this.#callForReply(reply));
    const {onText} = this.#options;
    if (!onText) throw new NotSentError('MCP has no call for words: give mcp() an "onText".');
    return [onText(text)];
  }

  #callForReply(reply: Reply): ToolCall {
    const {actionTool = ACTION_TOOL, errorTool = ERROR_TOOL} = this.#options;
    if ('action' in reply) return {name: actionTool, arguments: {...reply.action}};
    if ('error' in reply) return {name: errorTool, arguments: {...reply.error}};
    throw new NotSentError('MCP carries only actions and errors.');
  }

  /** Runs `work` outside any turn, once the element is on the page. */
  async #receive(work: (showing: Showing) => Promise<void>): Promise<void> {
    const openLink = this.#link?.signal.aborted ? undefined : this.#link;
    const link = openLink ?? (await this.#nextLink());
    await link.receive((inbox) => work(this.#showing(link, inbox)));
  }

  #nextLink(): Promise<Link> {
    return new Promise((resolve) => this.#waitingForLink.push(resolve));
  }

  #showing(client: Client, inbox: Inbox): Showing {
    const signal = eitherSignal(client.signal, this.#options.signal);
    return {client, inbox, signal, directory: this.#directory};
  }

  async #callAndShow(call: ToolCall, metadata: object, showing: Showing): Promise<unknown> {
    const a2ui = toMcpKeys({...showing.client.capabilities(), ...metadata});
    const result = await callTool(this.#mcpClient, {...call, _meta: {a2ui}}, showing.signal);
    await showResult(result, call.name, showing);
    return result;
  }
}

/** A transport through the application's own MCP client. */
export function mcp(client: McpClient, options: McpOptions = {}): McpTransport {
  return new McpClientTransport(client, options);
}
