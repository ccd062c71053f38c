import {type AgentDelivery, DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {type Ending, partsOf} from './endings.js';
import {extensionUri, negotiateCatalog, type Offer} from './negotiate.js';
import {sayingsFor} from './sayings.js';
import {
  type AgentEvent,
  agentMessage,
  endedTask,
  type RequestContext,
  TASK_STATES,
  toA2aParts,
} from './wire.js';

/** Also tells the SDK that the extension is in use, if the client asked for it. */
function activateExtensions({context, userMessage}: RequestContext, offer: Offer): string[] {
  const {catalog, version} = negotiateCatalog(userMessage.metadata, offer);
  if (!catalog) return [];
  const uri = extensionUri(version);
  if (context.requestedExtensions?.includes(uri)) context.addActivatedExtension(uri);
  return [uri];
}

/** An ending in standard A2A: a message, or else a task that failed or was rejected. */
export function replyTo(request: RequestContext, ending: Ending, offer: Offer): AgentEvent {
  const {kind} = ending;
  const parts = partsOf(ending, sayingsFor(request.userMessage));
  const a2aParts = toA2aParts(parts, request.context.requestedVersion);
  const message = agentMessage(request.contextId, a2aParts, activateExtensions(request, offer));
  if (kind === 'refused' || kind === 'unknown') {
    message.metadata = {[DELIVERY_KEY]: {outcome: kind} satisfies AgentDelivery};
  }
  if (kind === 'answered' || kind === 'refused') return {kind: 'message', data: message};
  const state = kind === 'unavailable' ? TASK_STATES.rejected : TASK_STATES.failed;
  return {kind: 'task', data: endedTask(request, state, message)};
}
