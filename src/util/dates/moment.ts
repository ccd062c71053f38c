import type {Value} from '../json.js';
import {clockOf, instantOf} from './date-time.js';
import {toDateTime} from './format-date.js';
import {asShown, type Showing} from './zones.js';

export interface Moment {
  /** Milliseconds that read, in UTC, as the day and time to show. */
  clock: number;
  /** Milliseconds since the epoch, for ordering. A time with no zone counts as UTC. */
  instant: number;
}

/** Reads whatever `formatDate` reads: ISO 8601, a month such as `2026-03`, or an epoch number. */
export function toMoment(value: Value, showing: Showing): Moment | undefined {
  const dateTime = toDateTime(value);
  if (!dateTime?.date) return undefined;
  return {clock: clockOf(asShown(dateTime, showing)), instant: instantOf(dateTime)};
}
