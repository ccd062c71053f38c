/** The element that has the focus, however deep in shadow roots it is. */
export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** Gives the focus to a box, without making it a tab stop, so that the keyboard goes on from there. */
export function holdFocus(box: HTMLElement): void {
  if (!box.hasAttribute('tabindex')) {
    box.tabIndex = -1;
    box.addEventListener('blur', () => box.removeAttribute('tabindex'), {once: true});
  }
  box.focus({preventScroll: true});
}
