import type {Catalog} from '../../catalog/catalog.js';
import {ElementType} from './element-type.js';

/** Does what the first surface would otherwise wait for, in time that the page has to spare while the agent is thinking. */
export function prepareWhileIdle({components}: Catalog): void {
  const steps = [
    // Making the first element of a kind defines it and parses its styles.
    ...[...components.values()].map(
      ({implementation}) =>
        () =>
          ElementType.of(implementation!).create(),
    ),
    // The browser takes some 10 ms to load its number formats.
    () => new Intl.NumberFormat(undefined, {style: 'currency', currency: 'USD'}).format(0),
  ];
  const work = (idle: IdleDeadline): void => {
    while (steps.length && idle.timeRemaining() > 0) steps.shift()!();
    if (steps.length) requestIdleCallback(work);
  };
  globalThis.requestIdleCallback?.(work);
}
