import type * as Ai from 'ai';
import type {Catalog} from '../../catalog/catalog.js';
import type {ActionStore} from './action-store.js';
import type {AnswerWriter} from './answer-writer.js';
import type {ChatOptions} from './options.js';
import type {SignedSurfaces} from './signed-surfaces.js';
import type {Signer} from './signer.js';

/** All that one request is answered with. */
export interface ChatContext {
  readonly ai: typeof Ai;
  readonly options: ChatOptions;
  readonly catalog: Catalog;
  readonly tools: Ai.ToolSet;
  readonly signer: Signer;
  readonly surfaces: SignedSurfaces;
  readonly actions: ActionStore;
  readonly writer: AnswerWriter;
  /** Is aborted when the client goes. */
  readonly stopper: AbortController;
  report(error: unknown): void;
}
