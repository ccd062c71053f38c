// Reads what an app's component answers with, in the forms that such components have.
import type {ComponentEvents} from '../../../components/contract.js';
import {isObject} from '../../util/json.js';
import type {Island} from './island.js';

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

/** The values of a change, by prop name. It throws if they would otherwise be lost in silence. */
export function readChange(
  given: unknown,
  {propNames, valueProp}: Pick<Island<unknown>, 'propNames' | 'valueProp'>,
): Record<string, unknown> {
  const event = eventIn(given);
  // The event of a field inside a container gets here too, if that passes its props on.
  if (event) return valueProp ? {[valueProp]: valueOfControl(event.target)} : {};
  if (given instanceof Date) {
    throw new TypeError('A change cannot be a Date. Give it as ISO 8601 text.');
  }
  if (isObject(given) && propNames.some((name) => Object.hasOwn(given, name))) return given;
  if (valueProp && !isObject(given)) return {[valueProp]: given};
  throw new TypeError(
    `A change must give values by prop name, such as {${valueProp ?? propNames[0]}: ...}. ` +
      `This component's props are ${propNames.join(', ')}.`,
  );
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
