import type {ComponentClass} from '../../../components/contract.js';
import type {Catalog} from '../../catalog/catalog.js';

const FRAME_PARTS = ['surfaces', 'surface', 'attribution', 'notice', 'retry', 'fallback'];

/** The `exportparts` of a surface element that may show any component of these catalogs. */
export function surfaceParts(catalogs: readonly Catalog[]): string {
  const parts = catalogs
    .flatMap(({components}) => [...components.values()])
    .flatMap(({implementation}) => {
      const element = implementation?.element;
      const elementClass: ComponentClass | undefined =
        typeof element === 'string' ? customElements.get(element) : element;
      return [
        implementation?.parts ?? elementClass?.parts ?? [],
        elementClass?.hostPart ?? [],
      ].flat();
    });
  return [...new Set([...FRAME_PARTS, ...parts])].join();
}
