// Converts between dates as the agent writes them and the values of native date and time inputs.
// Those values sort as text, so the engine compares them to check bounds as the person sees them.
import {clockOf, parseDateTime, type DateTime} from './date-time.js';
import {formatZoneSymbol} from './format-symbol.js';
import {
  asShown,
  atOffset,
  isInstant,
  isMidnight,
  offsetOfClock,
  isInZone,
  type Zone,
} from './zones.js';

export type InputType = 'date' | 'time' | 'datetime-local';

export interface DateInput {
  readonly type: InputType;
  readonly timeZone: Zone;
}

/** Browsers take a year that is typed as 27 for 0027. */
export function hasShortYear({date}: DateTime): boolean {
  return date !== undefined && date.year < 1000;
}

const pad = (number: number, length = 2): string => String(number).padStart(length, '0');

function writeDay({date}: Partial<DateTime> = {}): string {
  return date ? `${pad(date.year, 4)}-${pad(date.month)}-${pad(date.day)}` : '';
}

function writeClock({time}: Partial<DateTime> = {}): string {
  return time ? `${pad(time.hour)}:${pad(time.minute)}` : '';
}

/** Such as `:30.250`, or blank if no seconds were written. */
function writeSeconds({time}: DateTime): string {
  if (time?.second === undefined) return '';
  const fraction = time.fraction ? `.${time.fraction}` : '';
  return `:${pad(time.second)}${fraction}`;
}

/** An offset, spelt like that of `model`: with or without a colon, and with any name after it. */
function respellOffset(offset: number, model: DateTime): string {
  if (offset === model.offset) return model.zone;
  // The pattern `xx` gives +0100, and `xxx` gives +01:00.
  const width = /\d{4}/.test(model.zone) ? 2 : 3;
  return model.zone.replace(/[+-][\d:]+/, formatZoneSymbol({letter: 'x', width}, offset));
}

function shownIn({type, timeZone}: DateInput, dateTime: DateTime): DateTime {
  return asShown(dateTime, {timeZone, showsTime: type !== 'date'});
}

/** With neither flag, an input offers what its value holds. */
export function inputTypeOf(
  {enableDate, enableTime}: {enableDate?: boolean; enableTime?: boolean},
  value: DateTime | undefined,
): InputType {
  const isChosen = enableDate || enableTime;
  const hasDate = Boolean(isChosen ? enableDate : value?.date);
  const hasTime = Boolean(isChosen ? enableTime : value?.time);
  if (hasDate === hasTime) return 'datetime-local';
  return hasDate ? 'date' : 'time';
}

/** What the input shows for a value, or blank. `timeOfDay` completes a bare date. */
export function toNative(
  value: DateTime | undefined,
  input: DateInput,
  timeOfDay = '00:00',
): string {
  const shown = value && shownIn(input, value);
  if (input.type === 'time') return writeClock(shown);
  const day = writeDay(shown);
  if (input.type === 'date' || !day) return day;
  return `${day}T${writeClock(shown) || timeOfDay}`;
}

/** A bound, on the same clock as the input shows `value` on. */
function boundToNative(
  bound: DateTime | undefined,
  value: DateTime | undefined,
  input: DateInput,
  timeOfDay?: string,
): string {
  // It is another field's, and is still being typed.
  if (!bound || hasShortYear(bound)) return '';
  if (value?.offset === undefined) return toNative(bound, input, timeOfDay);
  const timeZone = isInstant(value) ? input.timeZone : value.offset;
  const isMoment = bound.offset !== undefined && input.type !== 'date';
  const comparable = isMoment ? {...atOffset(bound, 0), zone: 'Z'} : bound;
  return toNative(comparable, {type: input.type, timeZone}, timeOfDay);
}

/** The `min` and `max` of an input that shows `value`. Each is blank if it does not bind. */
export function nativeBounds(
  {min, max}: {min?: DateTime; max?: DateTime},
  value: DateTime | undefined,
  input: DateInput,
): {min: string; max: string} {
  return {min: boundToNative(min, value, input), max: boundToNative(max, value, input, '23:59')};
}

/** `edited`, with the separator and the precision of `original`, and its zone unless one is given. */
function writeLike(original: DateTime, edited: DateTime, zone = original.zone): string {
  const day = writeDay(edited);
  const clock = writeClock(edited);
  const separator = day && clock ? original.separator || 'T' : '';
  const seconds = writeSeconds(original);
  const keepsSeconds = edited.time?.second !== undefined;
  return day + separator + clock + (keepsSeconds ? seconds : seconds.replace(/\d/g, '0')) + zone;
}

/** What was entered, with any half that the input does not show, and the seconds of an unchanged time. */
function completed(entered: DateTime, shown: DateTime): DateTime {
  const isSameTime = !entered.time || writeClock(entered) === writeClock(shown);
  return {...shown, date: entered.date ?? shown.date, time: isSameTime ? shown.time : entered.time};
}

/**
 * An edit in the shape of `original`. An instant stays an instant, and an offset is kept unless it
 * was the reader's own. Undefined for a time that the reader's clocks skip.
 */
export function fromNative(
  native: string,
  original: DateTime | undefined,
  input: DateInput,
): string | undefined {
  const entered = parseDateTime(native);
  if (!entered || !original) return native;
  const {type, timeZone} = input;
  const edited = completed(entered, shownIn(input, original));
  const isPlainDate = type === 'date' && isInstant(original) && isMidnight(original.time);
  const isOnReadersClock = isInstant(original) ? !isPlainDate : isInZone(original, timeZone);
  if (!isOnReadersClock) return writeLike(original, edited);

  const former = edited.offset ?? 0;
  const exact = edited.date ? offsetOfClock(clockOf(edited), timeZone, former) : former;
  // A date has no time to be wrong about.
  const offset = exact ?? (type === 'date' ? former : undefined);
  if (offset === undefined) return undefined;
  if (!isInstant(original)) return writeLike(original, edited, respellOffset(offset, original));
  const instant = atOffset({...edited, offset}, 0);
  // Midnight `Z` shows as its own date, so that must be the date that was picked.
  const showsOwnDate = type === 'date' && isMidnight(instant.time);
  return writeLike(original, showsOwnDate ? {...instant, date: edited.date} : instant);
}
