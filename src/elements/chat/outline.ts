import type {Plan} from '../../engine/records/plan.js';
import {reachedPlans} from '../../engine/records/reached-plans.js';
import type {Surface} from '../../engine/surface.js';

/** Enough of a surface to tell whether it has been replaced, or only updated. */
export interface Outline {
  readonly revision: number;
  readonly root: Plan | undefined;
  /** The ids of the inputs and buttons that it shows. */
  readonly controls: ReadonlySet<string>;
}

/** Most messages change no record, and then the outline is not worked out again. */
const outlines = new WeakMap<Surface, Outline>();

export function outlineOf(surface: Surface): Outline {
  const {records, root} = surface;
  const known = outlines.get(surface);
  if (known?.revision === records.revision && known.root === root) return known;
  const controls = reachedPlans(surface).filter(({role}) => role !== 'display');
  const outline = {revision: records.revision, root, controls: new Set(controls.map(({id}) => id))};
  outlines.set(surface, outline);
  return outline;
}

/** Its root is another record, or an input or a button has gone. */
export function replaces(next: Outline, former: Outline): boolean {
  if (next === former) return false;
  return next.root !== former.root || [...former.controls].some((id) => !next.controls.has(id));
}
