import {traitsOf} from '../../engine/records/plan.js';
import type {JsonObject} from '../../util/json.js';
import {parsePath} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import type {CompiledRecord} from '../compile/finisher.js';
import type {Target} from '../compile/target.js';

const DISABLED = 'disabled';

function failingCheck(target: Target): JsonObject | undefined {
  if (!target.isV1) return {condition: false, message: '…'};
  // In 1.0 a condition cannot be a literal.
  return target.additions.not
    ? {condition: target.call('not', {value: true}), message: '…'}
    : undefined;
}

/**
 * A record from which no action can be raised, and in which a person can still type. Undefined if
 * its catalog has no means to that end.
 */
export function withActionsHeld(
  {plan, record}: CompiledRecord,
  target: Target,
): JsonObject | undefined {
  const definition = plan.entry?.definition();
  if (!definition) return record;
  const isButton = traitsOf(plan)?.role === 'button';
  if (isButton && definition.props[DISABLED]?.type === 'boolean') {
    return {...record, [DISABLED]: true};
  }
  if (!plan.actions) return record;
  const check = failingCheck(target);
  if (check && definition.checkable && isButton) {
    return {...record, [target.checksKey]: [check]};
  }

  let held = record;
  for (const key of plan.actions.keys()) {
    const {keys} = parsePath(`/${key}`);
    const [prop] = keys;
    const hasChildren = plan.edges.some(({pointer}) => parsePath(pointer).keys[0] === prop);
    const mustStay =
      hasChildren || definition.required.includes(prop) || 'default' in definition.props[prop];
    const idle = target.idleAction();
    if (mustStay && !idle) return undefined;
    held = (
      mustStay ? withValue(held, keys, idle) : withValue(held, [prop], undefined)
    ) as JsonObject;
  }
  return held;
}
