// The rules about how records fit together: a root, children that exist, and no record left over.
import type {Edge, Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {quote} from '../../protocol/errors.js';
import {suggest} from '../../protocol/suggest.js';
import {parsePath, valueAt} from '../../util/pointer.js';
import type {SurfaceReport} from './surface-report.js';

const MOST_IDS_SUGGESTED = 500;

/** Where a record names one of the children of an edge. */
function childPointer(plan: Plan, {pointer, template}: Edge, position: number): string {
  if (template) return `${pointer}/componentId`;
  const isList = Array.isArray(valueAt(plan.source, parsePath(pointer).keys));
  return isList ? `${pointer}/${position}` : pointer;
}

function describeMissingChild(id: string, candidates: readonly string[]): string {
  const hint = suggest(id, candidates);
  const hasNearMatch = hint.endsWith('?');
  return `No component has the id ${quote(id)}${hasNearMatch ? hint : '; add it.'}`;
}

/** `orphans` are the records that nothing names. A misspelled child is probably one of them. */
export function lintMissingChildren(
  surface: Surface,
  orphans: readonly Plan[],
  report: SurfaceReport,
): void {
  const orphanIds = orphans.slice(0, MOST_IDS_SUGGESTED).map(({id}) => id);
  for (const plan of report.sentPlans()) {
    for (const edge of plan.edges) {
      for (const [position, id] of edge.ids.entries()) {
        // A record that was sent and refused has an error of its own.
        if (surface.records.get(id) || report.places.has(id)) continue;
        const message = describeMissingChild(id, report.isFull ? [] : orphanIds);
        report.atRecord(plan, childPointer(plan, edge, position), message);
      }
    }
  }
}

export function reportOrphans(orphans: readonly Plan[], report: SurfaceReport): void {
  for (const plan of orphans) {
    const message = `No component has ${quote(plan.id)} as a child, so it never shows.`;
    report.atRecord(plan, '/id', message);
  }
}

export function reportMissingRoot({settings, records}: Surface, report: SurfaceReport): void {
  const problem =
    settings.rootId === undefined
      ? 'Nothing names the root of this surface'
      : `No component has the id ${quote(settings.rootId)}`;
  const [firstPlace] = report.places.values();
  report.atMessage({
    path: firstPlace ? '/components' : '',
    message: `${problem}, so nothing shows.`,
    index: firstPlace?.index ?? report.firstIndex,
    severity: records.size ? 'error' : 'warning',
  });
}
