import {extendedCatalog} from '../../../catalogs/extended/index.ts';
import {registerCatalog} from '../../../src/entries/index.ts';
import {record, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';

registerCatalog(extendedCatalog);

export const extendedSurface = (records, data) =>
  surfaceOf(records, data, {catalogId: 'https://a2ui-surface.dev/catalogs/extended/v1'});

/** Shows one component as the root. */
export const showOne = (component, props, data, markup) =>
  show(extendedSurface([record(component, 'root', props)], data), markup);

export const SALES = [
  {month: 'Jan', revenue: 120, costs: 80},
  {month: 'Feb', revenue: 150, costs: 95},
  {month: 'Mar', revenue: 90, costs: 100},
];

export const fileOf = (name, type = 'application/pdf', size = 100) =>
  new File([new Uint8Array(size)], name, {type});

export function drop(zone, ...files) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  // Firefox empties a transfer that is handed to the DragEvent constructor.
  zone.dispatchEvent(
    Object.assign(new Event('drop', {bubbles: true, cancelable: true}), {dataTransfer}),
  );
}
