/** Sets an attribute, or removes it for a blank value. */
export function setAttribute(element: Element, name: string, value: string | false | undefined): void {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
