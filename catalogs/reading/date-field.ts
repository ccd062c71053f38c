import {clockFormat} from '../../components/base/format-value.js';
import {toText} from '../../src/util/coerce.js';
import {clockOf, type DateTime, parseDateTime} from '../../src/util/dates/date-time.js';
import {toDateTime} from '../../src/util/dates/format-date.js';
import {
  type DateInput,
  fromNative,
  inputTypeOf,
  type InputType,
  toNative,
} from '../../src/util/dates/native-value.js';
import {NOT_DATE, valueLabel} from '../../src/util/value-labels.js';
import {type Entry, EntryError, type Host, type Reading} from './contract.js';
import {fieldLine, offerField, valuePropOf} from './fields.js';

/** What fits in the boxes of each native input. A date without its time does. */
const ENTRIES: Record<InputType, {pattern: RegExp; example: string}> = {
  date: {pattern: /^\d{4}-\d\d-\d\d$/, example: '2030-12-31'},
  time: {pattern: /^\d\d:\d\d$/, example: '18:30'},
  'datetime-local': {pattern: /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d)?$/, example: '2030-12-31T18:30'},
};

function nativeOf(entry: Entry, type: InputType): string {
  if (entry === '' || entry === null) return '';
  const {pattern, example} = ENTRIES[type];
  if (typeof entry === 'string' && pattern.test(entry)) return entry.replace(' ', 'T');
  throw new EntryError(`takes text such as "${example}", on the reader's clock`);
}

function inWords(native: string, locale: string): string {
  const shown = parseDateTime(native);
  if (!shown) return native;
  const styles = {dateStyle: shown.date && 'medium', timeStyle: shown.time && 'short'} as const;
  return clockFormat(locale, styles).format(clockOf(shown));
}

export function dateField(host: Host): Reading {
  const prop = valuePropOf(host);
  /** The agent's last value, whose shape an edit takes. */
  let original: DateTime | undefined;
  /** What the person last entered. The control holds it for as long as the value is its own. */
  let edit: {value: string; fault?: string} | undefined;

  const value = (): string => toText(host.props[prop]);
  const input = (): DateInput => ({
    type: inputTypeOf(host.props, original),
    timeZone: host.timeZone,
  });
  const native = (): string => toNative(toDateTime(value()), input());

  function enter(entry: Entry): void {
    const {type} = input();
    const entered = nativeOf(entry, type);
    const isWhole = toNative(parseDateTime(entered), input()) === entered;
    const sent = isWhole ? fromNative(entered, original, input()) : '';
    edit = {value: sent ?? entered};
    if (!isWhole) edit.fault = valueLabel(host.locale, NOT_DATE[type]);
    if (sent === undefined) edit.fault = valueLabel(host.locale, 'skippedTime');
    host.enter({[prop]: edit.value});
  }

  return {
    update() {
      if (value() !== edit?.value) edit = undefined;
      const ofAgent = edit ? undefined : toDateTime(value());
      original = toDateTime(host.given?.value) ?? ofAgent ?? original;
    },
    ownFault() {
      return value() && !native() ? valueLabel(host.locale, 'unreadableDate') : edit?.fault;
    },
    read() {
      const shown = native() || value();
      return fieldLine(host, offerField(host, {value: shown, enter}), inWords(shown, host.locale));
    },
  };
}
