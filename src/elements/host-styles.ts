import {css} from 'lit';
import type {ComponentClass} from '../../components/contract.js';

/**
 * The `hostStyles` of every element in use, rewritten for the surface's own shadow root. A sheet in each of thousands of shadow
 * roots would double the cost of building them, and the browser goes through them all whenever one is added.
 */
export const sharedStyles = css`@layer elements;`;

const shared = new Set<ComponentClass>();

export function shareHostStyles(elementClass: ComponentClass): void {
  if (!elementClass.hostStyles || shared.has(elementClass)) return;
  shared.add(elementClass);
  const rules = elementClass.hostStyles.cssText
    .replace(/:host(?![^{]*::)/g, ':not([data-own-styles])$&').replaceAll(':host(', '&:is(').replaceAll(':host', '&')
    // The weight of an id keeps what a parent says of its children above what they say of themselves.
    .replaceAll('::slotted', '>:not(#_):is');
  sharedStyles.styleSheet!.insertRule(`@layer elements{${customElements.getName(elementClass)}{${rules}}}`);
}

/** For a child of another catalog's element, whose `::slotted` rules could not override the surface's. */
export function useOwnStyles(element: HTMLElement): void {
  const {hostStyles} = element.constructor as ComponentClass;
  if (!hostStyles || element.hasAttribute('data-own-styles')) return;
  element.toggleAttribute('data-own-styles');
  element.shadowRoot!.adoptedStyleSheets.push(hostStyles.styleSheet!);
}
