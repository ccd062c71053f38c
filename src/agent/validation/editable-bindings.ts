import {absoluteKeys} from '../../engine/data/scope.js';
import {bindingOf} from '../../engine/expressions/expression.js';
import {editsOf, type Prop} from '../../engine/records/plan.js';
import type {Keys} from '../../util/pointer.js';
import type {SurfacePast} from './client-mirror.js';
import type {Instance} from './instances.js';

/** A bound prop through which a person can change one place in the data. */
export interface EditableBinding extends Instance {
  readonly prop: Prop;
  /** The place, as seen from the root. */
  readonly keys: Keys;
}

export function editableBindingsOf(instances: readonly Instance[]): EditableBinding[] {
  return instances.flatMap(({plan, scope, gate}) => {
    const edits = editsOf(plan);
    return plan.props.flatMap((prop) => {
      const path = edits.includes(prop.name) ? bindingOf(prop.expression) : undefined;
      return path ? [{plan, scope, gate, prop, keys: absoluteKeys(path, scope)}] : [];
    });
  });
}

/** `earlier` has those of records that no longer show, such as a wizard's earlier steps. */
export function surfaceBindingsOf(
  instances: readonly Instance[],
  past: SurfacePast,
): {shown: EditableBinding[]; earlier: EditableBinding[]} {
  const showing = new Set(instances.map(({plan}) => plan));
  const gone = [...past.plans].filter((plan) => !showing.has(plan));
  return {
    shown: editableBindingsOf(instances),
    earlier: editableBindingsOf(gone.map((plan) => ({plan, scope: {item: undefined}}))),
  };
}
