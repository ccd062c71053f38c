import type {ReactiveController} from 'lit';
import {buttonAt, PointerAim} from './pointer-aim.js';

/** Enter twice within this time is the keyboard's double click. */
export const DOUBLE_PRESS_MS = 500;

const EVENTS = ['mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'] as const;

const guarded = new Set<EventTarget>();
/** What the first click of a run was on. Undefined once that click has raised an action. */
let repeatable: EventTarget | undefined;
/** The first click was inside a guarded element. */
let wasInside = false;
/** The button is down, or was last down, for a click that must do nothing. */
let isEcho = false;
const aim = new PointerAim();

const isInGuarded = (path: EventTarget[]): boolean => path.some((each) => guarded.has(each));

const followAim = (event: Event): void => aim.follow(event as PointerEvent);

function followAimInside(event: Event): void {
  if (isInGuarded(event.composedPath())) followAim(event);
  else aim.forget();
}

/** What the person scrolls is meant to move. */
const forgetAim = (): void => aim.forget();

function guard(event: MouseEvent): void {
  if (event.type === 'mousedown') {
    const path = event.composedPath();
    const isInside = isInGuarded(path);
    // A press may redraw the words in its button.
    const target = buttonAt(event) ?? path[0];
    if (event.detail <= 1) {
      repeatable = target;
      wasInside = isInside;
    }
    const isSecond = event.detail > 1 && target !== repeatable && (isInside || wasInside);
    isEcho = aim.misses(event) || isSecond;
  }
  // A key press makes a click too, which counts none.
  const isByPointer = event.detail > 0 || event.type === 'pointerup';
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
 * something else is under the pointer by now. Selecting a word, sorting twice or counting up with
 * `set` still works. It also swallows a click whose button has only just moved away.
 */
export class DoubleClickController implements ReactiveController {
  readonly #host: Element;

  constructor(host: Element) {
    this.#host = host;
  }

  hostConnected(): void {
    guarded.add(this.#host);
    for (const type of EVENTS) addEventListener(type, guard, {capture: true});
    addEventListener('pointermove', followAimInside, {capture: true});
    // Between two of its components, this event does not leave the shadow tree.
    this.#host.shadowRoot?.addEventListener('pointerover', followAim);
    addEventListener('wheel', forgetAim, {capture: true, passive: true});
  }

  hostDisconnected(): void {
    guarded.delete(this.#host);
    if (guarded.size > 0) return;
    for (const type of EVENTS) removeEventListener(type, guard, {capture: true});
    removeEventListener('pointermove', followAimInside, {capture: true});
    removeEventListener('wheel', forgetAim, {capture: true});
    repeatable = undefined;
    aim.forget();
  }
}
