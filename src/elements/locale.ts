import type {ReactiveController, ReactiveElement} from 'lit';
import {shadowHostOf} from './shadow-host.js';

/** A tag that `Intl` takes. Pages often write `en_US`. */
function validLocale(tag: string): string {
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

/** The locale of an element: its engine's, or else the nearest `lang`, through shadow roots. */
export function localeFor(start: Element, ofEngine: string | undefined): string {
  if (ofEngine !== undefined) return validLocale(ofEngine);
  for (const element of withShadowHosts(start)) {
    const lang = element.closest('[lang]')?.getAttribute('lang');
    if (lang) return validLocale(lang);
  }
  return validLocale(navigator.language);
}

/** Updates its host when a `lang` around it changes. */
export class LangController implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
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
