import {quote} from './errors.js';

const MOST_CHOICES_LISTED = 8;
const LONGEST_NAME_COMPARED = 60;
/** A match is fewer edits away than this, and than its share of the name's length. */
const DISTANCE_LIMIT = 3.5;
/** With more, "Heading" would be near "Rating". */
const EDITS_PER_LETTER = 0.4;
/** A shorter name lies inside another by chance. */
const SHORTEST_CONTAINED_NAME = 4;
/** Puts a name that lies inside the other just within the limit, behind every other match. */
const LAST_RESORT_MARGIN = 0.1;

/** Case and separators make no difference. */
export function simplify(name: string): string {
  return name.slice(0, LONGEST_NAME_COMPARED).toLowerCase().replace(/[-_ ]/g, '');
}

/** The one of `choices` that `given` is, but for its case and its separators. */
export function sameWord(given: string, choices: readonly string[]): string | undefined {
  const simple = simplify(given);
  const alike = choices.filter((choice) => simplify(choice) === simple);
  return alike.length === 1 ? alike[0] : undefined;
}

/** The two differ in case, by one letter more, or by two letters that are swapped. */
export function isTypo(one: string, other: string): boolean {
  const a = simplify(one);
  const b = simplify(other);
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const restOfA = a.slice(same);
  const restOfB = b.slice(same);
  if (/^\d/.test(restOfA) || /^\d/.test(restOfB)) return false;
  const swapped = restOfA.charAt(1) + restOfA.charAt(0) + restOfA.slice(2);
  return [swapped, restOfA.slice(1)].includes(restOfB) || restOfA === restOfB.slice(1);
}

/** Counts insertions, deletions and changes. Two letters that are swapped count as one. */
function editDistance(a: string, b: string): number {
  // rows[i][j] is the distance between the first i letters of a and the first j letters of b.
  const rows = [Array.from({length: b.length + 1}, (_, index) => index)];
  for (let i = 0; i < a.length; i++) {
    const above = rows[i];
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const byInsertion = row[j] + 1;
      const byDeletion = above[j + 1] + 1;
      const byChange = above[j] + (a[i] === b[j] ? 0 : 1);
      const isSwapped = a[i] === b[j - 1] && a[i - 1] === b[j];
      const bySwap = isSwapped ? rows[i - 1][j - 1] + 1 : Infinity;
      row.push(Math.min(byInsertion, byDeletion, byChange, bySwap));
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

function isOneInsideOther(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < SHORTEST_CONTAINED_NAME) return false;
  return a.includes(b) || b.includes(a);
}

/** The first word of a name such as `TextInput`, if more words follow. */
function firstWordOf(name: unknown): string | undefined {
  return /^([A-Z][a-z]{3,})[A-Z]/.exec(String(name))?.[1];
}

/** The choice that was probably meant, if one is near enough. */
export function nearestChoice(given: unknown, choices: readonly unknown[]): unknown {
  const name = simplify(typeof given === 'string' ? given : '');
  const limit = Math.min(name.length * EDITS_PER_LETTER, DISTANCE_LIMIT);
  const firstWord = typeof given === 'string' && firstWordOf(given);
  let nearest: unknown;
  let leastDistance = limit;
  for (const choice of choices) {
    const candidate = simplify(String(choice));
    let distance = editDistance(name, candidate);
    if (isOneInsideOther(name, candidate)) {
      distance = Math.min(distance, limit - LAST_RESORT_MARGIN);
    }
    // A TextInput is more like a TextField than like a Text.
    if (firstWord && firstWord === firstWordOf(choice)) {
      distance = Math.min(distance, limit - 2 * LAST_RESORT_MARGIN);
    }
    if (distance < leastDistance) {
      nearest = choice;
      leastDistance = distance;
    }
  }
  return nearest;
}

/**
 * Ends a sentence about a wrong name with the nearest valid choice, or with all of them when they
 * are few.
 */
export function suggest(
  given: unknown,
  choices: readonly unknown[],
  mostListed = MOST_CHOICES_LISTED,
): string {
  const nearest = nearestChoice(given, choices);
  if (nearest !== undefined) return `; did you mean ${quote(nearest)}?`;
  const areFew = choices.length > 0 && choices.length <= mostListed;
  return areFew ? `; use ${choices.map(quote).join(', ')}.` : '.';
}
