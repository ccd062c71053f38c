import type {EngineCore} from '../../engine/core.js';
import {stringAt} from '../../transports/wire.js';
import type {JsonObject} from '../../util/json.js';
import type {SavedChat} from './saved-chat.js';

function missingFor(message: JsonObject, core: EngineCore): string[] {
  const id = stringAt(message.createSurface ?? message.beginRendering, 'catalogId');
  const dialect = core.versions.find((each) => each.dialect.claims(message))?.dialect;
  if (id === undefined || !dialect) return [];
  const isKnown = core.settings.catalogs.some((each) => dialect.catalogIds(each).includes(id));
  return isKnown ? [] : [id];
}

/** Empties the surfaces whose catalogs are not registered yet, and names those. */
export function withoutMissingCatalogs(
  saved: SavedChat,
  core: EngineCore,
): {chat: SavedChat; missingIds: string[]} {
  const missingIds = new Set<string>();
  const messages = saved.messages.map((message) => {
    const ids = 'a2ui' in message ? message.a2ui.flatMap((each) => missingFor(each, core)) : [];
    for (const id of ids) missingIds.add(id);
    return ids.length ? {...message, a2ui: []} : message;
  });
  return {chat: {...saved, messages}, missingIds: [...missingIds]};
}
