// The names of months, weekdays, eras and times of day. Each is looked up in `Intl` once.
import {memoize} from '../memoize.js';
import {HOUR} from './units.js';

export type NameStyle = 'long' | 'short' | 'narrow';

/** It began on a Monday, so its first days have the numbers of their weekdays. */
const SAMPLE_YEAR = 2001;
const ONLY_DIGITS = /^\p{Nd}*$/u;

/**
 * Returns a function from a time to a name. The key is the locale, the `Intl` option that asks for
 * the name, its style, and a numeric option to format beside it. The last two may be blank.
 */
const namesFor = memoize((key) => {
  const [locale, type, style, beside] = key.split(' ');
  const format = new Intl.DateTimeFormat(locale, {
    calendar: 'gregory',
    timeZone: 'UTC',
    hourCycle: 'h12',
    ...(style && {[type]: style}),
    ...(beside && {[beside]: 'numeric'}),
  });
  return memoize((time) => {
    if (!beside) return format.format(Number(time));
    const parts = format.formatToParts(Number(time));
    return parts.find((part) => part.type === type)?.value ?? '';
  });
});

function lookUp(key: string, time: number): string {
  return namesFor(key)(String(time));
}

export function eraName(style: NameStyle, locale: string): string {
  return lookUp(`${locale} era ${style} year`, 0);
}

/** `month` is 1 to 12. */
export function monthName(month: number, style: NameStyle, locale: string): string {
  return lookUp(`${locale} month ${style}`, Date.UTC(SAMPLE_YEAR, month - 1));
}

export function monthNameBesideDay(month: number, style: NameStyle, locale: string): string {
  const name = lookUp(`${locale} month ${style} day`, Date.UTC(SAMPLE_YEAR, month - 1));
  // Beside a day, Intl gives a bare number for Japanese and Chinese.
  return ONLY_DIGITS.test(name) ? monthName(month, style, locale) : name;
}

/** `weekday` is 1 for Monday to 7 for Sunday. */
export function weekdayName(weekday: number, style: NameStyle, locale: string): string {
  return lookUp(`${locale} weekday ${style}`, Date.UTC(SAMPLE_YEAR, 0, weekday));
}

/** With a style this is a phrase such as "in the evening". Without one it is AM or PM. */
export function dayPeriodName(hour: number, style: NameStyle | undefined, locale: string): string {
  return lookUp(`${locale} dayPeriod ${style ?? ''} hour`, hour * HOUR);
}
