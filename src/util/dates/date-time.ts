export interface CalendarDate {
  year: number;
  /** 1 to 12. */
  month: number;
  day: number;
}

export interface ClockTime {
  hour: number;
  minute: number;
  /** Undefined if none was written. */
  second?: number;
  /** The digits after the decimal mark, as written. */
  fraction?: string;
}

/** A date, a time or both, as written: nothing is moved to another zone. */
export interface DateTime {
  date?: CalendarDate;
  time?: ClockTime;
  /** What stood between date and time: `T`, `t` or a space. Blank unless there are both. */
  separator: string;
  /** The zone as written, such as `Z`, `+02:00` or `-0530`. Blank if there is none. */
  zone: string;
  /** The zone's minutes east of UTC. */
  offset?: number;
}

const DATE = /^(\d{4})-(\d\d)-(\d\d)(?:([T ])(?=\d)|$)/i;
const TIME =
  /^(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?( ?(?:Z|UTC|GMT|([+-])(\d\d)(?::?(\d\d))?)(?:\[[\w/+-]+\])?)?$/i;

/** Midnight UTC on that day. `Date.UTC` would take the years 0 to 99 for 1900 to 1999. */
export function utcMidnight({year, month, day}: CalendarDate): Date {
  const midnight = new Date(0);
  midnight.setUTCFullYear(year, month - 1, day);
  return midnight;
}

/** Reads ISO 8601 as agents write it. Undefined for anything else, and for a day or a time that does not exist. */
export function parseDateTime(text: string): DateTime | undefined {
  const written = text.trim();
  const [datePart = '', year, month, day, separator = ''] = DATE.exec(written) ?? [];
  const result: DateTime = {separator, zone: ''};
  if (datePart) {
    result.date = {year: +year, month: +month, day: +day};
    // A day or a month that does not exist rolls over into another month.
    if (utcMidnight(result.date).getUTCMonth() + 1 !== +month) return undefined;
    if (!separator) return result;
  }

  const match = TIME.exec(written.slice(datePart.length));
  if (!match) return undefined;
  const [, hour, minute, second, fraction, zone, sign, zoneHours = 0, zoneMinutes = 0] = match;
  if (+hour > 23 || +minute > 59 || +second > 59 || +zoneHours > 23 || +zoneMinutes > 59)
    return undefined;
  result.time = {hour: +hour, minute: +minute};
  if (second) result.time.second = +second;
  if (fraction) result.time.fraction = fraction;
  if (zone) {
    const minutes = +zoneHours * 60 + +zoneMinutes;
    result.zone = zone;
    result.offset = sign === '-' ? 0 - minutes : minutes;
  }
  return result;
}
