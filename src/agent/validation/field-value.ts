import type {Evaluator} from '../../engine/expressions/evaluator.js';
import {propOf, traitsOf} from '../../engine/records/plan.js';
import {toNumber} from '../../util/coerce.js';
import {quote} from '../../protocol/errors.js';
import {getOwn, type Value} from '../../util/json.js';
import type {Field} from './inputs.js';

/** Why no person could have entered `value` in a field, or undefined if one could. */
export function impossibleValue(
  {plan, scope, prop}: Field,
  value: Value,
  evaluator: Evaluator,
): string | undefined {
  const traits = traitsOf(plan);
  const other = (name: string | undefined): Value => {
    const found = propOf(plan, name);
    return found && evaluator.evaluate(found.expression, scope);
  };
  const {type} = prop.shape;
  if (
    type === 'strings' &&
    !(Array.isArray(value) && value.every((item) => typeof item === 'string'))
  )
    return 'must be a list of strings';
  if ((type === 'string' || type === 'number' || type === 'boolean') && typeof value !== type)
    return `must be a ${type}`;
  if (prop.name !== traits?.value) return undefined;

  if (typeof value === 'number') {
    const [min, max] = [toNumber(other(traits.min)), toNumber(other(traits.max))];
    if (value < (min ?? -Infinity)) return `must be at least ${min}`;
    if (value > (max ?? Infinity)) return `must be at most ${max}`;
  }
  const options = other(traits.options);
  if (type !== 'strings' || !Array.isArray(options)) return undefined;
  const offered = new Set(options.map((option) => getOwn(option, 'value') ?? option));
  const choices = value as string[];
  const unknown = choices.find((choice) => !offered.has(choice));
  if (unknown !== undefined) return `holds ${quote(unknown)}, which was not offered`;
  if (new Set(choices).size < choices.length) return 'holds a choice twice';
  return other(traits.variant) === 'mutuallyExclusive' && choices.length > 1
    ? 'must hold one choice at most'
    : undefined;
}
