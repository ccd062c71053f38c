import assert from 'node:assert/strict';
import {builtInCatalogs} from '../../src/agent/validation/client-mirror.ts';
import {recordsIn} from '../../src/agent/surface-log.ts';
import {EngineCore} from '../../src/engine/core.ts';
import {allVersions} from '../../src/engine/versions/all.ts';

/** What a strict client shows after these messages, by surface id. It fails if one is rejected. */
export function pageAfter(messages) {
  const engine = new EngineCore({catalogs: builtInCatalogs()}, allVersions);
  for (const message of messages) {
    assert.deepEqual(engine.apply(structuredClone(message)).errors, []);
  }

  function stateOf(surface) {
    const own = messages.filter((each) => each.updateComponents?.surfaceId === surface.id);
    const records = new Map(recordsIn(own).map((record) => [record.id, record]));
    const shown = new Set(surface.root ? ['root'] : []);
    for (const id of shown) {
      for (const child of surface.records.get(id)?.edges.flatMap(({ids}) => ids) ?? []) {
        shown.add(child);
      }
    }
    const data = JSON.parse(JSON.stringify(surface.data.value ?? {}));
    return {records: [...shown].map((id) => records.get(id)), data};
  }
  return Object.fromEntries([...engine.surfaces].map(([id, surface]) => [id, stateOf(surface)]));
}
