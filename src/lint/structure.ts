// The rules about how records fit together: a root, and children that exist.
import type {Edge, Plan} from '../engine/records/plan.js';
import {reachedPlans} from '../engine/records/reached-plans.js';
import type {Surface} from '../engine/surface.js';
import {quote} from '../protocol/errors.js';
import {nearestChoice} from '../protocol/suggest.js';
import {parsePath, valueAt} from '../util/pointer.js';
import type {Circumstances, Flaw} from './flaw.js';

const MOST_IDS_SUGGESTED = 500;
const MOST_IDS_LISTED = 8;

export interface MissingChild {
  readonly id: string;
  readonly plan: Plan;
  /** Where the record names it. */
  readonly pointer: string;
}

function childPointer(plan: Plan, {pointer, template}: Edge, position: number): string {
  if (template) return `${pointer}/componentId`;
  const isList = Array.isArray(valueAt(plan.source, parsePath(pointer).keys));
  return isList ? `${pointer}/${position}` : pointer;
}

/** The records that are neither the root nor a child. A mistyped id probably means one of them. */
export function looseIds({records, settings}: Surface): string[] {
  const plans = records.plans();
  const named = new Set(plans.flatMap(({edges}) => edges.flatMap(({ids}) => ids)));
  const loose = plans.filter(({id}) => id !== settings.rootId && !named.has(id));
  return loose.slice(0, MOST_IDS_SUGGESTED).map(({id}) => id);
}

export function* missingChildren(
  {records}: Surface,
  plans: readonly Plan[],
): Generator<MissingChild> {
  for (const plan of plans) {
    for (const edge of plan.edges) {
      for (const [position, id] of edge.ids.entries()) {
        if (!records.get(id)) yield {id, plan, pointer: childPointer(plan, edge, position)};
      }
    }
  }
}

export function describeMissingChild(id: string, candidates: readonly string[]): string {
  const nearest = nearestChoice(id, candidates);
  const fix = nearest === undefined ? 'add it.' : `did you mean ${quote(nearest)}?`;
  return `No component has the id ${quote(id)}; ${fix}`;
}

export function describeMissingRoot(surface: Surface): string {
  const {rootId, surfaceId} = surface.settings;
  if (rootId === undefined) {
    return `The surface ${quote(surfaceId)} has had no beginRendering, which names its root, so nothing shows.`;
  }
  const loose = looseIds(surface);
  const meant = loose.length === 1 ? loose[0] : nearestChoice(rootId, loose);
  const fix = meant === undefined ? '.' : `; did you mean ${quote(meant)}? Give it that id.`;
  return `The surface ${quote(surfaceId)} has no component with the id ${quote(rootId)}, so nothing shows${fix}`;
}

/** The surface shows only empty containers, and has records that were never put into one. */
function emptiness(surface: Surface, reached: readonly Plan[]): Flaw | undefined {
  const {records} = surface;
  const isBare = ({edges}: Plan): boolean =>
    edges.length > 0 && edges.every(({ids}) => ids.every((id) => records.get(id)));
  const plan = reached.every(isBare) && reached.find(({edges}) => !edges[0].ids.length);
  if (!plan) return undefined;
  const explain = (): string | undefined => {
    const unplaced = looseIds(surface).filter((id) => !records.vertex(id)?.parents);
    if (!unplaced.length) return undefined;
    const ids = unplaced.slice(0, MOST_IDS_LISTED).map(quote).join(', ');
    return `It has no children, and these are the children of nothing, so they never show: ${ids}.`;
  };
  return {cause: 'empty', place: {plan, pointer: plan.edges[0].pointer}, explain};
}

/** What keeps a surface from showing whole. Records that an update has left behind do not count. */
export function* structureFlaws(surface: Surface, {isDamaged}: Circumstances): Generator<Flaw> {
  if (!surface.root && !isDamaged) {
    yield {cause: 'root', explain: () => describeMissingRoot(surface)};
  }
  const reached = reachedPlans(surface);
  const empty = !isDamaged && emptiness(surface, reached);
  if (empty) yield empty;
  let loose: string[] | undefined;
  for (const {id, ...place} of missingChildren(surface, reached)) {
    const explain = (): string | undefined => {
      loose ??= looseIds(surface);
      const isExplained = isDamaged && nearestChoice(id, loose) === undefined;
      return isExplained ? undefined : describeMissingChild(id, loose);
    };
    yield {cause: `child ${id}`, place, explain};
  }
}
