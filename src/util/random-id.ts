/** 128 random bits in hex. `crypto.randomUUID` is missing on pages served over plain http. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
