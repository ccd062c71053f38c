import type {ReactiveController, ReactiveElement} from 'lit';

const SLACK_PX = 24;

/** Scrolls a log along as it grows, but not past the start of the newest exchange, and not once the person has scrolled back. */
export class FollowScroll implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;
  #log: HTMLElement | undefined;
  #isFollowing = true;
  #lastTop = 0;
  #exchangeStart: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A new exchange begins with the entry at `index`, once there is one. */
  startAt(index: number | undefined): void {
    this.#exchangeStart = index;
    this.#isFollowing = true;
  }

  hostUpdated(): void {
    if (this.#observer || !this.#host.isConnected) return;
    const log = (this.#log = this.#host.renderRoot.querySelector<HTMLElement>('.log')!);
    log.addEventListener('scroll', this.#onScroll);
    this.#observer = new ResizeObserver(() => this.#follow(log));
    for (const box of [log, log.lastElementChild!]) this.#observer.observe(box);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  readonly #onScroll = (): void => {
    const {scrollTop, scrollHeight, clientHeight} = this.#log!;
    if (scrollHeight - scrollTop - clientHeight < SLACK_PX) this.#isFollowing = true;
    else if (scrollTop < this.#lastTop) this.#isFollowing = false;
    this.#lastTop = scrollTop;
  };

  #follow(log: HTMLElement): void {
    const start =
      this.#exchangeStart === undefined
        ? undefined
        : log.querySelectorAll<HTMLElement>('.entry')[this.#exchangeStart];
    if (!this.#isFollowing || (this.#exchangeStart !== undefined && !start)) return;
    const limit = start ? start.offsetTop - SLACK_PX / 2 : Infinity;
    log.scrollTop =
      log.scrollTop > limit + SLACK_PX ? log.scrollHeight : Math.min(limit, log.scrollHeight);
  }
}
