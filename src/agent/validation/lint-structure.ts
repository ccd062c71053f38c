// Turns what is wrong with the way that records fit together into findings.
import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {
  describeMissingChild,
  describeMissingRoot,
  looseIds,
  missingChildren,
} from '../../lint/structure.js';
import {quote} from '../../protocol/errors.js';
import type {SurfaceReport} from './surface-report.js';

export function lintMissingChildren(surface: Surface, report: SurfaceReport): void {
  let loose: string[] | undefined;
  for (const {id, plan, pointer} of missingChildren(surface, report.sentPlans())) {
    // A record that was sent and refused has an error of its own.
    if (report.places.has(id)) continue;
    loose ??= looseIds(surface);
    report.atRecord(plan, pointer, describeMissingChild(id, report.isFull ? [] : loose));
  }
}

export function reportOrphans(orphans: readonly Plan[], report: SurfaceReport): void {
  for (const plan of orphans) {
    const message = `No component has ${quote(plan.id)} as a child, so it never shows.`;
    report.atRecord(plan, '/id', message);
  }
}

export function reportMissingRoot(surface: Surface, report: SurfaceReport, isFinal: boolean): void {
  const [firstPlace] = report.places.values();
  report.atMessage({
    path: firstPlace ? '/components' : '',
    message: describeMissingRoot(surface),
    index: firstPlace?.index ?? report.firstIndex,
    severity: surface.records.size || isFinal ? 'error' : 'warning',
  });
}
