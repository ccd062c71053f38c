import type {Plan} from './plan.js';

/** A surface, as far as its structure goes. */
export interface Structure {
  readonly records: {get(id: string): Plan | undefined};
  readonly root: Plan | undefined;
}

/** The plans that hang from the root. Those that an update has left behind are not among them. */
export function reachedPlans({records, root}: Structure): Plan[] {
  const reached = new Set(root ? [root] : []);
  for (const plan of reached) {
    for (const id of plan.edges.flatMap(({ids}) => ids)) {
      const child = records.get(id);
      if (child) reached.add(child);
    }
  }
  return [...reached];
}
