import type {ReactiveController, ReactiveElement} from 'lit';
import {shadowHostOf} from './shadow-host.js';

/** A tag that `Intl` takes. Pages often write `en_US`. */
export function validLocale(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** An element, and then the host of each shadow root around it. */
function* withShadowHosts(start: Element): Generator<Element> {
  for (let element: Element | undefined = start; element; element = shadowHostOf(element)) {
    yield element;
  }
}

/** Follows the nearest `lang`, through shadow roots. */
export class LangController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get value(): string {
    for (const element of withShadowHosts(this.#host)) {
      const lang = element.closest('[lang]')?.getAttribute('lang');
      if (lang) return lang;
    }
    return navigator.language;
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    for (const element of withShadowHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), {subtree: true, attributeFilter: ['lang']});
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
