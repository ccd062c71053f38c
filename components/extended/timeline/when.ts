import {clockOf, parseDateTime} from '../../../src/util/dates/date-time.js';
import {asShown} from '../../../src/util/dates/zones.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {clockFormat} from '../../base/format-value.js';

/** An ISO 8601 date, with or without a time, as the reader would write it. Otherwise undefined. */
export function formatWhen(when: string, {locale, timeZone}: DateReader): string | undefined {
  const dateTime = parseDateTime(when);
  if (!dateTime?.date) return undefined;
  const showsTime = dateTime.time !== undefined;
  const clock = clockOf(asShown(dateTime, {timeZone, showsTime}));
  const timeStyle = showsTime ? 'short' : undefined;
  return clockFormat(locale, {dateStyle: 'medium', timeStyle}).format(clock);
}
