import {readOptions} from '../../util/options.js';
import {scopeIn} from '../data/scope.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {Place} from './gates.js';
import {propOf, traitsOf} from './plan.js';

/**
 * What an input's computed options offer on the evaluator's data, as text. Given the agent's data,
 * these are the choices that go once the person's entries take them off the options.
 */
export function computedOffer({plan, scope}: Place, evaluator: Evaluator): string[] {
  const options = propOf(plan, traitsOf(plan)?.options)?.expression;
  if (options?.kind !== 'call') return [];
  const offered = evaluator.attempt(options, scopeIn(evaluator.root, scope));
  return readOptions(offered).map(({value}) => String(value));
}
