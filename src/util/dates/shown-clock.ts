import type {Value} from '../json.js';
import {clockOf} from './date-time.js';
import {toDateTime} from './format-date.js';
import {asShown, type Showing} from './zones.js';

/**
 * Milliseconds that read, in UTC, as the day and time to show. It takes whatever `formatDate` reads,
 * and gives undefined for a value with no date.
 */
export function shownClockOf(value: Value, showing: Showing): number | undefined {
  const dateTime = toDateTime(value);
  return dateTime?.date && clockOf(asShown(dateTime, showing));
}
