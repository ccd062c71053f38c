import {Fault, invalid, quote} from '../../protocol/errors.js';
import {equal} from '../../util/json.js';
import {type Limits, overLimit} from '../../protocol/limits.js';
import {hasChecks, NONE, type Plan} from './plan.js';

/** An id, and what holds for the tree below it whatever the data is. An id that has no record yet counts as one element. */
export class Vertex {
  plan: Plan | undefined;
  /** The children that do not depend on the current item. A cycle among these never ends. */
  children: readonly Vertex[] = NONE;
  parents: Set<Vertex> | undefined;
  /** Elements and levels, without the rows of templates. */
  size = 1;
  height = 1;
  hasTemplates = false;
  /** There may be an input with checks in it. */
  hasChecks = false;
  state: 'measured' | 'stale' | 'measuring' = 'measured';

  constructor(readonly id: string) {}
}

/** A cycle, with the ids on it. */
export class CycleFault extends Fault {
  constructor(readonly ids: string[]) {
    const {code, message} = invalid(
      '',
      `A component cannot contain itself: ${[...ids.slice(0, 6), ids[0]].map(quote).join(' > ')}.`,
    );
    super(code, message);
  }
}

const measuresAlike = (a: Plan | undefined, b: Plan | undefined): boolean =>
  (a?.size ?? 1) === (b?.size ?? 1) &&
  !!(a && hasChecks(a)) === !!(b && hasChecks(b)) &&
  equal(a?.edges ?? NONE, b?.edges ?? NONE);

/** A surface's records, and how they hang together. A change measures again only what lies above it. */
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

  /** Puts a plan in, or takes one out. Returns whether the tree may have another size now; if so, call `measure`. */
  set(id: string, plan: Plan | undefined): boolean {
    const vertex = this.#obtain(id);
    const previous = vertex.plan;
    vertex.plan = plan;
    this.size += (plan ? 1 : 0) - (previous ? 1 : 0);
    this.revision++;
    const isAlike = measuresAlike(previous, plan);
    if (!isAlike) {
      this.#link(vertex);
      this.#invalidate(vertex);
    }
    this.#release(vertex);
    return !isAlike || (vertex.hasTemplates && previous?.entry !== plan?.entry);
  }

  /** Throws if there is a cycle or too deep a chain. What was not measured stays stale for the next call. */
  measure(): void {
    for (const vertex of this.#stale) this.#measure(vertex, []);
    this.#stale.clear();
  }

  #obtain(id: string): Vertex {
    let vertex = this.#vertices.get(id);
    if (!vertex) this.#vertices.set(id, (vertex = new Vertex(id)));
    return vertex;
  }

  #release(vertex: Vertex): void {
    if (!vertex.plan && !vertex.parents?.size) this.#vertices.delete(vertex.id);
  }

  #link(vertex: Vertex): void {
    const former = vertex.children;
    const lists = (vertex.plan?.edges ?? NONE).map(({ids: own, template}) =>
      template && !template.absolute ? NONE : own,
    );
    const ids = lists.length === 1 ? lists[0] : lists.flat();
    // A stream mostly adds children at the end, and then the earlier ones stay linked.
    const kept = former.every(({id}, index) => id === ids[index]) ? former : NONE;
    if (kept !== former) for (const child of former) child.parents!.delete(vertex);
    vertex.children = ids.map((id, index) => {
      if (kept[index]) return kept[index];
      const child = this.#obtain(id);
      (child.parents ??= new Set()).add(vertex);
      return child;
    });
    if (kept !== former) for (const child of former) this.#release(child);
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

  #measure(vertex: Vertex, above: Vertex[]): void {
    if (vertex.state === 'measuring')
      throw new CycleFault(above.slice(above.indexOf(vertex)).map(({id}) => id));
    if (vertex.state === 'stale' && above.length < this.#limits.treeDepth) {
      vertex.state = 'measuring';
      above.push(vertex);
      try {
        for (const child of vertex.children) this.#measure(child, above);
      } finally {
        vertex.state = 'stale';
        above.pop();
      }
      this.#sum(vertex);
      vertex.state = 'measured';
    }
    if (above.length + vertex.height > this.#limits.treeDepth) {
      throw overLimit(
        this.#limits,
        'treeDepth',
        `The components inside ${quote((above[0] ?? vertex).id)} are nested too deeply`,
      );
    }
  }

  #sum(vertex: Vertex): void {
    const {plan} = vertex;
    vertex.size = plan?.size ?? 1;
    vertex.height = 1;
    vertex.hasTemplates = false;
    vertex.hasChecks = plan !== undefined && hasChecks(plan);
    let index = 0;
    for (const {ids, template} of plan?.edges ?? NONE) {
      if (template) {
        vertex.hasTemplates = true;
        if (template.absolute) index++;
        continue;
      }
      for (const end = index + ids.length; index < end; index++) {
        const child = vertex.children[index];
        vertex.size += child.size;
        vertex.height = Math.max(vertex.height, child.height + 1);
        vertex.hasTemplates ||= child.hasTemplates;
        vertex.hasChecks ||= child.hasChecks;
      }
    }
  }
}
