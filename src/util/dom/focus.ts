import {boxesAround} from './flat-tree.js';

/** The element that has the focus, however deep in shadow roots it is. */
export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** The element in the tree of `node` that has the focus, or the slot through which that one shows. */
export function focusedInTreeOf(node: Node): Element | undefined {
  const root = node.getRootNode();
  if (!(root instanceof ShadowRoot || root instanceof Document)) return undefined;
  if (root.activeElement) return root.activeElement;
  const focused = focusedElement();
  if (!focused || focused === document.body) return undefined;
  return boxesAround(focused).find((box) => box.getRootNode() === root);
}

/**
 * Gives a box the focus, so that the keyboard goes on from there. It is no tab stop once it is left.
 * Returns false if the box cannot take it, as when it is hidden.
 */
export function holdFocus(box: HTMLElement): boolean {
  const lendsTabIndex = !box.hasAttribute('tabindex');
  const takeBack = (): void => {
    box.removeAttribute('tabindex');
    box.removeAttribute('data-holds-focus');
  };
  if (lendsTabIndex) {
    // With -1, Safari's Tab would skip all that is inside a shadow host.
    box.tabIndex = 0;
    box.toggleAttribute('data-holds-focus', true);
  }
  // An element's own `focus` may pass it on to a control, where the next key would do something.
  HTMLElement.prototype.focus.call(box, {preventScroll: true});
  const hasFocus = (box.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === box;
  if (!lendsTabIndex) return hasFocus;
  if (hasFocus) box.addEventListener('blur', takeBack, {once: true});
  else takeBack();
  return hasFocus;
}
