import {type CatalogFunction, formats, readOnly} from '../../src/catalog/functions.js';
import {toBoolean, toNumber, toText} from '../../src/util/coerce.js';
import {formatDate} from '../../src/util/dates/format-date.js';
import {formatCurrency, formatNumber} from '../../src/util/format-number.js';
import type {Value} from '../../src/util/json.js';
import {memoize} from '../../src/util/memoize.js';
import {trimText} from '../../src/util/trim-text.js';
import {isEmail} from '../../src/util/is-email.js';
import {countCharacters} from './functions/count-characters.js';

const pluralRules = memoize((locale) => new Intl.PluralRules(locale));

/** Bounds are inclusive, and one that is missing does not bind. */
function isWithin(number: number | undefined, min: Value, max: Value): boolean {
  return (
    number !== undefined &&
    number >= (toNumber(min) ?? -Infinity) &&
    number <= (toNumber(max) ?? Infinity)
  );
}

/** An unticked box has been left blank too. */
function isFilledIn(value: Value): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return typeof value === 'string' ? trimText(value) !== '' : (value ?? false) !== false;
}

export const basicFunctions: Record<string, CatalogFunction> = {
  required: readOnly(({value}) => isFilledIn(value)),
  regex: ({value, pattern}, context) => context.matches(toText(pattern), toText(value)),
  length: ({value, min, max}) =>
    isWithin(Array.isArray(value) ? value.length : countCharacters(toText(value)), min, max),
  numeric: ({value, min, max}) => isWithin(toNumber(value), min, max),
  email: ({value}) => typeof value === 'string' && isEmail(value),

  formatString: ({value}, context) => context.interpolate(toText(value)),
  formatNumber: formats('number', (args, {locale}) => formatNumber(args.value, args, locale)),
  formatCurrency: formats('number', (args, {locale}) => formatCurrency(args.value, args, locale)),
  formatDate: formats('date', (args, context) => formatDate(args.value, args, context)),
  pluralize: formats('number', (args, {locale}) => {
    const count = toNumber(args.value);
    if (count === undefined) return '';
    const exactForm = [args.zero, args.one, args.two][count];
    return toText(exactForm ?? args[pluralRules(locale).select(count)] ?? args.other);
  }),

  openUrl: ({url}, context) => context.open(toText(url)),

  and: readOnly(({values}) => Array.isArray(values) && values.every(toBoolean)),
  or: readOnly(({values}) => Array.isArray(values) && values.some(toBoolean)),
  not: readOnly(({value}) => !toBoolean(value)),
};
