import type {Catalog} from '../../catalog/catalog.js';
import type {ElementMapping} from '../../catalog/element-mapping.js';
import {ElementType} from './element-type.js';

/** The browser takes some 10 ms to load its number formats. */
function loadNumberFormats(): void {
  new Intl.NumberFormat(undefined, {style: 'currency', currency: 'USD'}).format(0);
}

/** Drawing the first element of a kind defines it, and parses its styles and its template. */
function prepareElement(mapping: ElementMapping): void {
  const element: HTMLElement & {performUpdate?(): void} = ElementType.of(mapping).create();
  element.performUpdate?.();
}

/** Does what the first surface would otherwise wait for, while the agent is still thinking. */
export function prepareWhileIdle({components}: Catalog): void {
  const mappings = [...components.values()].flatMap(({mapping}) => mapping ?? []);
  const steps = [...mappings.map((mapping) => () => prepareElement(mapping)), loadNumberFormats];
  const work = (idle: IdleDeadline): void => {
    while (steps.length && idle.timeRemaining() > 0) steps.shift()?.();
    if (steps.length) requestIdleCallback(work);
  };
  globalThis.requestIdleCallback?.(work);
}
