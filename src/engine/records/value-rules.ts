// The checks that an input has without being given any: its pattern, kind, bounds and step.
import {isBlank, toNumber, toText} from '../../util/coerce.js';
import {toDateTime} from '../../util/dates/format-date.js';
import {
  hasShortYear,
  type InputType,
  inputTypeOf,
  nativeBounds,
  toNative,
} from '../../util/dates/native-value.js';
import {isEmail} from '../../util/is-email.js';
import {isUrl} from '../../util/is-url.js';
import type {Value} from '../../util/json.js';
import {stepsAround} from '../../util/steps.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {kindOf, literalOf, type Plan, type ValueRule} from './plan.js';

export type ValueProblem =
  | {readonly name: 'badFormat' | 'notNumber' | 'notEmail' | 'notUrl' | 'shortYear'}
  | {readonly name: 'offStep'; readonly step: number; readonly nearest: number}
  | {readonly name: 'notDate'; readonly type: InputType}
  | {readonly name: 'belowMin' | 'aboveMax'; readonly bound: number}
  /** The bound is as a native input spells it. */
  | {readonly name: 'tooEarly' | 'tooLate'; readonly bound: string};

/** One input, in one row. */
export interface Input {
  readonly plan: Plan;
  readonly evaluator: Evaluator;
  /** Gives the value of its prop that has a trait. */
  read(trait: 'value' | 'min' | 'max' | 'step'): Value;
}

function typeOf(plan: Plan, value: Value): InputType {
  const enableDate = literalOf(plan, 'enableDate') === true;
  const enableTime = literalOf(plan, 'enableTime') === true;
  return inputTypeOf({enableDate, enableTime}, toDateTime(value));
}

function patternProblem(value: Value, {plan, evaluator}: Input): ValueProblem | undefined {
  return evaluator.matches(plan.pattern ?? '', toText(value)) ? undefined : {name: 'badFormat'};
}

function kindProblem(value: Value, {plan}: Input): ValueProblem | undefined {
  const kind = kindOf(plan);
  if (kind === 'number') return toNumber(value) === undefined ? {name: 'notNumber'} : undefined;
  if (kind === 'email') return isEmail(toText(value)) ? undefined : {name: 'notEmail'};
  if (kind === 'url') return isUrl(toText(value)) ? undefined : {name: 'notUrl'};
  const type = typeOf(plan, value);
  const dateTime = toDateTime(value);
  if (!dateTime?.[type === 'time' ? 'time' : 'date']) return {name: 'notDate', type};
  return type !== 'time' && hasShortYear(dateTime) ? {name: 'shortYear'} : undefined;
}

export function rangeProblem(number: number, read: Input['read']): ValueProblem | undefined {
  const min = toNumber(read('min')) ?? -Infinity;
  const max = toNumber(read('max')) ?? Infinity;
  // The person could do nothing about bounds that are the wrong way round.
  if (min > max) return undefined;
  if (number < min) return {name: 'belowMin', bound: min};
  return number > max ? {name: 'aboveMax', bound: max} : undefined;
}

/** A date passes if it is within its bounds in any zone that the reader may be in. */
function periodProblem(given: Value, {plan, evaluator, read}: Input): ValueProblem | undefined {
  const type = typeOf(plan, given);
  const value = toDateTime(given);
  const bounds = {min: toDateTime(read('min')), max: toDateTime(read('max'))};
  let problem: ValueProblem | undefined;
  for (const timeZone of evaluator.possibleZones) {
    const shown = toNative(value, {type, timeZone});
    const {min, max} = nativeBounds(bounds, value, {type, timeZone});
    const isEarly = shown < min;
    const isLate = max !== '' && shown > max;
    const spansMidnight = type === 'time' && max !== '' && min > max;
    const isOutside = spansMidnight ? isEarly && isLate : isEarly || isLate;
    if (!isOutside) return undefined;
    problem ??= isEarly ? {name: 'tooEarly', bound: min} : {name: 'tooLate', bound: max};
  }
  return problem;
}

/** A value that is not of its kind has that problem alone. */
function boundsProblem(value: Value, input: Input): ValueProblem | undefined {
  if (kindOf(input.plan) === 'date') {
    return kindProblem(value, input) ? undefined : periodProblem(value, input);
  }
  const number = toNumber(value);
  return number === undefined ? undefined : rangeProblem(number, input.read);
}

/** Steps are counted from `min`, or else from 0. A number out of range has that problem alone. */
function stepProblem(value: Value, {read}: Input): ValueProblem | undefined {
  const number = toNumber(value);
  const step = toNumber(read('step')) ?? 0;
  if (number === undefined || step <= 0 || rangeProblem(number, read)) return undefined;
  const around = stepsAround(number, {step, base: toNumber(read('min')) ?? 0});
  if (!around) return undefined;
  const {below, above} = around;
  const goesUp = above - number < number - below && !rangeProblem(above, read);
  return {name: 'offStep', step, nearest: goesUp ? above : below};
}

const RULES = {
  pattern: patternProblem,
  kind: kindProblem,
  bounds: boundsProblem,
  step: stepProblem,
};

/** A blank passes every rule. Whether it may be blank is for `required` to say. */
export function applyRule(rule: ValueRule, input: Input): ValueProblem | undefined {
  const value = input.read('value');
  return isBlank(value) ? undefined : RULES[rule](value, input);
}
