import {arrange} from '../../../util/dom/arrange.js';
import {setAttribute} from '../../../util/dom/write-dom.js';
import {type A2uiChild, childTag, type PageChild} from './page-child.js';

/** Keeps an `<a2ui-child>` for each child in one parent, where no framework renders them. */
export class ChildHolders {
  readonly #parent: Element;
  #holders = new Map<string, A2uiChild>();

  constructor(parent: Element) {
    this.#parent = parent;
  }

  show(children: readonly PageChild[]): void {
    const former = this.#holders;
    this.#holders = new Map();
    for (const child of children) {
      const holder = former.get(child.key) ?? (document.createElement(childTag()) as A2uiChild);
      this.#holders.set(child.key, holder);
      setAttribute(holder, 'slot', child.slot || undefined);
      holder.show(child);
    }
    arrange(this.#parent, [...former.values()], [...this.#holders.values()]);
  }
}
