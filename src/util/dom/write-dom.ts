/** Sets an attribute, or removes it for a blank value. */
export function setAttribute(
  element: Element,
  name: string,
  value: string | false | undefined,
): void {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** Sets what a screen reader says for an element. */
export function setName(
  element: Element,
  name: string | false | undefined,
  description: string | undefined,
): void {
  setAttribute(element, 'aria-label', name);
  setAttribute(element, 'aria-description', description);
}
