import type {ReactiveController} from 'lit';

const PRESS_EVENTS = ['pointerdown', 'mousedown'];
const RELEASE_EVENTS = ['pointerup', 'mouseup', 'pointercancel', 'dragend'];
const EVENTS = [...PRESS_EVENTS, ...RELEASE_EVENTS];

let connectedCount = 0;
let isPressed = false;
const waiting: (() => void)[] = [];

function runWaiting(): void {
  for (const task of waiting.splice(0)) task();
}

function track({type}: Event): void {
  isPressed = PRESS_EVENTS.includes(type);
  // The click comes in the same task as the release.
  if (!isPressed && waiting.length) setTimeout(runWaiting);
}

/** Follows the page's pointer presses for as long as any element with one is on the page. */
export class PointerPressController implements ReactiveController {
  hostConnected(): void {
    connectedCount++;
    for (const type of EVENTS) addEventListener(type, track, {capture: true, passive: true});
  }

  hostDisconnected(): void {
    connectedCount--;
    if (connectedCount > 0) return;
    for (const type of EVENTS) removeEventListener(type, track, {capture: true});
    isPressed = false;
  }
}

/** Runs `task` now, or after the click that is under way, so that its target does not move. */
export function afterPointerPress(task: () => void): void {
  if (isPressed) waiting.push(task);
  else task();
}
