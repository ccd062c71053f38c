// Markdown is built in slices of time that all elements share, so no number of them adds up to a freeze.

export interface Slice {
  /** On the clock of `performance.now()`. Work brings it forward by the layout that it will cause. */
  deadline: number;
}

/** Does some of an element's work, at least a little, and says whether it is finished. */
export type Work = (slice: Slice) => boolean;

/** The first slice is long enough that ordinary surfaces are painted whole. */
const FIRST_SLICE_MS = 100;
const LATER_SLICE_MS = 25;
/** After so long, work goes on only for elements near the screen. Slices count too, since a hidden tab gets few. */
const MS_BEFORE_PARKING = 1500;
const SLICES_BEFORE_PARKING = 15;

const queue = new Map<HTMLElement, Work>();
const parked = new WeakMap<Element, Work>();
let observer: IntersectionObserver | undefined;
let draining: Promise<void> | undefined;

function park(element: HTMLElement, work: Work): void {
  observer ??= new IntersectionObserver(
    (entries) => {
      for (const {target, isIntersecting} of entries) {
        if (isIntersecting && parked.has(target))
          schedule(target as HTMLElement, parked.get(target)!);
      }
    },
    {rootMargin: '100%'},
  );
  parked.set(element, work);
  // Styled with a height, or all the empty elements would be near the screen at once.
  element.setAttribute('data-waiting', '');
  observer.observe(element);
}

function unpark(element: HTMLElement): void {
  if (!parked.delete(element)) return;
  observer?.unobserve(element);
  element.removeAttribute('data-waiting');
}

function runSlice(milliseconds: number): void {
  const slice = {deadline: performance.now() + milliseconds};
  for (const [element, work] of queue) {
    queue.delete(element);
    try {
      // Unfinished work goes to the back, so that one long text holds up no other.
      if (!work(slice)) queue.set(element, work);
    } catch (error) {
      reportError(error);
    }
    if (performance.now() > slice.deadline) return;
  }
}

async function drain(): Promise<void> {
  const parkingTime = performance.now() + MS_BEFORE_PARKING;
  runSlice(FIRST_SLICE_MS);
  for (
    let count = 0;
    queue.size && (count < SLICES_BEFORE_PARKING || performance.now() < parkingTime);
    count++
  ) {
    await new Promise((resolve) => setTimeout(resolve));
    runSlice(LATER_SLICE_MS);
  }
  for (const [element, work] of queue) park(element, work);
  queue.clear();
  draining = undefined;
}

export function schedule(element: HTMLElement, work: Work): void {
  unpark(element);
  queue.set(element, work);
  draining ??= Promise.resolve().then(drain);
}

export function cancel(element: HTMLElement): void {
  unpark(element);
  queue.delete(element);
}

/** Resolves once the element's work is finished or parked. Undefined if it has none. */
export const pendingWork = (element: HTMLElement): Promise<void> | undefined =>
  queue.has(element) ? draining : undefined;
