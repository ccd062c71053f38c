import {isBlank, toText} from '../../../src/util/coerce.js';
import {instantOf} from '../../../src/util/dates/date-time.js';
import {compareExactly, type Exact} from '../../../src/util/decimal.js';
import type {Value} from '../../../src/util/json.js';
import {amountOf} from './arithmetic.js';
import {collatorFor, dateOf} from './compare.js';

/** What a number or a date sorts by. */
function measureOf(key: Value): Exact | undefined {
  const amount = amountOf(key);
  const date = amount === undefined ? dateOf(key) : undefined;
  return date ? instantOf(date) : amount;
}

/** Collating is slow, and each keystroke of a search sorts a part of the same texts. */
let lastRanking: {locale: string; ranks: ReadonlyMap<string, number>} | undefined;

function ranksOf(texts: readonly string[], locale: string): ReadonlyMap<string, number> {
  const known = lastRanking?.locale === locale ? lastRanking.ranks : undefined;
  if (known && texts.every((text) => known.has(text))) return known;
  const sorted = [...new Set(texts)].sort(collatorFor(locale).compare);
  lastRanking = {locale, ranks: new Map(sorted.map((text, rank) => [text, rank]))};
  return lastRanking.ranks;
}

/** Numbers and dates, then text, and in either direction blanks last. Equals keep their order. */
export function sortedPositions(
  keys: readonly Value[],
  {isDescending, locale}: {isDescending: boolean; locale: string},
): number[] {
  const direction = isDescending ? -1 : 1;
  const measured: {position: number; measure: Exact}[] = [];
  const texts: {position: number; text: string}[] = [];
  const blanks: {position: number}[] = [];
  keys.forEach((key, position) => {
    const measure = measureOf(key);
    if (measure !== undefined) measured.push({position, measure});
    else if (isBlank(key)) blanks.push({position});
    else texts.push({position, text: toText(key)});
  });
  const ranks = ranksOf(
    texts.map(({text}) => text),
    locale,
  );
  const ranked = texts.map(({position, text}) => ({position, measure: ranks.get(text) ?? 0}));
  for (const group of [measured, ranked]) {
    group.sort((a, b) => direction * compareExactly(a.measure, b.measure));
  }
  return [...measured, ...ranked, ...blanks].map(({position}) => position);
}
