import type {UIMessage} from 'ai';
import type {Catalog} from '../../catalog/catalog.js';
import type {ValidAction} from '../actions/action-result.js';
import type {AgentAnswer, AgentOptions, Turn} from '../conversation/agent-options.js';
import type {GenerateOptions} from '../generation/options.js';

type ModelOption =
  | 'model'
  | 'system'
  | 'tools'
  | 'data'
  | 'settings'
  | 'timeout'
  | 'signal'
  | 'tries'
  | 'fallback'
  | 'check';

export type ActionTurn = Pick<Turn<unknown>, 'messageId' | 'signal' | 'allowRetry'>;

export interface ChatOptions<Message extends UIMessage = UIMessage>
  extends
    Pick<GenerateOptions, ModelOption>,
    Pick<AgentOptions<unknown>, 'store' | 'ttl' | 'editable' | 'onError'> {
  /** The conversation, from the request or from your database. It ends in what is to be answered. */
  messages: readonly Message[];
  /** The `obscured` of the request's body. An action with a password needs it. */
  obscured?: unknown;
  /** Signs the UI, so that a browser cannot alter it. At least 32 random characters. */
  secret: string | undefined;
  /** Whose conversation it is. UI that was made for one user is not accepted from another. */
  user?: string | number;
  /** What the page renders. By default, the basic catalog. */
  catalog?: Catalog;
  /** Gets each valid action once. If it returns nothing, the model answers. */
  onAction?(
    action: ValidAction,
    turn: ActionTurn,
  ): AgentAnswer | void | Promise<AgentAnswer | void>;
  /** Gets the conversation with the answer, to store it. Also after Stop or a failure. */
  onFinish?(event: {messages: Message[]; responseMessage: Message}): void | PromiseLike<void>;
}
