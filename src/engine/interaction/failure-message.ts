import {NOT_DATE, numberHint, valueLabel} from '../../util/value-labels.js';
import type {Failure} from '../records/checks.js';
import type {Requirement} from '../records/requirement.js';
import {clockOf, parseDateTime} from '../../util/dates/date-time.js';
import {checkLabel} from './check-labels.js';

const MOST_DIGITS = 16;

function writeNumber(number: number, locale: string): string {
  return number.toLocaleString(locale, {maximumSignificantDigits: MOST_DIGITS});
}

function writeBound(native: string, locale: string): string {
  const bound = parseDateTime(native) ?? {date: undefined, time: undefined};
  const dateStyle = bound.date && 'medium';
  const timeStyle = bound.time && 'short';
  return new Date(clockOf(bound)).toLocaleString(locale, {dateStyle, timeStyle, timeZone: 'UTC'});
}

function requirementMessage(requirement: Requirement | undefined, locale: string): string {
  const {name, min, max} = requirement ?? {};
  const bounds = {min: min?.toLocaleString(locale) ?? '', max: max?.toLocaleString(locale) ?? ''};
  const hasBoth = min !== undefined && max !== undefined;
  switch (name) {
    case 'required':
    case 'email':
      return checkLabel(locale, name);
    case 'regex':
      return valueLabel(locale, 'badFormat');
    case 'length':
      if (hasBoth) return checkLabel(locale, 'length', bounds);
      return checkLabel(locale, min === undefined ? 'tooLong' : 'tooShort', bounds);
    case 'numeric':
      if (hasBoth) return checkLabel(locale, 'range', bounds);
      return valueLabel(locale, bounds.min ? 'belowMin' : 'aboveMax', {
        bound: bounds.min || bounds.max,
      });
    default:
      return checkLabel(locale, 'other');
  }
}

/** An agent that checks an address in its own words has said what ours would. */
function withoutRepeatedKind(failures: readonly Failure[]): readonly Failure[] {
  if (!failures.some(({message, isError}) => message && isError)) return failures;
  return failures.filter(({problem}) => problem?.name !== 'notEmail' && problem?.name !== 'notUrl');
}

/** The messages to show. Of a field that is blank, our own say only that it is required. */
export function failureMessages(failures: readonly Failure[], locale: string): string[] {
  const isRequired = ({requirement}: Failure): boolean => requirement?.name === 'required';
  const shown = failures.some(isRequired)
    ? failures.filter((each) => each.message || isRequired(each))
    : withoutRepeatedKind(failures);
  return [...new Set(shown.map((failure) => failureMessage(failure, locale)))];
}

/** The agent's words for a failing check, or else our own. */
function failureMessage({message, problem, requirement}: Failure, locale: string): string {
  if (!problem) return message || requirementMessage(requirement, locale);
  switch (problem.name) {
    case 'notNumber':
      return numberHint(locale, problem.name);
    case 'notEmail':
      return checkLabel(locale, 'email');
    case 'notDate':
      return valueLabel(locale, NOT_DATE[problem.type]);
    case 'belowMin':
    case 'aboveMax':
      return valueLabel(locale, problem.name, {bound: writeNumber(problem.bound, locale)});
    case 'offStep':
      return valueLabel(locale, problem.name, {
        step: writeNumber(problem.step, locale),
        nearest: writeNumber(problem.nearest, locale),
      });
    case 'tooEarly':
    case 'tooLate':
      return valueLabel(locale, problem.name, {bound: writeBound(problem.bound, locale)});
    default:
      return valueLabel(locale, problem.name);
  }
}
