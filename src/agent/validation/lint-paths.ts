import type {Surface} from '../../engine/surface.js';
import type {Circumstances} from '../../lint/flaw.js';
import {dataFlaws} from '../../lint/data.js';
import type {SurfaceReport} from './surface-report.js';

/** With `isPartial`, the data may be elsewhere, and so nothing is said of what it lacks. */
export function lintPaths(
  surface: Surface,
  report: SurfaceReport,
  {isPartial, ...circumstances}: Circumstances & {isPartial: boolean},
): void {
  const told = new Set<string>();
  for (const flaw of dataFlaws(surface, circumstances)) {
    if (!flaw || !report.places.has(flaw.place.plan.id)) continue;
    const {cause, place, isStraySlash, explain} = flaw;
    if (!isStraySlash && (isPartial || told.has(cause))) continue;
    const message = explain();
    if (!message) continue;
    told.add(cause);
    report.atRecord(place.plan, place.pointer, message, isStraySlash ? 'error' : 'warning');
  }
}
