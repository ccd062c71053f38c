const MOST_KEPT = 1000;

/** The demo has no database, so the oldest entry makes room. */
export function remember(map, key, value) {
  map.delete(key);
  if (map.size >= MOST_KEPT) map.delete(map.keys().next().value);
  map.set(key, value);
  return value;
}
