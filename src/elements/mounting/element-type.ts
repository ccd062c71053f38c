import type {ComponentClass, ComponentElement} from '../../../components/contract.js';
import type {ElementMapping} from '../../catalog/element-mapping.js';
import {sharedSheetOf} from './host-styles.js';

/** Properties that run code, parse markup or restyle the page, or that the mounting code itself relies on. */
const SINK =
  /^((inner|outer)(HTML|Text)|textContent|nodeValue|style|srcdoc|class(Name|List)|id|slot|part|nonce|contentEditable|popover|__proto__|constructor|on[a-z]+)$/;

let generatedTags = 0;

function define(elementClass: ComponentClass): void {
  if (customElements.getName(elementClass)) return;
  // A subclass inherits the tag of the element that it extends.
  const wanted = Object.hasOwn(elementClass, 'tag') ? elementClass.tag : undefined;
  let tag = wanted;
  while (!tag || customElements.get(tag)) tag = `${wanted ?? 'x-a2ui'}-${++generatedTags}`;
  customElements.define(tag, elementClass);
}

/** What is worked out once about the element of a component type. */
export class ElementType {
  static readonly #known = new WeakMap<ElementMapping, ElementType>();
  readonly mapping: ElementMapping;
  /** One of ours, which never changes a value that it is given. */
  isBuiltIn = false;
  /** What a surface that shows it must adopt. */
  sharedSheet: CSSStyleSheet | undefined;
  #class: ComponentClass | undefined;
  #exportedParts = '';
  readonly #writable = new Map<string, boolean>();

  private constructor(mapping: ElementMapping) {
    this.mapping = mapping;
  }

  static of(mapping: ElementMapping): ElementType {
    let type = this.#known.get(mapping);
    if (!type) this.#known.set(mapping, (type = new ElementType(mapping)));
    return type;
  }

  /** Its tag, while that waits to be defined. */
  get undefinedTag(): string | undefined {
    const {element} = this.mapping;
    return typeof element === 'string' &&
      !this.#class &&
      element.includes('-') &&
      !customElements.get(element)
      ? element
      : undefined;
  }

  create(): ComponentElement {
    const {element, parts} = this.mapping;
    if (!this.#class) {
      if (typeof element !== 'string') define(element);
      this.#class = typeof element === 'string' ? customElements.get(element) : element;
      this.#exportedParts = this.#class?.exportsOwnParts
        ? ''
        : (parts ?? this.#class?.parts ?? []).join();
      this.sharedSheet = this.#class && sharedSheetOf(this.#class);
      this.isBuiltIn = this.#class?.tag?.startsWith('a2ui-') ?? false;
    }
    // Unlike createElement, `new` lets us catch what a constructor throws.
    const created = this.#class ? new this.#class() : document.createElement(element as string);
    if (this.#exportedParts) created.setAttribute('exportparts', this.#exportedParts);
    if (this.#class?.hostPart) created.setAttribute('part', this.#class.hostPart);
    return created;
  }

  /** Assigns an agent's value, unless the property is a sink or a method. */
  assign(element: HTMLElement, property: string, value: unknown): void {
    let isWritable = this.#writable.get(property);
    if (isWritable === undefined) {
      const isSink =
        SINK.test(property) && (!property.startsWith('on') || property in HTMLElement.prototype);
      this.#writable.set(
        property,
        (isWritable = !isSink && typeof Reflect.get(element, property) !== 'function'),
      );
    }
    if (isWritable) Reflect.set(element, property, value);
  }
}
