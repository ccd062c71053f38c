/** A person needs about this long to see a change, and hold a click back. */
const REACTION_MS = 400;
/** A hand at rest moves less than this. */
const STILL_PX = 6;

interface Sighting {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

interface Aim extends Sighting {
  readonly button: Element;
  readonly box: DOMRect;
}

const sightingOf = ({clientX, clientY, timeStamp}: MouseEvent): Sighting => ({
  x: clientX,
  y: clientY,
  time: timeStamp,
});

const isNear = (one: Sighting, other: Sighting): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y) <= STILL_PX;

export function buttonAt(event: Event): Element | undefined {
  return event.composedPath().find((each) => each instanceof HTMLButtonElement);
}

function hasMoved({button, box}: Aim): boolean {
  const {x, y} = button.getBoundingClientRect();
  return x !== box.x || y !== box.y;
}

/** Notices when an answer moves a button from under a mouse at rest, too late for the hand to stop. */
export class PointerAim {
  #aim: Aim | undefined;
  /** The button that has left the pointer, and when. */
  #lost: Aim | undefined;
  /** After a press, the person expects the page to move, until they aim at something else. */
  #pressed: Element | undefined;

  /** Browsers also send `pointerover` when the page changes under a pointer at rest. */
  follow(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const aim = this.#aim;
    const now = sightingOf(event);
    const button = buttonAt(event);
    const hasLeft = aim && aim.button !== button && isNear(aim, now) && hasMoved(aim);
    if (hasLeft) this.#lost = {...aim, ...now};
    if (button !== this.#pressed) this.#pressed = undefined;
    // What merely slides under the pointer has not been aimed at.
    const isAiming = button && !this.#pressed && event.type === 'pointermove';
    this.#aim = isAiming ? {...now, button, box: button.getBoundingClientRect()} : undefined;
  }

  /** Notes a press. Returns whether it was meant for a button that has only just moved away. */
  misses(press: MouseEvent): boolean {
    const lost = this.#lost;
    const now = sightingOf(press);
    this.forget();
    this.#pressed = buttonAt(press);
    if (!lost || lost.button === this.#pressed) return false;
    return isNear(lost, now) && now.time - lost.time < REACTION_MS;
  }

  forget(): void {
    this.#aim = undefined;
    this.#lost = undefined;
    this.#pressed = undefined;
  }
}
