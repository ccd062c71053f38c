import {quote} from './errors.js';

const LISTED_CHOICES = 8;
const simplify = (name: string): string => name.slice(0, 60).toLowerCase().replace(/[-_ ]/g, '');

/** Insertions, deletions and changes; two letters that are swapped count as one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({length: b.length + 1}, (_, index) => index)];
  for (let i = 0; i < a.length; i++) {
    const row = (rows[i + 1] = [i + 1]);
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1][j - 1] + 1 : Infinity;
      row.push(
        Math.min(row[j] + 1, rows[i][j + 1] + 1, rows[i][j] + (a[i] === b[j] ? 0 : 1), swapped),
      );
    }
  }
  return rows[a.length][b.length];
}

/** Ends a sentence about a wrong name with the nearest valid choice, or with all of them when they are few. */
export function suggest(given: unknown, choices: readonly unknown[]): string {
  const name = simplify(typeof given === 'string' ? given : '');
  const farthest = Math.min(name.length / 2, 3.5);
  let [nearest, least] = ['', farthest];
  for (const choice of choices) {
    const candidate = simplify(String(choice));
    // One name inside the other is a match of last resort.
    const overlaps =
      Math.min(name.length, candidate.length) > 3 &&
      (name.includes(candidate) || candidate.includes(name));
    const distance = Math.min(editDistance(name, candidate), overlaps ? farthest - 0.1 : Infinity);
    if (distance < least) [nearest, least] = [quote(choice), distance];
  }
  if (nearest) return `; did you mean ${nearest}?`;
  return choices.length && choices.length <= LISTED_CHOICES
    ? `; use ${choices.map(quote).join(', ')}.`
    : '.';
}
