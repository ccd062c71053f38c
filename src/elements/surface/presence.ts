import type {ReactiveController, ReactiveElement} from 'lit';

/** Frameworks may take an element out in one task and put it back in the next. */
const LONGEST_MOVE_MS = 50;

/** Tells an element that is only being moved from one that stays detached. */
export class PresenceController implements ReactiveController {
  #stay: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    host.addController(this);
  }

  /** Aborts when the element has left the page. Undefined while it is away. */
  get signal(): AbortSignal | undefined {
    return this.#stay?.signal;
  }

  hostConnected(): void {
    clearTimeout(this.#timer);
    this.#stay ??= new AbortController();
  }

  hostDisconnected(): void {
    this.#timer = setTimeout(() => {
      this.#stay?.abort();
      this.#stay = undefined;
    }, LONGEST_MOVE_MS);
  }
}
