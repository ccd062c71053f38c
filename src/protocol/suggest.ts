import {quote} from './errors.js';

const LISTED_CHOICES = 8;
const simplify = (name: string): string => name.slice(0, 60).toLowerCase().replace(/[-_ ]/g, '');

function editDistance(a: string, b: string): number {
  let row = Array.from({length: b.length + 1}, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    row = next;
  }
  return row[b.length];
}

/** Ends a sentence about a wrong name with the nearest valid choice, or with all of them when they are few. */
export function suggest(given: unknown, choices: readonly unknown[]): string {
  const name = simplify(typeof given === 'string' ? given : '');
  let nearest: unknown;
  let least = Math.min(name.length / 2, 3.5);
  for (const choice of choices) {
    const candidate = simplify(String(choice));
    const overlaps = Math.min(name.length, candidate.length) > 3 && (name.includes(candidate) || candidate.includes(name));
    const distance = Math.min(editDistance(name, candidate), overlaps ? least - 0.01 : Infinity);
    if (distance < least && (nearest === undefined || !overlaps || distance < least - 0.5)) [nearest, least] = [choice, distance];
  }
  if (nearest !== undefined) return `; did you mean ${quote(nearest)}?`;
  return choices.length && choices.length <= LISTED_CHOICES ? `; use ${choices.map(quote).join(', ')}.` : '.';
}
