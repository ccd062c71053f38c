import type {ReactiveController, ReactiveElement} from 'lit';

/** Positions that are closer than this count as the same. */
const TOLERANCE_PX = 24;
/** The room that is left above the start of an exchange. */
const HEADROOM_PX = 12;

/**
 * Scrolls a log along as it grows, but not past the start of the newest exchange, and not once the
 * person has scrolled back.
 */
export class FollowScroll implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;
  #isFollowing = true;
  /** The person has scrolled past the start of the newest exchange, and on to the end. */
  #hasReadToEnd = false;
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
    const log = this.#host.renderRoot.querySelector<HTMLElement>('.log');
    const entries = log?.querySelector('.entries');
    if (!log || !entries) return;
    log.addEventListener('scroll', this.#onScroll);
    this.#observer = new ResizeObserver(() => this.#follow(log));
    this.#observer.observe(log);
    this.#observer.observe(entries);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  readonly #onScroll = (event: Event): void => {
    const {scrollTop, scrollHeight, clientHeight} = event.currentTarget as HTMLElement;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < TOLERANCE_PX;
    if (isAtEnd) {
      this.#isFollowing = true;
      this.#hasReadToEnd = true;
    } else if (scrollTop < this.#lastTop) {
      this.#isFollowing = false;
    }
    this.#lastTop = scrollTop;
  };

  #follow(log: HTMLElement): void {
    if (!this.#isFollowing) return;
    if (this.#exchangeStart === undefined) {
      log.scrollTop = log.scrollHeight;
      return;
    }
    const firstEntry = log.querySelectorAll<HTMLElement>('.entry')[this.#exchangeStart];
    if (!firstEntry) return;
    const limit = firstEntry.offsetTop - HEADROOM_PX;
    if (log.scrollTop <= limit + TOLERANCE_PX) {
      log.scrollTop = Math.min(limit, log.scrollHeight);
      this.#hasReadToEnd = false;
    } else if (this.#hasReadToEnd) {
      log.scrollTop = log.scrollHeight;
    }
  }
}
