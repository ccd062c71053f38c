import {boxesAround} from '../../src/util/dom/flat-tree.js';
import {focusedElement} from '../../src/util/dom/focus.js';
import {type Axis, viewOf} from './axis.js';

function isInViewOf(scroller: Element, element: Element, axis: Axis): boolean {
  const box = element.getBoundingClientRect();
  const view = viewOf(scroller, axis);
  return axis.endOf(box) > view.start && axis.startOf(box) < view.end;
}

/**
 * Whenever the children of a shadow host change, Safari scrolls to a focused input among them, so a
 * person could not scroll away from a field in a list. Call this before such a change.
 */
export function undoScrollToField(stack: Element, axis: Axis): void {
  const field = focusedElement();
  if (!(field instanceof HTMLInputElement) || !stack.matches(':focus-within')) return;
  // By then, the stack has scrolled as far as it means to.
  queueMicrotask(() => {
    const places = boxesAround(stack)
      .filter((box) => axis.scrollRange(box) > 0 && !isInViewOf(box, field, axis))
      .map((scroller) => ({scroller, scrolled: axis.scrolledBy(scroller)}));
    const undo = (): void => {
      if (focusedElement() !== field) return;
      for (const {scroller, scrolled} of places) {
        if (!isInViewOf(scroller, field, axis)) continue;
        axis.scrollBy(scroller, scrolled - axis.scrolledBy(scroller));
      }
    };
    // Safari scrolls in a task that it has just queued. A frame may come between that and ours.
    const frame = requestAnimationFrame(undo);
    setTimeout(() => {
      cancelAnimationFrame(frame);
      undo();
    });
  });
}
