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

/** Numbers and dates, then text, and in either direction blanks last. Equals keep their order. */
export function sortedPositions(
  keys: readonly Value[],
  {isDescending, locale}: {isDescending: boolean; locale: string},
): number[] {
  const {compare} = collatorFor(locale);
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
  measured.sort((a, b) => direction * compareExactly(a.measure, b.measure));
  texts.sort((a, b) => direction * compare(a.text, b.text));
  return [...measured, ...texts, ...blanks].map(({position}) => position);
}
