// The agent kit, for Node. It defines no element and needs no DOM.

// Catalogs and messages.
export {headlessBasicCatalog as basicCatalog} from '../../catalogs/basic/headless.js';
export {headlessExtendedCatalog as extendedCatalog} from '../../catalogs/extended/headless.js';
export {headlessBasicCatalogV1 as basicCatalogV1} from '../../catalogs/headless.js';
export type * from '../../catalogs/types.js';
export {
  createSurface,
  deleteSurface,
  updateComponents,
  updateDataModel,
} from '../agent/builders.js';
export type {Catalog, CatalogOptions} from '../catalog/catalog.js';
export {defineCatalog} from '../catalog/define-catalog.js';
export type {CatalogDocument} from '../catalog/definition.js';
export type {Traits} from '../catalog/traits.js';
export type {A2uiError} from '../protocol/errors.js';
export type {A2uiAction, ComponentRecord, Message} from '../protocol/messages.js';
export type {Json, JsonObject} from '../util/json.js';

// Validating what goes out and what comes back.
export type {ActionResult, ValidAction} from '../agent/actions/action-result.js';
export {validateAction} from '../agent/actions/validate-action.js';
export type {Finding} from '../agent/validation/finding.js';
export type {ActionOptions, ValidateOptions} from '../agent/validation/options.js';
export {validateMessages} from '../agent/validation/validate-messages.js';

// Reading surfaces as text.
export {type TextOptions, toText} from '../agent/headless/to-text.js';

// Asking a model.
export {generateUi, streamUi, type UiStream} from '../agent/generate.js';
export type {Generated, GenerateOptions} from '../agent/generation/options.js';
export {
  type LayoutAnswer,
  LayoutCache,
  type LayoutCacheOptions,
  type LayoutQuestion,
} from '../agent/layout-cache.js';
export type {HistoryEntry, HistoryPart, Model} from '../agent/model.js';
export type {Part} from '../agent/parts.js';
export type {Problem} from '../agent/problems.js';
export {catalogPrompt, type PromptOptions} from '../agent/prompt/catalog-prompt.js';
export {type NotationOptions, toNotation} from '../notation/print/to-notation.js';
export {type ModelOutput, readModelOutput, type ReadOptions} from '../agent/read-output.js';
export type {Store} from '../agent/store/store.js';

// Holding a conversation.
export type {AgentAnswer, AgentOptions, Turn} from '../agent/conversation/agent-options.js';
export {type Negotiated, negotiateCatalog, type Offer} from '../agent/conversation/negotiate.js';
export type {IncomingTurn, ReadTurnOptions} from '../agent/conversation/read-turn.js';
export {readInlineCatalog} from '../agent/read-inline-catalog.js';
export {NotSentError} from '../protocol/outcome.js';

// Serving it over A2A.
export {agentCardExtensions, type AgentExtension} from '../agent/a2a/agent-card.js';
export {
  type AgentTurn,
  createExecutor,
  type Executor,
  type ExecutorOptions,
} from '../agent/a2a/executor.js';
export {readTurn} from '../agent/a2a/read-turn.js';
export {type A2aPart, toA2aParts} from '../agent/a2a/wire.js';

// Serving it over plain HTTP.
export {createHandler} from '../agent/http/handler.js';
export type {HandlerOptions} from '../agent/http/http-agent.js';
export {
  createNodeHandler,
  type NodeRequest,
  type NodeResponse,
} from '../agent/http/node-handler.js';
