import {bindingOf} from '../../engine/expressions/expression.js';
import {isButton, type Plan, type Prop} from '../../engine/records/plan.js';
import {absoluteKeys} from '../../engine/data/scope.js';
import type {Keys} from '../../util/pointer.js';
import type {Instance} from './instances.js';

/** A place in the data that a person can change. */
export interface Field extends Instance {
  readonly prop: Prop;
  readonly keys: Keys;
}

const INPUT_TYPE = /Field|Input|Picker|Slider|Check[Bb]ox|Select|Switch|Upload/;
const EDITED_PROP = /^(value|checked|selected\w*|sortBy|sortDirection)$/;

/** A schema does not say what an element writes back, so this goes by what inputs have in common. */
export function isInput(plan: Plan): boolean {
  return (
    plan.entry !== undefined &&
    !isButton(plan) &&
    (plan.entry.definition().checkable === true || INPUT_TYPE.test(plan.type))
  );
}

function editedProps(plan: Plan): Prop[] {
  if (!plan.entry || plan.type === 'StatCard') return [];
  const isByName =
    !isInput(plan) ||
    Object.keys(plan.entry.definition().props).some((name) => EDITED_PROP.test(name));
  return plan.props.filter(({name}) => (isByName ? EDITED_PROP.test(name) : name !== 'label'));
}

export function fieldsOf(instances: readonly Instance[]): Field[] {
  return instances.flatMap(({plan, scope}) =>
    editedProps(plan).flatMap((prop) => {
      const path = bindingOf(prop.expression);
      return path ? [{plan, scope, prop, keys: absoluteKeys(path, scope)}] : [];
    }),
  );
}
