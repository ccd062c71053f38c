import type {ReactiveController, ReactiveElement} from 'lit';
import {focusedElement} from '../../util/dom/focus.js';

/** Positions that are closer than this count as the same. */
const TOLERANCE_PX = 24;
/** The room that is left above the start of an exchange. */
const HEADROOM_PX = 12;
const INPUT =
  'input, textarea, select, [contenteditable], [role=combobox], [role=slider], [role=spinbutton]';

/**
 * Scrolls a log along as it grows, but not past the start of the newest exchange, not once the
 * person has scrolled back, and not while they are in one of its inputs.
 */
export class FollowScroll implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: ResizeObserver | undefined;
  #isFollowing = true;
  /** The person has scrolled past the start of the newest exchange, and on to the end. */
  #hasReadToEnd = false;
  #lastTop = 0;
  #exchangeStart: number | undefined;
  /** What had the focus when the exchange began. The person waits there, until they type again. */
  #sentFrom: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A new exchange begins with the entry at `index`, once there is one. */
  startAt(index: number | undefined, {isChange = false} = {}): void {
    this.#exchangeStart = index;
    this.#sentFrom = isChange ? null : focusedElement();
    this.#isFollowing = true;
  }

  hostUpdated(): void {
    if (this.#observer || !this.#host.isConnected) return;
    const log = this.#host.renderRoot.querySelector<HTMLElement>('.log');
    const entries = log?.querySelector('.entries');
    if (!log || !entries) return;
    log.addEventListener('scroll', this.#onScroll);
    log.addEventListener('input', this.#onInput);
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

  readonly #onInput = (): void => {
    this.#sentFrom = null;
  };

  #isEntering(log: HTMLElement): boolean {
    const focused = focusedElement();
    const isInLog = log.contains(this.#host.shadowRoot?.activeElement ?? null);
    return isInLog && focused !== this.#sentFrom && focused?.matches(INPUT) === true;
  }

  #follow(log: HTMLElement): void {
    if (!this.#isFollowing || this.#isEntering(log)) return;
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
