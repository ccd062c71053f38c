/** Remembers results by key. Agents choose the keys, so both their number and their length are bounded. */
export function memoize<T>(
  compute: (key: string) => T,
  capacity = 200,
  longestKey = 2000,
): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    if (key.length > longestKey) return compute(key);
    let result = results.get(key);
    if (result === undefined && !results.has(key)) {
      result = compute(key);
      if (results.size >= capacity) results.clear();
      results.set(key, result);
    }
    return result as T;
  };
}
