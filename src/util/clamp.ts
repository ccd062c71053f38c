/** The nearest number within the bounds. If they cross, `low` wins. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
