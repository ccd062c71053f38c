import {defineElement} from '../../../../components/base/define-element.js';
import {FastElement} from '../../../../components/base/fast-element.js';
import {isTabHiddenFromTrap, tabStopsIn} from './tab-stops.js';

/** A child of a component that lives in the page's own tree. */
export interface PageChild {
  /** Stays the same for as long as the child does. */
  readonly key: string;
  /** The slot of its parent that it belongs in. The default one is `''`. */
  readonly slot: string;
  readonly element: HTMLElement;
  /** Lends a shadow root the surface's styles and listeners, until the result is called. */
  enter(root: ShadowRoot): () => void;
}

/**
 * Holds one child of a component that lives in the page's own tree. Its shadow root keeps the
 * page's CSS off the child, as the surface's own does.
 */
export class A2uiChild extends FastElement {
  static tag = 'a2ui-child';

  readonly box = this.root.appendChild(document.createElement('div'));
  #child: PageChild | undefined;
  #leave: (() => void) | undefined;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      if (isTabHiddenFromTrap(this, event)) event.stopPropagation();
    });
  }

  /** Tells a focus trap of the tab stops inside. With no such attribute, it is none itself. */
  override get tabIndex(): number {
    return tabStopsIn(this).length ? 0 : -1;
  }

  /** A trap that wraps around backwards wants the last one. */
  override focus(options?: FocusOptions): void {
    const isBackwards = window.event instanceof KeyboardEvent && window.event.shiftKey;
    tabStopsIn(this)
      .at(isBackwards ? -1 : 0)
      ?.focus(options);
  }

  show(child: PageChild): void {
    const {element} = child;
    this.#child = child;
    this.box.className = 'child tokens';
    // It is this element that shares the room by weight.
    this.style.flex = element.style.flex;
    if (element.parentNode === this.box) return;
    this.#enter();
    this.box.replaceChildren(element);
  }

  connectedCallback(): void {
    this.#enter();
  }

  disconnectedCallback(): void {
    this.#leave?.();
    this.#leave = undefined;
  }

  #enter(): void {
    this.#leave?.();
    this.#leave = this.isConnected ? this.#child?.enter(this.root) : undefined;
  }
}

/** The tag of `A2uiChild`, which is defined on first use. */
export function childTag(): string {
  defineElement(A2uiChild);
  return customElements.getName(A2uiChild) ?? A2uiChild.tag;
}
