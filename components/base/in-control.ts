/** Whether a button or a modal's trigger may take its name from this element. */
export function isInControl(element: Element): boolean {
  return element.closest('a2ui-button, [slot=trigger]') !== null;
}
