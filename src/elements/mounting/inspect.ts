import {absoluteKeys, CURRENT_ITEM} from '../../engine/data/scope.js';
import {isObscured, traitsOf} from '../../engine/records/plan.js';
import {clone, type JsonObject} from '../../util/json.js';
import {toPointer} from '../../util/pointer.js';
import type {Mount} from './mount.js';

/** Where one component on screen comes from. */
export interface Inspection {
  readonly surfaceId: string;
  /** Its record, as the agent sent it. */
  readonly record: JsonObject;
  /** The pointer of its row in the data, or `''` outside a template. */
  readonly path: string;
  /** Its resolved props, without an obscured value. */
  readonly props: JsonObject;
  readonly element: HTMLElement;
}

export function inspect({node, tree, element}: Mount): Inspection | undefined {
  const {plan, scope, isRemoved} = node;
  if (!plan || isRemoved) return undefined;
  const secret = isObscured(plan) ? traitsOf(plan)?.value : undefined;
  const props = plan.props
    .filter(({name}) => name !== secret)
    .map(({name}) => [name, node.valueOfProp(name)]);
  return {
    surfaceId: tree.surface.id,
    record: clone(plan.source),
    path: toPointer(absoluteKeys(CURRENT_ITEM, scope)),
    props: clone(Object.fromEntries(props) as JsonObject),
    element,
  };
}
