import {NOT_DATE, numberHint, valueLabel} from '../../../components/base/value-labels.js';
import type {Failure} from '../../engine/records/checks.js';
import {clockOf, parseDateTime} from '../../util/dates/date-time.js';

const MOST_DIGITS = 16;

function writeBound(native: string, locale: string): string {
  const bound = parseDateTime(native) ?? {date: undefined, time: undefined};
  const dateStyle = bound.date && 'medium';
  const timeStyle = bound.time && 'short';
  return new Date(clockOf(bound)).toLocaleString(locale, {dateStyle, timeStyle, timeZone: 'UTC'});
}

/** The agent's words for a failing check, or else our own. */
export function failureMessage({message, problem}: Failure, locale: string): string {
  if (!problem) return message || valueLabel(locale, 'badFormat');
  switch (problem.name) {
    case 'notNumber':
      return numberHint(locale, problem.name);
    case 'notDate':
      return valueLabel(locale, NOT_DATE[problem.type]);
    case 'belowMin':
    case 'aboveMax': {
      const bound = problem.bound.toLocaleString(locale, {maximumSignificantDigits: MOST_DIGITS});
      return valueLabel(locale, problem.name, {bound});
    }
    case 'tooEarly':
    case 'tooLate':
      return valueLabel(locale, problem.name, {bound: writeBound(problem.bound, locale)});
    default:
      return valueLabel(locale, problem.name);
  }
}
