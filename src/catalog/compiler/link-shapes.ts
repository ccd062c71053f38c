import type {Facts, Shape} from '../definition.js';

/**
 * Facts as JSON can hold them. Where a schema refers to itself, the inner shape only names one of
 * `defs`.
 */
export interface UnlinkedFacts extends Facts {
  defs?: Record<string, Shape>;
}

/**
 * Fills in each shape that only names one of `defs`, which closes the loop. `a2ui compile` copies
 * the source of this function into its output, so it may use nothing outside itself.
 */
export function linkShapes(facts: UnlinkedFacts): Facts {
  const shapes = new Set<Shape>(facts.defs ? [facts, ...Object.values(facts.defs)] : []);
  for (const shape of shapes) {
    if (shape.def) Object.assign(shape, facts.defs![shape.def]);
    for (const inner of [shape.items ?? shape, ...Object.values(shape.props ?? {})]) {
      shapes.add(inner);
    }
  }
  return facts;
}
