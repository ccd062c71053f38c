import type {Catalog} from '../../catalog/catalog.js';
import type {ComponentEntry} from '../../catalog/entries.js';
import {awaitingCatalog, registeredCatalogs} from '../../catalog/registry.js';
import {ElementType} from './element-type.js';

/** The browser takes some 10 ms to load its number formats. */
function loadNumberFormats(): void {
  new Intl.NumberFormat(undefined, {style: 'currency', currency: 'USD'}).format(0);
}

/** Reads a component's schema, defines its element, and has its styles and templates parsed. */
function prepareComponent({mapping, traits}: ComponentEntry): void {
  const {role} = traits();
  if (!mapping) return;
  const type = ElementType.of(mapping);
  const element: HTMLElement & {performUpdate?(): void} = type.create();
  // A label has a template of its own.
  if (role === 'input') type.assign(element, 'label', 'Label');
  element.performUpdate?.();
}

/** No element of the page's own is made ahead, since its constructor may do anything. */
function compileSchema({definition}: ComponentEntry): void {
  try {
    definition();
  } catch {
    // A record that uses the component reports the fault.
  }
}

function runWhileIdle(steps: (() => void)[]): void {
  const work = (idle: IdleDeadline): void => {
    while (steps.length && idle.timeRemaining() > 0) steps.shift()?.();
    if (steps.length) requestIdleCallback(work);
  };
  globalThis.requestIdleCallback?.(work);
}

function compileRegisteredCatalogs(): void {
  const entries = registeredCatalogs.flatMap(({components}) => [...components.values()]);
  runWhileIdle([...new Set(entries)].map((entry) => () => compileSchema(entry)));
  awaitingCatalog.add(compileRegisteredCatalogs);
}

/** Does what the first surface would otherwise wait for, while the agent is still thinking. */
export function prepareWhileIdle({components}: Catalog): void {
  const steps = [...components.values()].map((entry) => () => prepareComponent(entry));
  runWhileIdle([...steps, loadNumberFormats]);
  awaitingCatalog.add(compileRegisteredCatalogs);
}
