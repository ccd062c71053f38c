import {dataFlaws} from '../../lint/data.js';
import {A2uiProvider} from './provider.js';
import {A2uiSurface} from './surface.js';
import {addRule} from './warning-watcher.js';

declare global {
  interface HTMLElementTagNameMap {
    'a2ui-provider': A2uiProvider;
    'a2ui-surface': A2uiSurface;
  }
}

/** Defines a tag, unless there is no DOM, or another copy of this library has defined it first. */
export function defineElement(tag: string, elementClass: CustomElementConstructor): void {
  if (globalThis.document && !customElements.get(tag)) customElements.define(tag, elementClass);
}

/** Defines them with only the rules about structure, as a2ui.js has them. */
export function defineBareElements(): void {
  // The provider comes first, so that the surfaces already on the page find it.
  defineElement('a2ui-provider', A2uiProvider);
  defineElement('a2ui-surface', A2uiSurface);
}

export function defineElements(): void {
  addRule(dataFlaws);
  defineBareElements();
}
