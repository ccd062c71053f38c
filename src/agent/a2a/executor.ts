import {DEFAULT_TTL, memoryStore, storeKey} from '../store.js';
import type {Part} from '../parts.js';
import {toConversation} from './conversation.js';
import type {ExecutorOptions} from './executor-options.js';
import {extensionUri, type Negotiated} from './negotiate.js';
import {TurnRunner} from './turn-runner.js';
import {
  type AgentMessage,
  agentMessage,
  type EventBus,
  type RequestContext,
  toA2aParts,
} from './wire.js';

export interface Executor {
  execute(request: RequestContext, bus: EventBus): Promise<void>;
  cancelTask(): Promise<void>;
}

/** The client chooses the context id, so that alone must not open another person's conversation. */
function conversationKey({context, contextId}: RequestContext): string {
  return storeKey('a2ui-conversation', [context.tenant, context.user?.userName, contextId]);
}

/** Also tells the SDK that the extension is in use, if the client asked for it. */
function replyTo(request: RequestContext, negotiated: Negotiated, parts: Part[]): AgentMessage {
  const {context, contextId} = request;
  const extensions = negotiated.catalog ? [extensionUri(negotiated.version)] : [];
  for (const uri of extensions) {
    if (context.requestedExtensions?.includes(uri)) context.addActivatedExtension(uri);
  }
  return agentMessage(contextId, toA2aParts(parts, context.requestedVersion), extensions);
}

/**
 * An `AgentExecutor` for `@a2a-js/sdk` that negotiates, remembers what each client was sent, and
 * validates both ways.
 */
export function createExecutor(options: ExecutorOptions): Executor {
  const {store = memoryStore(), ttl = DEFAULT_TTL, onError = console.error} = options;
  /** The newest unfinished turn of each conversation. The next one waits for it. */
  const newestTurns = new Map<string, Promise<void>>();

  async function runTurn(key: string, request: RequestContext, bus: EventBus): Promise<void> {
    const conversation = toConversation(await store.get(key));
    const runner = new TurnRunner(request, conversation, options);
    const parts = await runner.answer();
    await store.set(key, conversation, ttl);
    bus.publish({kind: 'message', data: replyTo(request, runner.incoming, parts)});
    bus.finished();
  }

  return {
    async execute(request, bus) {
      const key = conversationKey(request);
      const earlierTurn = Promise.allSettled([newestTurns.get(key)]);
      const turn = earlierTurn.then(() => runTurn(key, request, bus));
      newestTurns.set(key, turn);
      try {
        await turn;
      } catch (error) {
        onError(error);
        // The SDK sends this to the client, and a provider's error may hold keys or prompts.
        throw new Error('The agent could not answer.', {cause: error});
      } finally {
        if (newestTurns.get(key) === turn) newestTurns.delete(key);
      }
    },
    // Each turn is answered with a message, so there is never a task to cancel.
    cancelTask: async () => {},
  };
}
