import type {ReactiveControllerHost} from 'lit';

/** With no change for this long, a message is taken to be complete. */
const SETTLED_MS = 700;

/** Tells a live region when to keep quiet, and when its message is ready to be read out. */
export class Announcer {
  /** How many times a message has settled. */
  count = 0;
  readonly #host: ReactiveControllerHost;
  #message = '';
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get isWaiting(): boolean {
    return this.#settling !== undefined;
  }

  /** Call it before each render. An urgent message does not wait when it first appears. */
  follow(message: string, isUrgent: boolean): void {
    if (message === this.#message) return;
    const isFirst = !this.#message;
    this.#message = message;
    if (isFirst && isUrgent) return;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#settle(), SETTLED_MS);
  }

  #settle(): void {
    this.#settling = undefined;
    this.count++;
    this.#host.requestUpdate();
  }
}
