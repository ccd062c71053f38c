import type {TraitOverrides} from '../../src/catalog/traits.js';

/** By their schemas alone, these could write back whatever they show. */
export const extendedTraits: Record<string, TraitOverrides> = {
  StatCard: {edits: []},
  Chart: {edits: []},
  DataTable: {edits: ['sortBy', 'sortDirection']},
};
