// Fits what a surface gives to what a Vue component declares.
import {camelize, type Component, type ComponentOptions} from 'vue';
import type {Island, IslandState} from '../adapted/island.js';

const MODEL = 'modelValue';

/** Undefined if the component does not say, as one that is loaded lazily cannot. */
function declared(component: Component, option: 'props' | 'emits'): string[] | undefined {
  const names: string[] | object | undefined = (component as ComponentOptions)[option];
  return names && (Array.isArray(names) ? names : Object.keys(names)).map(camelize);
}

/** The props and listeners to render a component with. */
export function componentProps(
  island: Island<Component>,
  {props, status}: IslandState,
): Record<string, unknown> {
  const {component, valueProp, propNames} = island;
  const takes = declared(component, 'props');
  const isModel = (name: string): boolean =>
    name === valueProp && takes?.includes(MODEL) === true && !takes.includes(name);
  const nameInVue = (name: string): string => (isModel(name) ? MODEL : name);

  const all: Record<string, unknown> = island.hasActions ? {onAction: island.act} : {};
  for (const [name, value] of Object.entries(props)) all[nameInVue(name)] = value;
  for (const [name, value] of Object.entries(status)) {
    // What it does not declare would become an attribute, where only this one has a meaning.
    if (!takes || takes.includes(name)) all[name] = value;
    else if (name === 'disabled' && value) all[name] = value;
  }
  for (const name of propNames) {
    all[`onUpdate:${nameInVue(name)}`] = (value: unknown) => island.change({[name]: value});
  }
  // A component that has a model means something else by its `change`.
  const emits = declared(component, 'emits') ?? [];
  const hasModel = emits.includes(`update:${nameInVue(valueProp ?? '')}`);
  // Vue warns of a listener that a component with several roots does not declare.
  if (hasModel || !(valueProp || emits.includes('change'))) return all;
  // A listener that it does not declare also hears the browser's own events from inside it.
  const onChange = (given: unknown): void => {
    if (!(given instanceof Event)) island.change(given);
  };
  return {...all, onChange};
}
