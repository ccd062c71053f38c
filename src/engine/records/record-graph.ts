import {Fault, quote} from '../../protocol/errors.js';
import {type Limits, overLimit} from '../../protocol/limits.js';
import {equal} from '../../util/json.js';
import {type Edge, hasChecks, NONE, type Plan} from './plan.js';

const MOST_IDS_NAMED = 6;

/** An id, and what holds for the tree below it whatever the data is. */
export class Vertex {
  /** Undefined until its record arrives. Until then it counts as one element. */
  plan: Plan | undefined;
  /** The children that do not depend on the current item. A cycle among these never ends. */
  children: readonly Vertex[] = NONE;
  /** Undefined if it has never had one. */
  parents: Set<Vertex> | undefined;
  /** Elements and levels, without the rows of templates. */
  size = 1;
  height = 1;
  hasTemplates = false;
  /** There is a record with checks in it, outside its templates. */
  hasChecks = false;
  state: 'measured' | 'stale' | 'measuring' = 'measured';

  constructor(readonly id: string) {}
}

/** A cycle, with the ids on it. */
export class CycleFault extends Fault {
  constructor(readonly ids: string[]) {
    const trail = [...ids.slice(0, MOST_IDS_NAMED), ids[0]].map(quote).join(' > ');
    super('VALIDATION_FAILED', `A component cannot contain itself: ${trail}.`);
  }
}

function measuresAlike(a: Plan | undefined, b: Plan | undefined): boolean {
  return (
    (a?.size ?? 1) === (b?.size ?? 1) &&
    hasChecks(a) === hasChecks(b) &&
    equal(a?.edges ?? NONE, b?.edges ?? NONE)
  );
}

/** A template on a relative path may hold itself, since it ends where the data does. */
function linkedIds({ids, template}: Edge): readonly string[] {
  return template && !template.absolute ? NONE : ids;
}

/** Adds up a vertex's measures from those of its children. */
function sumUp(vertex: Vertex): void {
  const {plan} = vertex;
  vertex.size = plan?.size ?? 1;
  vertex.height = 1;
  vertex.hasTemplates = false;
  vertex.hasChecks = hasChecks(plan);
  let start = 0;
  for (const edge of plan?.edges ?? NONE) {
    const end = start + linkedIds(edge).length;
    if (edge.template) vertex.hasTemplates = true;
    else for (let index = start; index < end; index++) addChild(vertex, vertex.children[index]);
    start = end;
  }
}

function addChild(vertex: Vertex, child: Vertex): void {
  vertex.size += child.size;
  vertex.height = Math.max(vertex.height, child.height + 1);
  vertex.hasTemplates ||= child.hasTemplates;
  vertex.hasChecks ||= child.hasChecks;
}

/** A surface's records, and how they hang together. A change measures only what lies above it. */
export class RecordGraph {
  /** The number of records. */
  size = 0;
  /** Goes up with each change. */
  revision = 0;
  readonly #vertices = new Map<string, Vertex>();
  readonly #stale = new Set<Vertex>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get(id: string): Plan | undefined {
    return this.#vertices.get(id)?.plan;
  }

  vertex(id: string): Vertex | undefined {
    return this.#vertices.get(id);
  }

  plans(): Plan[] {
    return [...this.#vertices.values()].flatMap(({plan}) => plan ?? []);
  }

  /** Puts a plan in, or takes one out. Returns whether the tree may have another size now. */
  set(id: string, plan: Plan | undefined): boolean {
    const vertex = this.#obtain(id);
    const previous = vertex.plan;
    vertex.plan = plan;
    if (plan) this.size++;
    if (previous) this.size--;
    this.revision++;
    const isAlike = measuresAlike(previous, plan);
    if (!isAlike) {
      this.#link(vertex);
      this.#invalidate(vertex);
    }
    this.#dropIfUnused(vertex);
    // One component may keep a window of its rows, where another builds them all.
    const mayBuildMoreRows = vertex.hasTemplates && previous?.entry !== plan?.entry;
    return !isAlike || mayBuildMoreRows;
  }

  /** Throws if there is a cycle or too deep a chain. What it did not measure stays stale. */
  measure(): void {
    for (const vertex of this.#stale) this.#measure(vertex, []);
    this.#stale.clear();
  }

  #obtain(id: string): Vertex {
    let vertex = this.#vertices.get(id);
    if (!vertex) {
      vertex = new Vertex(id);
      this.#vertices.set(id, vertex);
    }
    return vertex;
  }

  #dropIfUnused(vertex: Vertex): void {
    if (!vertex.plan && !vertex.parents?.size) this.#vertices.delete(vertex.id);
  }

  #link(vertex: Vertex): void {
    const lists = (vertex.plan?.edges ?? NONE).map(linkedIds);
    // Flattening is slow, and most records have one list.
    const ids = lists.length === 1 ? lists[0] : lists.flat();
    // A stream mostly adds children at the end, and then the earlier ones stay linked.
    const hasOnlyGrown = vertex.children.every(({id}, index) => id === ids[index]);
    const kept = hasOnlyGrown ? vertex.children : NONE;
    const unlinked = hasOnlyGrown ? NONE : vertex.children;
    for (const child of unlinked) child.parents?.delete(vertex);
    vertex.children = ids.map((id, index) => kept[index] ?? this.#adopt(id, vertex));
    for (const child of unlinked) this.#dropIfUnused(child);
  }

  #adopt(id: string, parent: Vertex): Vertex {
    const child = this.#obtain(id);
    child.parents ??= new Set();
    child.parents.add(parent);
    return child;
  }

  #invalidate(start: Vertex): void {
    const pending = [start];
    for (const vertex of pending) {
      if (vertex.state === 'stale') continue;
      vertex.state = 'stale';
      this.#stale.add(vertex);
      for (const parent of vertex.parents ?? NONE) pending.push(parent);
    }
  }

  #measure(vertex: Vertex, ancestors: Vertex[]): void {
    const {treeDepth} = this.#limits;
    if (vertex.state === 'measuring') {
      throw new CycleFault(ancestors.slice(ancestors.indexOf(vertex)).map(({id}) => id));
    }
    if (vertex.state === 'stale' && ancestors.length < treeDepth) {
      this.#measureChildren(vertex, ancestors);
      sumUp(vertex);
      vertex.state = 'measured';
    }
    if (ancestors.length + vertex.height > treeDepth) {
      const top = ancestors[0] ?? vertex;
      const problem = `The components inside ${quote(top.id)} are nested too deeply`;
      throw overLimit(this.#limits, 'treeDepth', problem);
    }
  }

  #measureChildren(vertex: Vertex, ancestors: Vertex[]): void {
    vertex.state = 'measuring';
    ancestors.push(vertex);
    try {
      for (const child of vertex.children) this.#measure(child, ancestors);
    } finally {
      vertex.state = 'stale';
      ancestors.pop();
    }
  }
}
