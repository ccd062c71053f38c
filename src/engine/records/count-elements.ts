import {type Limits, overLimit} from '../../protocol/limits.js';
import type {Value} from '../../util/json.js';
import {MOST_ROWS_BUILT, MOST_ROWS_IN_WINDOW} from '../data/rows.js';
import type {RowScope, Scope} from '../data/scope.js';
import {traitsOf} from './plan.js';
import type {Vertex} from './record-graph.js';
import {
  type Repetition,
  type Route,
  STEPS_PER_VISIT,
  visitEveryRow,
  type Visitor,
  walk,
  type Walkable,
} from './walk.js';

/** The largest sum of `length` neighbours. */
function largestRun(sizes: number[], length: number): number {
  let sum = 0;
  let largest = 0;
  sizes.forEach((size, index) => {
    sum += size - (sizes[index - length] ?? 0);
    largest = Math.max(largest, sum);
  });
  return largest;
}

function isWindowed({parent, edge, rows}: Repetition): boolean {
  return rows.length > MOST_ROWS_BUILT && edge.slot === '' && traitsOf(parent)?.isList === true;
}

class ElementCounter implements Visitor {
  readonly #surface: Walkable;
  readonly #limits: Limits;
  #count = 0;
  #steps = 0;

  constructor(surface: Walkable, limits: Limits) {
    this.#surface = surface;
    this.#limits = limits;
  }

  enter({plan, size, height, hasTemplates}: Vertex, _scope: Scope, route: Route): boolean {
    const limits = this.#limits;
    this.#steps += STEPS_PER_VISIT;
    if (route.length + height > limits.treeDepth) {
      throw overLimit(limits, 'treeDepth', 'With this data, the components are nested too deeply');
    }
    if (this.#steps > limits.work) {
      throw overLimit(limits, 'work', 'The templates have too many rows inside rows');
    }
    // The graph knows the size of whatever has no template in it.
    this.#add(hasTemplates && plan ? plan.size : size);
    return hasTemplates;
  }

  visitRows(repetition: Repetition, visitRow: (scope: RowScope) => void): void {
    const {edge, rows} = repetition;
    if (!rows.length) return;
    const sizeOfRow = (index: number): number => this.#sizeOf(() => visitRow(rows.scopeAt(index)));
    const rowsAreAlike = !this.#surface.records.vertex(edge.ids[0])?.hasTemplates;
    if (rowsAreAlike) {
      this.#add(sizeOfRow(0) * (isWindowed(repetition) ? MOST_ROWS_IN_WINDOW : rows.length));
    } else if (isWindowed(repetition)) {
      const sizes: number[] = [];
      rows.forEachIndex((index) => sizes.push(sizeOfRow(index)));
      this.#add(largestRun(sizes, MOST_ROWS_IN_WINDOW));
    } else {
      visitEveryRow(rows, visitRow);
    }
  }

  #add(elements: number): void {
    this.#count += elements;
    if (this.#count <= this.#limits.elements) return;
    throw overLimit(this.#limits, 'elements', 'The surface would hold too many elements');
  }

  /** The elements that `visit` meets, which are not added to the count. */
  #sizeOf(visit: () => void): number {
    const before = this.#count;
    this.#count = 0;
    visit();
    const size = this.#count;
    this.#count = before;
    return size;
  }
}

/** Throws if the tree of these records and this data would be past a limit. It builds nothing. */
export function checkElementCount(surface: Walkable, data: Value, limits: Limits): void {
  walk(surface, data, new ElementCounter(surface, limits));
}
