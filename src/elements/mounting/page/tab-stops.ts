// The focus trap of an app's dialog looks for tab stops without entering shadow roots.
import {DIALOG, hasBox, shownInside} from '../../../util/dom/flat-tree.js';
import {focusedElement} from '../../../util/dom/focus.js';

const CONTROL = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';

function isTabStop(element: Element): element is HTMLElement {
  const isControl = element instanceof HTMLElement && element.matches(CONTROL);
  return isControl && element.tabIndex >= 0 && !element.matches(':disabled') && hasBox(element);
}

export const tabStopsIn = (element: Element): HTMLElement[] =>
  shownInside(element).filter(isTabStop);

const isSameRadioGroup = (a: Element, b: Element): boolean =>
  a instanceof HTMLInputElement &&
  b instanceof HTMLInputElement &&
  a.type === 'radio' &&
  a.name === b.name &&
  a.getRootNode() === b.getRootNode();

/** Whether a Tab stays inside `holder`, although a trap may take it to be leaving. */
export function isTabHiddenFromTrap(holder: Element, {key, shiftKey}: KeyboardEvent): boolean {
  const focused = focusedElement();
  if (key !== 'Tab' || !focused || !holder.closest(DIALOG)) return false;
  const shown = shownInside(holder);
  const index = shown.indexOf(focused);
  const ahead = (shiftKey ? shown.slice(0, index) : shown.slice(index + 1))
    .filter(isTabStop)
    .filter((stop) => !isSameRadioGroup(stop, focused));
  if (index < 0 || !ahead.length) return false;
  // It does see the app's own components, which may want the key themselves.
  const isSeen = (stop: Element): boolean => holder.contains(stop);
  return !isSeen(focused) || (!shiftKey && !ahead.some(isSeen));
}
