/** Whether a button or a modal's trigger takes its name from this element, which therefore cannot be mere decoration. */
export const isInControl = (element: Element): boolean =>
  !!element.closest('a2ui-button, [slot=trigger]');
