import type {ReactiveController, ReactiveElement} from 'lit';
import {Fault} from '../../protocol/errors.js';

const SELECTOR = ':scope > script[type="application/a2ui+json"]';
const EMPTY_SCRIPT =
  'An inline script is empty. Put messages in it, or [] to show nothing; a URL goes in the "src" of the element.';

/** Finds the scripts with messages that a page has put inside an element, each of them once. */
export class InlineMessagesController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #taken = new WeakSet<Element>();
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The text of each script that is new since the last call, or the fault of an empty one. */
  take(): (string | Fault)[] {
    if (!this.#host.firstElementChild) return [];
    const scripts = [...this.#host.querySelectorAll(SELECTOR)].filter((s) => !this.#taken.has(s));
    for (const script of scripts) this.#taken.add(script);
    return scripts.map(({textContent}) =>
      textContent.trim() ? textContent : new Fault('INVALID_JSON', EMPTY_SCRIPT),
    );
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, {childList: true});
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
