import type {ReactiveController, ReactiveElement} from 'lit';

const SELECTOR = ':scope > script[type="application/a2ui+json"]';

/** Finds the scripts with messages that a page has put inside an element, each of them once. */
export class InlineMessagesController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #taken = new WeakSet<Element>();
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The text of each script that is new since the last call. */
  take(): string[] {
    if (!this.#host.firstElementChild) return [];
    const scripts = [...this.#host.querySelectorAll(SELECTOR)].filter((s) => !this.#taken.has(s));
    for (const script of scripts) this.#taken.add(script);
    return scripts.map((script) => script.textContent);
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, {childList: true});
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
