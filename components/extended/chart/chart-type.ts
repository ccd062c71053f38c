import type {Value} from '../../../src/util/json.js';

const TYPES = ['line', 'area', 'bar', 'horizontalBar', 'pie', 'doughnut', 'scatter'] as const;

export type ChartType = (typeof TYPES)[number];

/** A bound type is not validated. */
export function toChartType(given: Value): ChartType {
  if (given === 'donut') return 'doughnut';
  return TYPES.find((type) => type === given) ?? 'bar';
}

export function isRound(type: ChartType): type is 'pie' | 'doughnut' {
  return type === 'pie' || type === 'doughnut';
}
