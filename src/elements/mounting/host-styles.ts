import type {ComponentClass} from '../../../components/contract.js';

const sheets = new WeakMap<ComponentClass, CSSStyleSheet>();

/**
 * An element's `hostStyles`, rewritten for the surface's own shadow root. A sheet in each of thousands of shadow roots would
 * double the cost of building them, and the browser goes through them all whenever one is added.
 */
export function sharedSheetOf(elementClass: ComponentClass): CSSStyleSheet | undefined {
  let sheet = sheets.get(elementClass);
  if (sheet || !elementClass.hostStyles) return sheet;
  const tag = customElements.getName(elementClass)!;
  const rules = elementClass.hostStyles.cssText
    .replace(/(?<=(?:^|[{},]|\*\/)\s*)::slotted/g, ':host $&')
    .replace(
      /:host(\()?(?=([^{]*::)?)/g,
      (_, bracket?: string, pseudoElement?: string) =>
        `${tag}${pseudoElement ? '' : ':not([data-own-styles])'}${bracket ? ':is(' : ''}`,
    )
    // The weight of an id keeps what a parent says of its children above what they say of themselves.
    .replaceAll('::slotted', '>:not(#_):is');
  sheets.set(elementClass, (sheet = new CSSStyleSheet()));
  // The layer keeps them below the surface's own rules.
  sheet.replaceSync(`@layer elements{${rules}}`);
  return sheet;
}

/** For a child of another catalog's element, whose `::slotted` rules could not override the surface's. */
export function useOwnStyles(element: HTMLElement): void {
  const {hostStyles} = element.constructor as ComponentClass;
  if (!hostStyles || element.hasAttribute('data-own-styles')) return;
  element.toggleAttribute('data-own-styles');
  element.shadowRoot!.adoptedStyleSheets.push(hostStyles.styleSheet!);
}
