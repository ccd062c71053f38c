import {toText} from '../coerce.js';
import {
  parseDateTime,
  utcMidnight,
  type CalendarDate,
  type ClockTime,
  type DateTime,
} from './date-time.js';
import type {Value} from '../json.js';
import {memoize} from '../memoize.js';

export interface DateOptions {
  /** A Unicode TR35 pattern, such as `EEE, MMM d 'at' h:mm a`. */
  format?: Value;
}

/** A run of one pattern letter. */
interface Field {
  letter: string;
  width: number;
}

const DAY = 86_400_000;
/** As milliseconds this is March 1973, and as seconds the year 5138: a smaller epoch number means seconds. */
const LEAST_EPOCH_MILLISECONDS = 1e11;
/** No real pattern comes near this, and each field costs time. */
const LONGEST_PATTERN = 1000;
/** Other A2UI renderers know this pattern by the name `ISO`. */
const ISO_PATTERN = "yyyy-MM-dd'T'HH:mm:ss.SSSXXX";
const TOKEN = /''|'((?:[^']|'')*)'?|([GyYuQqMLwdDFEecaAbBhHKkmsSzZOvVXx])\2*|[^]/g;

const parsePattern = memoize((pattern): (string | Field)[] => {
  const parts = [...(pattern === 'ISO' ? ISO_PATTERN : pattern).matchAll(TOKEN)].map(
    ([raw, quoted, letter]) =>
      letter ? {letter, width: raw.length} : (quoted ?? raw).replaceAll("''", "'"),
  );
  const fields = parts.filter((part) => typeof part !== 'string');
  const has = (letters: string): boolean => fields.some(({letter}) => letters.includes(letter));
  // Models also write moment.js patterns. TR35 gives `dddd`, and a `DD` beside a month, no sensible meaning.
  for (const field of fields) if (field.letter === 'd' && field.width > 2) field.letter = 'E';
  const day = has('ML') && !has('d') ? 'd' : 'D';
  for (const field of fields) if (field.letter === 'D') field.letter = day;
  // Many languages inflect a month's name only beside a day.
  if (!has('d')) for (const field of fields) if (field.letter === 'M') field.letter = 'L';
  return parts;
});

/** Names by locale, kind and style, each looked up in `Intl` once. */
const names = memoize((key) => {
  const [locale, type, style, companion] = key.split(' ');
  const format = new Intl.DateTimeFormat(locale, {
    calendar: 'gregory',
    timeZone: 'UTC',
    hourCycle: 'h12',
    ...(style && {[type]: style}),
    ...(companion && {[companion]: 'numeric'}),
  });
  return memoize((time) =>
    companion
      ? (format.formatToParts(+time).find((part) => part.type === type)?.value ?? '')
      : format.format(+time),
  );
});

const pad = (number: number, width: number): string => String(number).padStart(width, '0');
const styleOf = (width: number): string =>
  width === 4 ? 'long' : width === 5 ? 'narrow' : 'short';

function dayOfYear(midnight: Date): number {
  return (+midnight - +utcMidnight({year: midnight.getUTCFullYear(), month: 1, day: 1})) / DAY + 1;
}

function dateField({letter, width}: Field, date: CalendarDate, locale: string): string {
  const {year, month, day} = date;
  const midnight = utcMidnight(date);
  const weekday = midnight.getUTCDay() || 7;
  const name = (type: string, time: number, companion = ''): string =>
    names(`${locale} ${type} ${styleOf(width)} ${companion}`)(`${time}`);
  switch (letter) {
    case 'G':
      return name('era', 0, 'year');
    case 'Q':
    case 'q':
      return width > 2 ? `Q${Math.ceil(month / 3)}` : pad(Math.ceil(month / 3), width);
    case 'M':
    case 'L': {
      if (width < 3) return pad(month, width);
      const time = Date.UTC(2001, month - 1);
      const besideDay = letter === 'M' ? name('month', time, 'day') : '';
      // Beside a day, Intl gives a bare number for Japanese or Chinese.
      return /^\p{Nd}*$/u.test(besideDay) ? name('month', time) : besideDay;
    }
    // An ISO week belongs to the year of its Thursday.
    case 'w':
      return pad(Math.ceil(dayOfYear(new Date(+midnight + (4 - weekday) * DAY)) / 7), width);
    case 'd':
      return pad(day, width);
    case 'D':
      return pad(dayOfYear(midnight), width);
    case 'F':
      return pad(Math.ceil(day / 7), width);
    // 2001 began on a Monday.
    case 'E':
    case 'e':
    case 'c':
      return letter !== 'E' && width < 3
        ? pad(weekday, width)
        : name('weekday', Date.UTC(2001, 0, weekday));
    default:
      return pad(width === 2 ? year % 100 : year, width);
  }
}

function timeField(
  {letter, width}: Field,
  {hour, minute, second = 0, fraction = ''}: ClockTime,
  locale: string,
): string {
  switch (letter) {
    case 'h':
      return pad(hour % 12 || 12, width);
    case 'H':
      return pad(hour, width);
    case 'K':
      return pad(hour % 12, width);
    case 'k':
      return pad(hour || 24, width);
    case 'm':
      return pad(minute, width);
    case 's':
      return pad(second, width);
    case 'S':
      return fraction.slice(0, width).padEnd(width, '0');
    default:
      return names(`${locale} dayPeriod ${letter === 'B' ? styleOf(width) : ''} hour`)(
        `${(hour * DAY) / 24}`,
      );
  }
}

function zoneField({letter, width}: Field, offset: number): string {
  const sign = offset < 0 ? '-' : '+';
  const hours = Math.trunc(Math.abs(offset) / 60);
  const minutes = pad(Math.abs(offset) % 60, 2);
  const isWhole = offset % 60 === 0;
  if ('Xx'.includes(letter) || (letter === 'Z' && width !== 4)) {
    if (!offset && (letter === 'X' || (letter === 'Z' && width === 5))) return 'Z';
    if (letter !== 'Z' && width === 1 && isWhole) return sign + pad(hours, 2);
    return (
      sign + pad(hours, 2) + (width === 5 || (letter !== 'Z' && width === 3) ? ':' : '') + minutes
    );
  }
  // An offset does not say which zone it is, so TR35 falls back from a zone's name to the GMT form.
  if (!offset) return 'OZ'.includes(letter) ? 'GMT' : 'UTC';
  return `GMT${sign}${pad(hours, width < 4 ? 1 : 2)}${width < 4 && isWhole ? '' : `:${minutes}`}`;
}

/** An epoch number was written with no clock time, and reads as UTC. A month reads as its first day. */
function readMoment(value: Value): DateTime | undefined {
  if (typeof value === 'string' && !/^\d{9,13}$/.test(value))
    return parseDateTime(/^\d{4}-\d\d$/.test(value) ? `${value}-01` : value);
  if (typeof value !== 'number' && typeof value !== 'string') return undefined;
  // `toJSON` gives null for a date out of range.
  return parseDateTime(
    new Date(+value * (Math.abs(+value) < LEAST_EPOCH_MILLISECONDS ? 1000 : 1)).toJSON() ?? '',
  );
}

/** Shows the clock time that the value was written with. Blank for an impossible date, or if the pattern asks a time for its day. */
export function formatDate(value: Value, {format}: DateOptions, locale: string): string {
  const moment = readMoment(value);
  const pattern = toText(format);
  if (!moment || pattern.length > LONGEST_PATTERN) return '';
  const {date, time = {hour: 0, minute: 0}, offset} = moment;
  let text = '';
  for (const part of parsePattern(pattern)) {
    if (typeof part === 'string') text += part;
    else if ('zZOvVXx'.includes(part.letter))
      text += offset === undefined ? '' : zoneField(part, offset);
    else if ('aAbBhHKkmsS'.includes(part.letter)) text += timeField(part, time, locale);
    else if (date) text += dateField(part, date, locale);
    else return '';
  }
  return text;
}
