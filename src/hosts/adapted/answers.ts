// Reads what an app's component answers with, in the forms that such components have.
import type {ComponentEvents} from '../../../components/contract.js';
import type {Shape} from '../../catalog/definition.js';
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import {isObject, type Json} from '../../util/json.js';

/** The browser's event, if `given` is one, or is React's wrapper around one. */
function eventIn(given: unknown): Event | undefined {
  const event: unknown = isObject(given) && 'nativeEvent' in given ? given.nativeEvent : given;
  return event instanceof Event ? event : undefined;
}

function valueOfControl(control: EventTarget | null): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map(({value}) => value);
  }
  if (!(control instanceof HTMLInputElement)) return control && Reflect.get(control, 'value');
  if (control.type === 'checkbox') return control.checked;
  const isNumber = control.type === 'number' || control.type === 'range';
  if (!isNumber) return control.value;
  return control.value === '' ? undefined : control.valueAsNumber;
}

/** What a field that was cleared holds, as the built-in ones have it. */
const EMPTY = new Map<Shape['type'], Json>([
  ['string', ''],
  ['number', null],
  ['boolean', false],
  ['strings', []],
]);

/** A component's props, by the names that it knows them by. */
export interface OwnProps {
  readonly type: string;
  readonly byName: ReadonlyMap<string, {name: string; shape: Shape}>;
  readonly valueName: string | undefined;
}

/** A mapping may have given them other names than the schema has. */
export function ownPropsOf(plan: Plan | undefined): OwnProps {
  const renamed = plan?.entry?.mapping?.props ?? {};
  const ownName = (name: string): string =>
    typeof renamed[name] === 'string' ? renamed[name] : name;
  const shapes = Object.entries(plan?.entry?.definition().props ?? {});
  const value = traitsOf(plan)?.value;
  return {
    type: plan?.type ?? '',
    byName: new Map(shapes.map(([name, shape]) => [ownName(name), {name, shape}])),
    valueName: value && ownName(value),
  };
}

function byOwnName(given: unknown, {type, byName, valueName}: OwnProps): Record<string, unknown> {
  const event = eventIn(given);
  // The event of a field inside a container gets here too, if that passes its props on.
  if (event) return valueName ? {[valueName]: valueOfControl(event.target)} : {};
  if (given instanceof Date) {
    throw new TypeError(`A change of ${type} cannot be a Date. Give it as ISO 8601 text.`);
  }
  const names = [...byName.keys()];
  if (isObject(given) && names.some((name) => Object.hasOwn(given, name))) return given;
  if (valueName && !isObject(given)) return {[valueName]: given};
  throw new TypeError(
    `A change of ${type} must give values by prop name, such as {${valueName ?? names[0]}: ...}. ` +
      `Its props are ${names.join(', ')}.`,
  );
}

/** The values of a change, by their names in the schema. It throws if they would be lost in silence. */
export function readChange(given: unknown, props: OwnProps): Record<string, unknown> {
  const entries = Object.entries(byOwnName(given, props)).flatMap(([ownName, value]) => {
    const prop = props.byName.get(ownName);
    if (!prop) return [];
    const {type} = prop.shape;
    const isCleared = value === undefined || value === null || value === '';
    return [[prop.name, isCleared && EMPTY.has(type) ? EMPTY.get(type) : value]];
  });
  return Object.fromEntries(entries) as Record<string, unknown>;
}

export function readAction(given: unknown): ComponentEvents['a2ui-activate'] {
  if (typeof given === 'string') return {prop: given};
  if (!isObject(given) || eventIn(given)) return undefined;
  const {prop, item} = given;
  return {
    prop: typeof prop === 'string' ? prop : undefined,
    item: Array.isArray(item) ? (item as (string | number)[]) : undefined,
  };
}
