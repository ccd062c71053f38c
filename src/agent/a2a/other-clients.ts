// Serving clients that are not ours. The A2UI project's samples speak A2A 0.3, may name no catalog,
// read an answer only from a task's status, and never send a context id back.
import {headlessBasicCatalog} from '../../../catalogs/basic/headless.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
import {getOwn} from '../../util/json.js';
import {isFromOwnClient} from '../conversation/client-report.js';
import {extensionUri} from './agent-card.js';
import {type RequestContext, toClientMessage} from './wire.js';

const HEADER_VERSIONS = ['v0.9.1', 'v0.9'] as const;
const CONTEXT_MARK = '~';

/** Whether it may be one of those samples. What they need is standard A2A, so no other minds. */
export function mayBeSample({context, userMessage}: RequestContext): boolean {
  return context.requestedVersion.startsWith('0.') && !isFromOwnClient(userMessage);
}

/** A client that asks for A2UI only by the extension header has the basic catalog. */
export function metadataOf({context, userMessage: {metadata}}: RequestContext): unknown {
  const given = getOwn(metadata, 'a2uiClientCapabilities');
  const isByVersion = HEADER_VERSIONS.some((version) => getOwn(given, version));
  if (isByVersion || getOwn(metadata, KEYS.capabilities)) return metadata;
  const version = HEADER_VERSIONS.find((each) =>
    context.requestedExtensions?.includes(extensionUri(each)),
  );
  if (!version) return metadata;
  const supportedCatalogIds = getOwn(given, 'supportedCatalogIds') ?? [headlessBasicCatalog.id];
  return {...metadata, a2uiClientCapabilities: {[version]: {supportedCatalogIds}}};
}

/** A surface's id is all that such a client sends back, so the context id goes at its end. */
export const contextSuffix = (contextId: string): string => CONTEXT_MARK + contextId;

/** The context id at the end of the id of the surface that a message is about. */
export function contextIdInSurface({userMessage}: RequestContext): string | undefined {
  const [reply] = toClientMessage(userMessage).replies;
  const pieces = surfaceIdOf(reply).split(CONTEXT_MARK);
  return pieces.length > 1 ? pieces.at(-1) : undefined;
}
