import type {ReactiveController} from 'lit';

const EVENTS = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

const guarded = new Set<EventTarget>();
/** What the first click of a run was on. Undefined once that click has raised an action. */
let repeatable: EventTarget | undefined;
/** The first click was inside a guarded element. */
let wasInside = false;
/** The button is down, or was last down, for a click that must do nothing. */
let isEcho = false;

function guard(event: MouseEvent): void {
  if (event.type === 'mousedown') {
    const path = event.composedPath();
    const isInside = path.some((each) => guarded.has(each));
    if (event.detail <= 1) {
      repeatable = path[0];
      wasInside = isInside;
    }
    isEcho = event.detail > 1 && path[0] !== repeatable && (isInside || wasInside);
  }
  // A key press makes a click too, which counts none.
  const isByPointer = event.detail > 1 || (event.type === 'pointerup' && isEcho);
  if (!isEcho || !isByPointer) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The click that is under way has raised an action, so a second one must not. */
export function noteActionByClick(): void {
  repeatable = undefined;
}

/**
 * Swallows the second click of a double click on its host, if the first raised an action or
 * something else is under the pointer by now. Selecting a word, or sorting twice, still works.
 */
export class DoubleClickController implements ReactiveController {
  readonly #host: EventTarget;

  constructor(host: EventTarget) {
    this.#host = host;
  }

  hostConnected(): void {
    guarded.add(this.#host);
    for (const type of EVENTS) addEventListener(type, guard, {capture: true});
  }

  hostDisconnected(): void {
    guarded.delete(this.#host);
    if (guarded.size > 0) return;
    for (const type of EVENTS) removeEventListener(type, guard, {capture: true});
    repeatable = undefined;
  }
}
