import {registeredVersions} from '../../engine/versions/registry.js';
import {findVersion} from '../../engine/versions/version.js';
import type {JsonObject} from '../../util/json.js';
import type {Turn} from '../transport.js';
import {A2UI_MEDIA_TYPE} from '../../protocol/media-type.js';
import type {Agreement} from './agreement.js';
import type {Peer} from './card.js';
import {pageMetadata} from './delivery.js';
import type {A2aSession} from './session.js';

/** An error that belongs to no surface has no version of its own, so it takes the agreed one. */
function messagesOf(turn: Turn, version: string | undefined): readonly JsonObject[] {
  if (!version) return turn.messages;
  const {dialect} = findVersion(registeredVersions, {version});
  // The agreed version is one of the dialect's, with a "v" added where it had none.
  const spelling = dialect.versions.find((known) => version.endsWith(known))!;
  return turn.replies.map((reply, index) => {
    const hasNoSurface = 'error' in reply && !turn.hasSurface(reply.error.surfaceId);
    return hasNoSurface ? dialect.writeReply(reply, spelling) : turn.messages[index];
  });
}

function partsOf(turn: Turn, {isLegacy}: Peer, {version}: Agreement): object[] {
  const {text} = turn;
  if (text !== undefined) return [isLegacy ? {kind: 'text', text} : {text}];
  const marks = isLegacy ? {kind: 'data'} : {mediaType: A2UI_MEDIA_TYPE};
  const metadata = {mimeType: A2UI_MEDIA_TYPE};
  // A2A 0.3 has no lists as data, and the A2UI SDK for Python drops them in 1.0 too.
  return messagesOf(turn, version).map((data) => ({...marks, data, metadata}));
}

/** The A2A message that carries a turn. */
export async function userMessage(
  turn: Turn,
  {peer, agreement, session}: {peer: Peer; agreement: Agreement; session: A2aSession},
): Promise<object> {
  const sender = peer.isLegacy ? {kind: 'message', role: 'user'} : {role: 'ROLE_USER'};
  return {
    ...sender,
    messageId: turn.id,
    contextId: session.contextId,
    taskId: session.task?.id,
    parts: partsOf(turn, peer, agreement),
    metadata: {...agreement.capabilities, ...(await pageMetadata(turn, peer))},
    ...(agreement.extensionUri && {extensions: [agreement.extensionUri]}),
  };
}
