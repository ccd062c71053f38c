/** Sets an attribute, or removes it for a blank value. */
export function setAttribute(element: Element, name: string, value: string | false | undefined): void {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/** Writing the same text again would still make the browser lay it out. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
