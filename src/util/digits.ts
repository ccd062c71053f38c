/** The value of `data-digits` for a list that counts up to `last`. Up to 99 it needs none. */
export function digitsOf(last: number): string | undefined {
  return last < 100 ? undefined : String(String(last).length);
}
