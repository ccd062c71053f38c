function flatParentOf(element: Element): Element | null {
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

/** Safari's `checkVisibility` passes a child that has no slot. */
export function hasBox(element: Element): boolean {
  return element.getClientRects().length > 0;
}
