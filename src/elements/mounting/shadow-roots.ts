import {ContextEvent} from '@lit/context';
import {surfaceContext} from '../../../components/contract.js';

/** The shadow roots that hold one surface's elements: its host's, and that of each `<a2ui-child>`. */
export class ShadowRoots {
  readonly #host: HTMLElement;
  readonly #frame: HTMLElement;
  readonly #sheets = new Set<CSSStyleSheet>();
  readonly #others = new Set<ShadowRoot>();

  constructor(host: HTMLElement, frame: HTMLElement) {
    this.#host = host;
    this.#frame = frame;
  }

  adopt(sheet: CSSStyleSheet): void {
    if (this.#sheets.has(sheet)) return;
    this.#sheets.add(sheet);
    for (const root of [this.#host.shadowRoot, ...this.#others]) {
      // Another surface in the same element may have adopted it.
      if (!root?.adoptedStyleSheets.includes(sheet)) root?.adoptedStyleSheets.push(sheet);
    }
  }

  add(root: ShadowRoot): void {
    this.#others.add(root);
    root.adoptedStyleSheets = [...(this.#host.shadowRoot?.adoptedStyleSheets ?? [])];
    root.addEventListener('context-request', this.#passOnRequest);
  }

  delete(root: ShadowRoot): void {
    this.#others.delete(root);
  }

  /** An app's dialog may show its children at the end of the page, far from the surface. */
  readonly #passOnRequest = (event: Event): void => {
    const {context, contextTarget, callback, subscribe} = event as ContextEvent<
      typeof surfaceContext
    >;
    if (context !== surfaceContext || event.composedPath().includes(this.#frame)) return;
    event.stopPropagation();
    this.#frame.dispatchEvent(new ContextEvent(context, contextTarget, callback, subscribe));
  };
}
