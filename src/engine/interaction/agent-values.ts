// What the agent gave an input, which a draft may hide.
import {toStrings} from '../../util/coerce.js';
import type {Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {computedOffer} from '../records/computed-offer.js';
import {propOf, traitsOf} from '../records/plan.js';
import type {TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';
import {boundKeys} from './editing.js';

/** Undefined if its value is not bound. */
export function agentValueOf<View>(
  {surface}: Tree<View>,
  node: TreeNode<View>,
): {value: Value} | undefined {
  const keys = boundKeys(node, traitsOf(node.plan)?.value ?? '');
  return keys && {value: valueAt(surface.data.given, keys)};
}

/** The agent's choices as text, but for those that may go with the input's options. */
export function agentChoicesOf<View>(tree: Tree<View>, node: TreeNode<View>): string[] | undefined {
  const given = agentValueOf(tree, node);
  const {plan, scope} = node;
  if (!given || !plan) return undefined;
  const {data} = tree.surface;
  const choices = toStrings(given.value);
  if (!choices.length || !data.hasEdits) return choices;
  const atFirst = computedOffer({plan, scope}, tree.state.newEvaluator({root: data.given}));
  return choices.filter((choice) => !atFirst.includes(choice));
}

export function hasBoundOptions<View>({plan}: TreeNode<View>): boolean {
  const kind = propOf(plan, traitsOf(plan)?.options)?.expression.kind;
  return kind === 'binding' || kind === 'call';
}
