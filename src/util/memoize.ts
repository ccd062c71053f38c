/**
 * Remembers results by key. Keys come from outside, so both their number and
 * their length are bounded.
 */
export function memoize<T>(
  compute: (key: string) => T,
  capacity = 200,
  longestKey = 2000,
): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    if (key.length > longestKey) return compute(key);
    const known = results.get(key);
    // `T` itself may include undefined.
    if (known !== undefined || results.has(key)) return known as T;
    const result = compute(key);
    if (results.size >= capacity) results.clear();
    results.set(key, result);
    return result;
  };
}
