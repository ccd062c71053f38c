import {isObject, keysOf, type Value} from '../../util/json.js';
import {type Limits, overLimit} from '../../protocol/limits.js';
import {valueAt} from '../../util/pointer.js';
import type {Edge, Plan} from './plan.js';
import type {RecordGraph} from './record-graph.js';
import {isLazy, itemsOf, MOST_ROWS_BUILT, MOST_ROWS_IN_WINDOW} from './rows.js';
import {STEPS_PER_VISIT} from './walk.js';

/** The largest sum of a run of `length` neighbours. */
function largestRun(sizes: number[], length: number): number {
  let sum = 0;
  let largest = 0;
  sizes.forEach((size, index) => {
    sum += size - (sizes[index - length] ?? 0);
    largest = Math.max(largest, sum);
  });
  return largest;
}

/** Throws if the tree that these records and this data make would be past a limit. Nothing is built to find out. */
export function checkElementCount(
  graph: RecordGraph,
  rootId: string,
  data: Value,
  limits: Limits,
): void {
  let work = 0;
  const bounded = (count: number): number => {
    if (count > limits.elements)
      throw overLimit(limits, 'elements', 'The surface would hold too many elements');
    return count;
  };

  function count(id: string, item: Value, depth: number): number {
    const vertex = graph.vertex(id);
    if (depth + (vertex?.height ?? 1) > limits.treeDepth)
      throw overLimit(limits, 'treeDepth', 'With this data, the components are nested too deeply');
    if ((work += STEPS_PER_VISIT) > limits.work)
      throw overLimit(limits, 'work', 'The templates have too many rows inside rows');
    if (!vertex?.hasTemplates) return bounded(vertex?.size ?? 1);
    let total = vertex.plan!.size;
    for (const edge of vertex.plan!.edges) {
      if (edge.template) total = bounded(total + countRows(vertex.plan!, edge, item, depth + 1));
      else for (const child of edge.ids) total = bounded(total + count(child, item, depth + 1));
    }
    return total;
  }

  function countRows(
    plan: Plan,
    {ids: [id], slot, template}: Edge,
    item: Value,
    depth: number,
  ): number {
    const source = valueAt(template!.absolute ? data : item, template!.keys);
    const {length} = isObject(source) ? keysOf(source) : itemsOf(source);
    const isWindowed = length > MOST_ROWS_BUILT && !slot && isLazy(plan);
    if (!length) return 0;
    if (!graph.vertex(id)?.hasTemplates)
      return (isWindowed ? MOST_ROWS_IN_WINDOW : length) * count(id, undefined, depth);
    const items = itemsOf(source);
    if (isWindowed)
      return largestRun(
        items.map((row) => count(id, row, depth)),
        MOST_ROWS_IN_WINDOW,
      );
    return items.reduce<number>((total, row) => bounded(total + count(id, row, depth)), 0);
  }

  count(rootId, data, 0);
}
