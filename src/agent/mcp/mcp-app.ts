import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {headlessExtendedCatalog} from '../../../catalogs/extended/headless.js';
import {ACTION_TOOL} from '../../protocol/mcp-meta.js';
import type {SendOutcome} from '../../protocol/outcome.js';
import type {JsonObject} from '../../util/json.js';
import type {AgentAnswer, AgentOptions} from '../conversation/agent-options.js';
import {toConversation} from '../conversation/conversation.js';
import {type Ending, partsOf, UNAVAILABLE} from '../conversation/endings.js';
import {negotiateCatalog} from '../conversation/negotiate.js';
import {assertValid, partsForClient} from '../conversation/outgoing-parts.js';
import {sayingsFor} from '../conversation/sayings.js';
import {TurnServer} from '../conversation/turn-server.js';
import {surfacesInBrief} from '../headless/surfaces-text.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import {secretsSentTo} from '../secrets/find-secrets.js';
import {maskParts} from '../secrets/mask-parts.js';
import {Mask} from '../secrets/mask.js';
import {storeKey} from '../store/store.js';
import {ClientMirror} from '../validation/client-mirror.js';
import {ACTION_ARGUMENTS, readCall} from './read-call.js';
import {newViewId} from './view-ids.js';
import {VIEW_URI, type ViewOptions, ViewResource} from './view-resource.js';
import {type CallContext, type McpServer, toolResult, type ToolResult} from './wire.js';

/** `Context` is what the SDK gives a tool's handler beside its arguments. */
export interface McpAppOptions<Context>
  extends ViewOptions, Omit<AgentOptions<Context>, 'catalogs' | 'acceptsInlineCatalogs'> {
  /** Says whose call it is. A view then takes actions only from the user that it was shown to. */
  user?(context: Context): string | undefined | Promise<string | undefined>;
}

export interface McpApp<Context> {
  /** The `_meta` for each tool that returns `show(...)`. */
  readonly toolMeta: Record<string, unknown>;
  /** Adds the view and the tool that takes its actions. Call it for each server that you make. */
  register(server: McpServer): void;
  /** A tool's result that shows `answer`. Rejects if that is not valid. `user` needs `context`. */
  show(answer: AgentAnswer, context?: Context): Promise<ToolResult>;
}

const catalogs = [headlessExtendedCatalog, headlessBasicCatalog];
const VIEW_CAPABILITIES = {
  a2uiClientCapabilities: {'v0.9': {supportedCatalogIds: catalogs.map(({id}) => id)}},
};

const ACTION_TOOL_CONFIG = {
  description: 'Takes what the person did in an A2UI view. Only that view calls it.',
  inputSchema: ACTION_ARGUMENTS,
  _meta: {ui: {visibility: ['app']}},
};

const OUTCOMES: Record<Ending['kind'], SendOutcome> = {
  answered: 'answered',
  refused: 'notSent',
  unavailable: 'notSent',
  failed: 'noAnswer',
  unknown: 'noAnswer',
};

const viewKey = (user: string | undefined, viewId: string): string =>
  storeKey('a2ui-mcp-view', [user, viewId]);

/** The model, and a host that shows no views, get only words. */
function withWords(parts: readonly Part[]): readonly Part[] {
  if (textOf(parts)) return parts;
  const {engine} = new ClientMirror({catalogs, sent: messagesOf(parts)});
  return [{text: surfacesInBrief(engine)}, ...parts];
}

/** Each view is a conversation of its own, which starts with a tool's result. */
class ViewServer<Context> implements McpApp<Context> {
  readonly toolMeta = {ui: {resourceUri: VIEW_URI}, 'ui/resourceUri': VIEW_URI};
  readonly #options: McpAppOptions<Context>;
  readonly #view: ViewResource;
  readonly #turns: TurnServer<Context>;

  constructor(options: McpAppOptions<Context>) {
    this.#options = options;
    this.#view = new ViewResource(options);
    this.#turns = new TurnServer({...options, catalogs});
  }

  register(server: McpServer): void {
    const view = this.#view;
    const read = (): Promise<object> => view.read();
    const act = (args: JsonObject, context: Context): Promise<ToolResult> =>
      this.#act(args, context);
    // The two versions of the SDK take the same values under types of their own.
    server.registerResource(
      'a2ui-view',
      VIEW_URI as never,
      view.description as never,
      read as never,
    );
    server.registerTool(ACTION_TOOL, ACTION_TOOL_CONFIG as never, act as never);
  }

  async show(answer: AgentAnswer, context?: Context): Promise<ToolResult> {
    const parts = partsForClient(answer, negotiateCatalog(VIEW_CAPABILITIES, {catalogs}));
    assertValid(parts, {catalogs});
    const messages = messagesOf(parts);
    const viewId = newViewId();
    const key = viewKey(await this.#userOf(context), viewId);
    const mask = new Mask(secretsSentTo({catalogs, sent: messages}));
    const sent = messagesOf(maskParts(parts, mask, messages));
    if (sent.length) await this.#turns.store.set(key, toConversation({sent}));
    return toolResult(withWords(parts), viewId);
  }

  async #act(args: JsonObject, context: Context): Promise<ToolResult> {
    const {mcpReq, ...top} = context as CallContext;
    const {signal, _meta: meta} = mcpReq ?? top;
    const {viewId, messageId, message} = readCall(args, meta, VIEW_CAPABILITIES);
    const stopper = new AbortController();
    signal?.addEventListener('abort', () => stopper.abort());
    const ending = await this.#userOf(context).then(
      (user) => {
        const names = {messageId, conversationId: viewId, user, key: viewKey(user, viewId)};
        return this.#turns.serve({...names, message, original: context}, stopper);
      },
      (error: unknown) => {
        this.#turns.report(error);
        return UNAVAILABLE;
      },
    );
    return toolResult(partsOf(ending, sayingsFor(message)), viewId, OUTCOMES[ending.kind]);
  }

  async #userOf(context: Context | undefined): Promise<string | undefined> {
    if (!this.#options.user) return undefined;
    if (!context) throw new TypeError('With "user", give show() the context of the tool\'s call.');
    const user = await this.#options.user(context);
    if (typeof user === 'string' && user) return user;
    throw new Error('The call has no user: "user" must give a string.');
  }
}

/** Shows tools' A2UI results in MCP Apps hosts, and has `respond` answer each valid action once. */
export function createMcpApp<Context = unknown>(options: McpAppOptions<Context>): McpApp<Context> {
  return new ViewServer(options);
}
