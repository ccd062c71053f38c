import type {Catalog} from '../../catalog/catalog.js';
import type {ElementMapping} from '../../catalog/element-mapping.js';
import {classOf} from '../mounting/element-type.js';

const SURFACE_PARTS = [
  'surfaces',
  'surface',
  'attribution',
  'notice',
  'retry',
  'proceed',
  'decline',
  'fallback',
];

function partsOf(mapping: ElementMapping): string[] {
  const elementClass = classOf(mapping);
  const inner = mapping.parts ?? elementClass?.parts ?? [];
  return elementClass?.hostPart ? [...inner, elementClass.hostPart] : [...inner];
}

/** The `exportparts` of a surface element that may show any component of these catalogs. */
export function surfaceParts(catalogs: readonly Catalog[]): string {
  const componentParts = catalogs
    .flatMap(({components}) => [...components.values()])
    .flatMap(({mapping}) => (mapping ? partsOf(mapping) : []));
  return [...new Set([...SURFACE_PARTS, ...componentParts])].join();
}
