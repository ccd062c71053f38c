// Default rounding, which never shows a value as 0, or as 100%, unless it is that.
import {memoize} from './memoize.js';

/** A number, or its digits as text, of which `Intl` keeps more than a double holds. */
export type Numeric = number | `${number}`;

export type NumberWriter = (value: Numeric) => string;

/** The significant digits of a value that is too small for the usual decimals. */
export const SMALL_VALUE_DIGITS = 3;
/** Below this, nobody could count the zeros. */
export const SCIENTIFIC_BELOW = 1e-9;

/** A double holds this many digits for certain. */
export const RELIABLE_DIGITS = 15;
const NOISE_BELOW = 1e-12;
/** A tiny value that was meant is written with fewer digits than this. */
const NOISE_DIGITS = 12;
const PERCENT = 100;

/**
 * Zero for what floating point leaves of a sum such as 0.1 + 0.2 - 0.3. Only for money and
 * percentages, since a measurement or a probability can really be that small.
 */
export function withoutNoise(value: number): number {
  const isNoise =
    Math.abs(value) < NOISE_BELOW && Number(value.toPrecision(NOISE_DIGITS)) !== value;
  return isNoise ? 0 : value;
}

/** The decimals that tell a number from 100, if it is near that and `usual` are too few. */
function decimalsNearHundred(size: number, usual: number): number | undefined {
  if (Math.abs(size - PERCENT) >= 1) return undefined;
  const reliable = Number(size.toPrecision(RELIABLE_DIGITS));
  const isShort = reliable < PERCENT;
  const [, fraction = ''] = String(reliable).split('.');
  // One digit more than the nines or zeros is enough. They alone are, if the next rounds away from 100.
  const run = fraction.search(isShort ? /[^9]|$/ : /[^0]|$/);
  const next = Number(fraction[run]);
  const needed = (isShort ? next >= 5 : next < 5) ? run + 1 : run;
  return needed > usual ? needed : undefined;
}

/** Writes as `Intl` does with these options, but with more digits where those would mislead. */
export function faithfulWriter(locale: string, options: Intl.NumberFormatOptions): NumberWriter {
  const formatWith = (more: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(locale, {...options, ...more});
  const usual = formatWith({});
  const {style, maximumFractionDigits: usualDecimals = 0} = usual.resolvedOptions();
  const smallestShown = 1 / 10 ** usualDecimals;
  // These are seldom needed, and slow to make.
  const withDecimals = memoize((count) => formatWith({maximumFractionDigits: Number(count)}));
  const forSmall = memoize((notation) =>
    formatWith({
      notation: notation === 'scientific' ? notation : 'standard',
      maximumSignificantDigits: SMALL_VALUE_DIGITS,
    }),
  );

  return (value) => {
    const number = style === 'decimal' ? Number(value) : withoutNoise(Number(value));
    if (number === 0) return usual.format(0);
    const size = Math.abs(number) * (style === 'percent' ? PERCENT : 1);
    if (size < smallestShown) {
      return forSmall(size < SCIENTIFIC_BELOW ? 'scientific' : 'standard').format(value);
    }
    // A bare number counts too, since the text around it may hold the percent sign.
    const decimals = style === 'currency' ? undefined : decimalsNearHundred(size, usualDecimals);
    return (decimals ? withDecimals(String(decimals)) : usual).format(value);
  };
}
