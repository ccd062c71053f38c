export {
  type Answer,
  createExecutor,
  type Executor,
  type ExecutorOptions,
  type Turn,
} from './executor.js';
export {
  agentCardExtensions,
  type AgentExtension,
  type Negotiated,
  negotiateCatalog,
  type Offer,
} from './negotiate.js';
export {type IncomingTurn, readTurn, type ReadTurnOptions} from './read-turn.js';
export {type A2aPart, toA2aParts} from './wire.js';
