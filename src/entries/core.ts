// What the package and both script files export. It has no side effect.
export {basicCatalog} from '../../catalogs/basic/index.js';
export {emit, surfaceContext} from '../../components/contract.js';
export type {
  Accessibility,
  ButtonState,
  ComponentElement,
  ComponentEvents,
  ComponentState,
  SurfaceContext,
  Upload,
} from '../../components/contract.js';
export {registerLabels} from '../../components/base/labels.js';
export {type Catalog, type CatalogOptions, defineCompiledCatalog} from '../catalog/catalog.js';
export type * from '../../catalogs/types.js';
export type {CatalogDocument} from '../catalog/definition.js';
export type {ChildElement, ElementMapping} from '../catalog/element-mapping.js';
export type {CatalogFunction, FunctionContext} from '../catalog/functions.js';
export type {Traits} from '../catalog/traits.js';
export {registerCatalog} from '../catalog/registry.js';
export type {
  A2uiActionEvent,
  A2uiErrorEvent,
  A2uiMessageEvent,
  A2uiOpenEvent,
  A2uiWarningEvent,
} from '../elements/events.js';
export type {Inspection} from '../elements/mounting/inspect.js';
export {A2uiProvider} from '../elements/surface/provider.js';
export {A2uiSurface} from '../elements/surface/surface.js';
export {Engine, type EngineListener, type SurfaceState} from '../engine/engine.js';
export type {EngineOptions} from '../engine/options.js';
export type {UrlPolicy, UrlUse} from '../engine/url-policy.js';
export type {A2uiError, ErrorCode} from '../protocol/errors.js';
export type {Limits} from '../protocol/limits.js';
export type {A2uiAction, ComponentRecord, Input, Message} from '../protocol/messages.js';
export {NotSentError} from '../protocol/outcome.js';
export type {HttpOptions} from '../transports/endpoint.js';
export type {Source} from '../transports/read-source.js';
export type {
  A2uiTextEvent,
  AgentText,
  Client,
  Inbox,
  Link,
  Transport,
  Turn,
} from '../transports/transport.js';
