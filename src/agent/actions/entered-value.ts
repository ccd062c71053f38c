import type {Shape} from '../../catalog/definition.js';
import type {Evaluator} from '../../engine/expressions/evaluator.js';
import {propOf, traitsOf} from '../../engine/records/plan.js';
import {rangeProblem, type ValueProblem} from '../../engine/records/value-rules.js';
import {quote} from '../../protocol/errors.js';
import {getOwn, type Json, type Value} from '../../util/json.js';
import type {EditableBinding} from '../validation/editable-bindings.js';

/** Gives the value of the input's prop that has a trait. */
type ReadTrait = (trait: 'value' | 'min' | 'max' | 'options' | 'variant') => Value;

const EXPECTED = {
  badFormat: 'is not valid',
  notNumber: 'must be a number',
  notDate: 'must be an ISO 8601 date or time',
  shortYear: 'must have a year of four digits',
  belowMin: 'must be at least',
  aboveMax: 'must be at most',
  tooEarly: 'must not be before',
  tooLate: 'must not be after',
};

/** As the end of a sentence about the value. */
export function describeProblem(problem: ValueProblem): string {
  return 'bound' in problem ? `${EXPECTED[problem.name]} ${problem.bound}` : EXPECTED[problem.name];
}

function typeProblem(value: Value, type: Shape['type']): string | undefined {
  if (type === 'strings') {
    const isStrings = Array.isArray(value) && value.every((item) => typeof item === 'string');
    return isStrings ? undefined : 'must be a list of strings';
  }
  const isPlainType = type === 'string' || type === 'number' || type === 'boolean';
  return isPlainType && typeof value !== type ? `must be a ${type}` : undefined;
}

function choiceProblem(choices: readonly Json[], read: ReadTrait): string | undefined {
  const options = read('options');
  if (!Array.isArray(options)) return undefined;
  const offered = new Set(options.map((option) => getOwn(option, 'value') ?? option));
  const unknown = choices.find((choice) => !offered.has(choice));
  if (unknown !== undefined) return `holds ${quote(unknown)}, which was not offered`;
  if (new Set(choices).size < choices.length) return 'holds a choice twice';
  const isExclusive = read('variant') === 'mutuallyExclusive';
  return isExclusive && choices.length > 1 ? 'must hold one choice at most' : undefined;
}

/** Why no person could have entered `value`, as the end of a sentence. Undefined if one could. */
export function enteredValueProblem(
  {plan, scope, prop}: EditableBinding,
  value: Value,
  evaluator: Evaluator,
): string | undefined {
  const {type} = prop.shape;
  const wrongType = typeProblem(value, type);
  if (wrongType) return wrongType;

  // Bounds and options are about the input's value, and not about its other editable props.
  const traits = traitsOf(plan);
  if (prop.name !== traits?.value) return undefined;
  const read: ReadTrait = (trait) => {
    const expression = propOf(plan, traits[trait])?.expression;
    return expression && evaluator.evaluate(expression, scope);
  };
  const outOfRange = typeof value === 'number' && rangeProblem(value, read);
  if (outOfRange) return describeProblem(outOfRange);
  if (type === 'strings' && Array.isArray(value)) return choiceProblem(value, read);
  return undefined;
}
