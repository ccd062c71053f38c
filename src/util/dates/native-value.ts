// Converts between ISO 8601 as the agent wrote it and the values of native date and time inputs.
// Nothing changes zone.
import {parseDateTime, type DateTime} from '../../../src/util/dates/date-time.js';

export type InputType = 'date' | 'time' | 'datetime-local';

const pad = (number: number, length = 2): string => String(number).padStart(length, '0');

function dayOf({date}: Partial<DateTime> = {}): string {
  return date ? `${pad(date.year, 4)}-${pad(date.month)}-${pad(date.day)}` : '';
}

function clockOf({time}: Partial<DateTime> = {}): string {
  return time ? `${pad(time.hour)}:${pad(time.minute)}` : '';
}

/** Such as `:30.250`, or blank if no seconds were written. */
function secondsOf({time}: DateTime): string {
  if (time?.second === undefined) return '';
  const fraction = time.fraction ? `.${time.fraction}` : '';
  return `:${pad(time.second)}${fraction}`;
}

/** What an input of this type shows for `text`, or blank. `timeOfDay` completes a bare date. */
export function toNative(text: string | undefined, type: InputType, timeOfDay = '00:00'): string {
  const written = parseDateTime(text ?? '');
  if (type === 'time') return clockOf(written);
  const day = dayOf(written);
  if (type === 'date' || !day) return day;
  return `${day}T${clockOf(written) || timeOfDay}`;
}

/** An edit in the shape of `original`: its zone, its precision, and any half that is not shown. */
export function fromNative(value: string, original?: DateTime): string {
  const edit = parseDateTime(value);
  if (!edit || !original) return value;
  const day = dayOf(edit) || dayOf(original);
  const clock = clockOf(edit) || clockOf(original);
  const separator = day && clock ? original.separator || 'T' : '';
  const isSameMinute = clock === clockOf(original);
  const seconds = isSameMinute ? secondsOf(original) : secondsOf(original).replace(/\d/g, '0');
  return day + separator + clock + seconds + original.zone;
}
