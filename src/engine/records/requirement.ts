import {toNumber} from '../../util/coerce.js';
import {argumentOf} from '../expressions/call-rules.js';
import {type Expression, innerExpressions} from '../expressions/expression.js';

/** What a check asks for by one of the specification's functions, so that it can be put in words. */
export interface Requirement {
  readonly name: string;
  readonly min?: number;
  readonly max?: number;
}

const CHECK_FUNCTIONS = ['required', 'email', 'regex', 'length', 'numeric'];

function numberIn(expression: Expression | undefined): number | undefined {
  return expression?.kind === 'literal' ? toNumber(expression.value) : undefined;
}

/** An optional field's check reads "it is blank, or ...", so there the last part counts. */
export function requirementOf(condition: Expression | undefined): Requirement | undefined {
  if (condition?.kind === 'coerced') return requirementOf(condition.inner);
  if (condition?.kind !== 'call') return undefined;
  const {name} = condition;
  const choices = name === 'or' && argumentOf(condition, 'values');
  if (choices) return requirementOf(innerExpressions(choices).at(-1));
  if (!CHECK_FUNCTIONS.includes(name)) return undefined;
  const [min, max] = ['min', 'max'].map((bound) => numberIn(argumentOf(condition, bound)));
  return {name, min, max};
}
