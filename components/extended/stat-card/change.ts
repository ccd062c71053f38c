// What a card's `change` says: its direction and its text.
import {toNumber, toText} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import {withoutNoise} from '../../../src/util/rounding.js';
import {clip, numberWriter} from '../../base/format-value.js';
import {defineLabels} from '../../base/labels.js';

export type Trend = 'up' | 'down' | 'flat';

const trendLabel = defineLabels({
  en: {trendUp: 'Up', trendDown: 'Down', trendFlat: 'Unchanged'},
  de: {trendUp: 'Gestiegen', trendDown: 'Gesunken', trendFlat: 'Unverändert'},
  es: {trendUp: 'Sube', trendDown: 'Baja', trendFlat: 'Sin cambios'},
  fr: {trendUp: 'En hausse', trendDown: 'En baisse', trendFlat: 'Stable'},
});

const WORDS = {up: 'trendUp', down: 'trendDown', flat: 'trendFlat'} as const;

const FIRST_AMOUNT = /\d+(?:[.,\s]\d+)*/;
/** A currency may stand before the sign, as in `$-5`. */
const LEADING_SIGN = /^\p{Cf}*\p{Sc}?([-+−–])./u;
const BARE_AMOUNT = /^[\d.,\s]+%?$/;

function trendOfAmount(amount: number): Trend {
  if (amount === 0) return 'flat';
  return amount > 0 ? 'up' : 'down';
}

function toRatio(percentage: number): number {
  return withoutNoise(percentage) / 100;
}

/** Reads the direction from a change such as `-2`, `+0,5 %` or `+3 tickets`. */
export function trendOf(change: Value): Trend | undefined {
  if (typeof change === 'number') return trendOfAmount(withoutNoise(toRatio(change)));
  const text = clip(toText(change)).trim();
  const number = toNumber(text);
  if (number !== undefined) return trendOfAmount(number);
  const [amount] = FIRST_AMOUNT.exec(text) ?? [];
  const [, sign] = LEADING_SIGN.exec(text) ?? [];
  if (!sign && !(amount && BARE_AMOUNT.test(text))) return undefined;
  if (amount && !/[1-9]/.test(amount)) return 'flat';
  return !sign || sign === '+' ? 'up' : 'down';
}

/** The trend that a card names, or else that of its change. */
export function shownTrend({trend, change}: {trend?: Value; change?: Value}): Trend | undefined {
  const isTrend = typeof trend === 'string' && Object.hasOwn(WORDS, trend);
  return isTrend ? (trend as Trend) : trendOf(change);
}

export function wordForTrend(trend: Trend, locale: string): string {
  return trendLabel(locale, WORDS[trend]);
}

export function formatChange(percentage: number, trend: Trend | undefined, locale: string): string {
  // A fall of 3% may be written as change 3 with trend down, and "+3%" would contradict the arrow.
  const signDisplay = trend === 'down' ? 'negative' : 'exceptZero';
  const write = numberWriter(locale, {style: 'percent', maximumFractionDigits: 2, signDisplay});
  return write(toRatio(percentage));
}
