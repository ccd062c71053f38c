// Between ISO 8601 as the agent wrote it and the values of native date and time inputs. Nothing changes zone.
import {parseDateTime, type DateTime} from '../../../src/util/dates/date-time.js';

export type InputType = 'date' | 'time' | 'datetime-local';

const pad = (number: number, length = 2): string => String(number).padStart(length, '0');
const dayOf = ({date}: Partial<DateTime> = {}): string =>
  date ? `${pad(date.year, 4)}-${pad(date.month)}-${pad(date.day)}` : '';
const clockOf = ({time}: Partial<DateTime> = {}): string =>
  time ? `${pad(time.hour)}:${pad(time.minute)}` : '';

/** What an input of this type shows for `text`, or blank. `timeOfDay` completes a date that has no time. */
export function toNative(text: string | undefined, type: InputType, timeOfDay = '00:00'): string {
  const written = parseDateTime(text ?? '');
  const day = dayOf(written);
  if (type === 'time') return clockOf(written);
  return day && type !== 'date' ? `${day}T${clockOf(written) || timeOfDay}` : day;
}

/** An edit in the shape of `original`: its zone, its precision, and the half that the input does not show. */
export function fromNative(value: string, original?: DateTime): string {
  const edit = parseDateTime(value);
  if (!edit || !original) return value;
  const day = dayOf(edit) || dayOf(original);
  let clock = clockOf(edit) || clockOf(original);
  const {second, fraction} = original.time ?? {};
  if (second !== undefined) {
    const seconds = `:${pad(second)}${fraction ? `.${fraction}` : ''}`;
    clock += clock === clockOf(original) ? seconds : seconds.replace(/\d/g, '0');
  }
  return day + (day && clock && (original.separator || 'T')) + clock + original.zone;
}
