const PRESS_EVENTS = ['pointerdown', 'mousedown'];
const RELEASE_EVENTS = ['pointerup', 'mouseup', 'pointercancel', 'dragend'];

let users = 0;
let isPressed = false;
const waiting: (() => void)[] = [];

function track({type}: Event): void {
  isPressed = PRESS_EVENTS.includes(type);
  // The click comes in the same task as the release.
  if (!isPressed && waiting.length) setTimeout(() => waiting.splice(0).forEach((task) => task()));
}

/** Follows the page's pointer presses while any surface is on the page. */
export function watchPointerPresses(isOn: boolean): void {
  users += isOn ? 1 : -1;
  for (const type of [...PRESS_EVENTS, ...RELEASE_EVENTS]) {
    if (users) addEventListener(type, track, {capture: true, passive: true});
    else removeEventListener(type, track, {capture: true});
  }
  isPressed &&= users > 0;
}

/** Runs `task` now, or after the click that is under way, so that nothing moves from under the pointer. */
export function afterPointerPress(task: () => void): void {
  if (isPressed) waiting.push(task);
  else task();
}
