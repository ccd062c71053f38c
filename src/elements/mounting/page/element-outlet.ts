import {defineElement} from '../../../../components/base/define-element.js';
import {ChildHolders} from './child-holders.js';
import {Outlet} from './outlet.js';
import type {PageChild} from './page-child.js';

/** The outlet of a plain element whose mapping asks for `pageStyles`. */
export class ElementOutlet extends Outlet {
  static tag = 'a2ui-outlet';

  readonly #content: HTMLElement;
  readonly #children: ChildHolders;

  static of(content: HTMLElement): ElementOutlet {
    defineElement(ElementOutlet as CustomElementConstructor);
    return new ElementOutlet(content);
  }

  constructor(content: HTMLElement) {
    super();
    this.#content = content;
    this.#children = new ChildHolders(content);
    content.slot = this.slotName;
  }

  setChildren(children: readonly PageChild[]): void {
    this.#children.show(children);
  }

  protected moveContentTo(parent: Element | undefined): void {
    if (!parent) this.#content.remove();
    else if (this.#content.parentNode !== parent) parent.append(this.#content);
  }
}
