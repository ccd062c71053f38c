import type {ChildElement} from '../../catalog/element-mapping.js';
import {arrange} from '../../util/dom/arrange.js';
import {setAttribute} from '../../util/dom/write-dom.js';
import {equal} from '../../util/json.js';
import {isSink} from './element-type.js';

/** An element that a mapping has made, with what it was last made from. */
interface Made {
  readonly element: HTMLElement;
  readonly from: ChildElement;
}

function assignProps(element: HTMLElement, props: ChildElement['props'] = {}): void {
  for (const [name, value] of Object.entries(props)) {
    if (!isSink(name)) Reflect.set(element, name, value);
  }
}

function make(from: ChildElement): Made {
  const element = document.createElement(from.element);
  setAttribute(element, 'slot', from.slot);
  if (from.text !== undefined) element.textContent = from.text;
  assignProps(element, from.props);
  // Properties that are set before an upgrade may be lost in it.
  if (from.element.includes('-') && !customElements.get(from.element)) {
    void customElements.whenDefined(from.element).then(() => {
      customElements.upgrade(element);
      for (const name of Object.keys(from.props ?? {})) Reflect.deleteProperty(element, name);
      assignProps(element, from.props);
    });
  }
  return {element, from};
}

/** What a mapping puts inside an element, beside its children: slotted text and child elements. */
export class MappedContent {
  readonly #parent: HTMLElement;
  readonly #textHolders = new Map<string, Element>();
  readonly #made = new Map<string, Made[]>();

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  showText(prop: string, slot: string, text: string): void {
    const holder = this.#textHolders.get(prop) ?? document.createElement('span');
    this.#textHolders.set(prop, holder);
    holder.slot = slot;
    holder.textContent = text;
    // An empty holder would make the element think that the slot is in use.
    if (!text) holder.remove();
    else if (!holder.parentNode) this.#parent.prepend(holder);
  }

  /** An element is kept only while it says the same, since its parent may hold it as chosen. */
  showElements(prop: string, wanted: readonly ChildElement[]): void {
    const former = this.#made.get(prop) ?? [];
    const made = wanted.map((from, index) =>
      equal(former[index]?.from, from) ? former[index] : make(from),
    );
    this.#made.set(prop, made);
    const elementsOf = (list: Made[]): Element[] => list.map(({element}) => element);
    arrange(this.#parent, elementsOf(former), elementsOf(made));
  }
}
