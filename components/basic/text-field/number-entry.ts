// What the variant `number` adds to a text box. A native number input reads by the browser's
// language and not the page's, and drops what it does not understand.
import {toNumber} from '../../../src/util/coerce.js';
import {toExact} from '../../../src/util/decimal.js';
import type {Json} from '../../../src/util/json.js';
import {trimText} from '../../../src/util/trim-text.js';
import {readTypedNumber, writeTypedNumber} from '../../../src/util/typed-number.js';
import {numberHint} from '../../../src/util/value-labels.js';

/** Follows text such as `1.200` in French, which is in doubt, but would pass for a number in JSON. */
const DOUBT = '?';
const DIGITS_AND_MARKS = /^[-+]?(?=.*[.,])[\p{Nd}\s.,']+$/u;
const TRAILING_ZEROS = /(\.\d*[1-9])0+$|\.0+$/;

/** The number pad of iOS, which alone has this property, has no minus sign. */
export function numberInputMode(): string | undefined {
  return CSS.supports('-webkit-touch-callout', 'none') ? undefined : 'decimal';
}

/** A phone's keypad may offer only one of the two marks, whatever the page's language. */
function read(text: string, locale: string): string | undefined {
  const takesEitherMark = globalThis.matchMedia?.('(pointer: coarse)').matches;
  return readTypedNumber(text, locale, {takesEitherMark});
}

/** The value for what is in the box. Text that is no number stays, so that it is not lost. */
export function valueOfNumberText(text: string, locale: string): string {
  return read(text, locale) ?? (toNumber(text) === undefined ? text : text.trim() + DOUBT);
}

/** The same for a field whose value is a number, and is null while its box is empty. */
export function numberOfText(text: string, locale: string): Json {
  if (!trimText(text)) return null;
  const spelt = valueOfNumberText(text, locale);
  return toExact(spelt) ?? spelt;
}

/** The text for a value. One that is only spelt differently stays, such as `1.0` on the way to `1.05`. */
export function numberText(value: string, present: string, locale: string): string {
  const shortest = (number: string): string => number.trim().replace(TRAILING_ZEROS, '$1');
  const isShown =
    present !== '' && shortest(valueOfNumberText(present, locale)) === shortest(value);
  if (isShown) return present;
  const doubted = value.slice(0, -DOUBT.length);
  const isInDoubt = value.endsWith(DOUBT) && valueOfNumberText(doubted, locale) === value;
  return isInDoubt ? doubted : writeTypedNumber(value, locale);
}

export function numberFault(text: string, locale: string): string | undefined {
  const entry = trimText(text);
  if (!entry || read(entry, locale) !== undefined) return undefined;
  return numberHint(locale, DIGITS_AND_MARKS.test(entry) ? 'wrongMark' : 'notNumber');
}
