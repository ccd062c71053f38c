type OnResize = (width: number) => void;

const listeners = new WeakMap<Element, OnResize>();
let observer: ResizeObserver | undefined;

function tellListeners(entries: readonly ResizeObserverEntry[]): void {
  for (const {target, contentRect} of entries) {
    if (target.isConnected) listeners.get(target)?.(contentRect.width);
    else stopWatchingSize(target);
  }
}

/**
 * Words can arrive or change deep inside a Row without its being told. That changes the height
 * around them, so one observer hears of it for all. `onResize` replaces the element's former one,
 * and runs in the next frame, since a resize from within an observer's callback is an error.
 */
export function watchSize(element: Element, onResize: OnResize): void {
  observer ??= new ResizeObserver((entries) => requestAnimationFrame(() => tellListeners(entries)));
  if (!listeners.has(element)) observer.observe(element);
  listeners.set(element, onResize);
}

export const isSizeWatched = (element: Element): boolean => listeners.has(element);

export function stopWatchingSize(element: Element): void {
  if (listeners.delete(element)) observer?.unobserve(element);
}
