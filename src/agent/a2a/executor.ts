import type {AgentOptions, Turn} from '../conversation/agent-options.js';
import type {Ending} from '../conversation/endings.js';
import {openStore, TurnServer} from '../conversation/turn-server.js';
import {ConversationFinder, turnRequestOf} from './conversation-finder.js';
import {onDisconnect, wantsStream, watchRequests} from './http-request.js';
import {A2aReply} from './reply.js';
import type {EventBus, RequestContext} from './wire.js';

/** One message from an A2A client, as `respond` gets it. */
export type AgentTurn = Turn<RequestContext>;
export type ExecutorOptions = AgentOptions<RequestContext>;

export interface Executor {
  execute(request: RequestContext, bus: EventBus): Promise<void>;
  cancelTask(taskId?: string): Promise<void>;
}

/**
 * An `AgentExecutor` for `@a2a-js/sdk` that negotiates, remembers what each client was sent,
 * validates both ways, streams, and answers each message once.
 */
export function createExecutor(options: ExecutorOptions): Executor {
  watchRequests();
  const server = new TurnServer(options);
  // In memory, the openings must not take the room of conversations.
  const openings = options.store ? server.store : openStore(options);
  const finder = new ConversationFinder(server.store, openings);
  const stoppers = new Map<string | undefined, AbortController>();

  async function execute(given: RequestContext, bus: EventBus): Promise<void> {
    const stopper = new AbortController();
    const {signal} = stopper;
    const finish = (reply: A2aReply, ending: Ending): void => reply.end(ending, signal.aborted);
    onDisconnect(given, () => stopper.abort());
    let request: RequestContext;
    try {
      request = await finder.place(given);
    } catch (error) {
      finish(
        new A2aReply(given, bus, options),
        server.turnAway(turnRequestOf(given), error, signal),
      );
      return;
    }
    const reply = new A2aReply(request, bus, options);
    const live = wantsStream(request) ? reply : undefined;
    stoppers.set(request.taskId, stopper);
    const ending = await server.serve(turnRequestOf(request), stopper, live);
    stoppers.delete(request.taskId);
    finish(reply, ending);
  }

  return {execute, cancelTask: async (taskId) => stoppers.get(taskId)?.abort()};
}
