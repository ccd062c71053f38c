import type {ReactiveController, ReactiveElement} from 'lit';

const outerOf = (element: Element): Element | undefined =>
  (element.getRootNode() as Partial<ShadowRoot>).host;

/** A tag that `Intl` takes. Pages often write `en_US`. */
export function validLocale(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    return 'en';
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
    for (let element: Element | undefined = this.#host; element; element = outerOf(element)) {
      const lang = element.closest('[lang]')?.getAttribute('lang');
      if (lang) return lang;
    }
    return navigator.language;
  }

  hostConnected(): void {
    this.#observer ??= new MutationObserver(() => this.#host.requestUpdate());
    for (let element: Element | undefined = this.#host; element; element = outerOf(element)) {
      this.#observer.observe(element.getRootNode(), {subtree: true, attributeFilter: ['lang']});
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
