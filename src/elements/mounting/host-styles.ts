import type {ComponentClass} from '../../../components/contract.js';

const OWN_STYLES = 'data-own-styles';
/** A `::slotted` at the start of a selector, where `:host` is implied. */
const BARE_SLOTTED = /(?<=(?:^|[{},]|\*\/)\s*)::slotted/g;
/** A `:host`, with its opening bracket and with what leads from it to a pseudo-element, if any. */
const HOST = /:host(\()?(?=([^{]*::)?)/g;
/** The weight of an id keeps what a parent says of its children above their own rules. */
const CHILD_SELECTOR = '>:not(#_):is';

const sheets = new WeakMap<ComponentClass, CSSStyleSheet>();

/** Turns rules for inside an element's shadow root into rules for the tree that holds it. */
function rewriteForOutside(cssText: string, tag: string): string {
  const selectorFor = (_match: string, bracket?: string, pseudoElement?: string): string => {
    const element = pseudoElement ? tag : `${tag}:not([${OWN_STYLES}])`;
    return bracket ? `${element}:is(` : element;
  };
  return cssText
    .replace(BARE_SLOTTED, ':host ::slotted')
    .replace(HOST, selectorFor)
    .replaceAll('::slotted', CHILD_SELECTOR);
}

/**
 * The `hostStyles` of a defined element, rewritten for the surface's own shadow root. A sheet in
 * each of thousands of shadow roots would double the cost of building them.
 */
export function sharedSheetOf(elementClass: ComponentClass): CSSStyleSheet | undefined {
  const known = sheets.get(elementClass);
  const tag = customElements.getName(elementClass);
  if (known || !elementClass.hostStyles || !tag) return known;
  const sheet = new CSSStyleSheet();
  // The layer keeps them below the surface's own rules.
  sheet.replaceSync(`@layer elements{${rewriteForOutside(elementClass.hostStyles.cssText, tag)}}`);
  sheets.set(elementClass, sheet);
  return sheet;
}

/**
 * For a child of another catalog's element, whose `::slotted` rules would lose to the surface's.
 */
export function useOwnStyles(element: HTMLElement): void {
  const sheet = (element.constructor as ComponentClass).hostStyles?.styleSheet;
  if (!sheet || element.hasAttribute(OWN_STYLES)) return;
  element.toggleAttribute(OWN_STYLES);
  element.shadowRoot?.adoptedStyleSheets.push(sheet);
}
