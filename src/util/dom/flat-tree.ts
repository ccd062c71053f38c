export const DIALOG = 'dialog, [role=dialog], [role=alertdialog]';

export function flatParentOf(element: Element): Element | null {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** An element and all that it is shown inside, through slots and shadow roots, innermost first. */
export function boxesAround(element: Element): Element[] {
  const boxes: Element[] = [];
  for (let box: Element | null = element; box; box = flatParentOf(box)) boxes.push(box);
  return boxes;
}

/** All that is shown inside an element, through slots and shadow roots, in reading order. */
export function shownInside(element: Element): Element[] {
  const isSlot = element instanceof HTMLSlotElement;
  const children = isSlot ? element.assignedElements() : (element.shadowRoot ?? element).children;
  return [...children].flatMap((child) => [child, ...shownInside(child)]);
}

export function openDetailsAround(element: Element): void {
  for (const box of boxesAround(element)) {
    if (box instanceof HTMLDetailsElement) box.open = true;
  }
}

/** Safari's `checkVisibility` passes a child that has no slot. */
export function hasBox(element: Element): boolean {
  return element.getClientRects().length > 0;
}
