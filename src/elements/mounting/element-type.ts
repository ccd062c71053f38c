import {defineElement} from '../../../components/base/define-element.js';
import type {ComponentClass, ComponentElement} from '../../../components/contract.js';
import type {ElementMapping} from '../../catalog/element-mapping.js';
import {sharedSheetOf} from './host-styles.js';

/** Properties that run code, parse markup or restyle the page, or that mounting relies on. */
const SINKS = new Set([
  'innerHTML',
  'outerHTML',
  'innerText',
  'outerText',
  'textContent',
  'nodeValue',
  'srcdoc',
  'style',
  'className',
  'classList',
  'id',
  'slot',
  'part',
  'nonce',
  'contentEditable',
  'popover',
  '__proto__',
  'constructor',
]);

const types = new WeakMap<ElementMapping, ElementType>();

export function isSink(property: string): boolean {
  const isEventHandler = /^on[a-z]+$/.test(property) && property in HTMLElement.prototype;
  return isEventHandler || SINKS.has(property);
}

/** An element that hands its props on as one object, so that none can clash with its own members. */
export interface PropsTaker {
  [TAKES_PROPS_AS_ONE]: true;
  setProp(name: string, value: unknown): void;
  /** Whether it has a place for this piece of state. */
  takesState(name: string): boolean;
}

export const TAKES_PROPS_AS_ONE = Symbol('takes props as one');

export function takesPropsAsOne(element: object): element is PropsTaker {
  return TAKES_PROPS_AS_ONE in element;
}

/** The class of a mapping's element. A built-in tag has none, nor has one that is not defined. */
export function classOf({element}: ElementMapping): ComponentClass | undefined {
  return typeof element === 'string' ? customElements.get(element) : element;
}

/** What is worked out once about the element of a component type. */
export class ElementType {
  readonly mapping: ElementMapping;
  readonly isBuiltIn: boolean;
  /** The element's own events that the mapping turns into input or actions. */
  readonly mappedEvents: readonly string[];
  /** What a surface that shows it must adopt. */
  sharedSheet: CSSStyleSheet | undefined;
  #class: ComponentClass | undefined;
  #exportedParts = '';
  readonly #isWritable = new Map<string, boolean>();

  static of(mapping: ElementMapping): ElementType {
    let type = types.get(mapping);
    if (!type) {
      type = new ElementType(mapping);
      types.set(mapping, type);
    }
    return type;
  }

  private constructor(mapping: ElementMapping) {
    this.mapping = mapping;
    this.isBuiltIn = mapping.isBuiltIn ?? false;
    this.mappedEvents = Object.keys({...mapping.inputs, ...mapping.actions});
  }

  /** Its tag, while that waits to be defined. */
  get undefinedTag(): string | undefined {
    const {element} = this.mapping;
    if (this.#class || typeof element !== 'string') return undefined;
    return element.includes('-') && !customElements.get(element) ? element : undefined;
  }

  /** Known once an element has been created. */
  get markdownProperty(): string | undefined {
    return this.#class?.markdownProperty;
  }

  create(): ComponentElement {
    const elementClass = this.#class ?? this.#findClass();
    // Unlike `createElement`, `new` lets us catch what a constructor throws.
    const element = elementClass
      ? new elementClass()
      : document.createElement(String(this.mapping.element));
    if (this.#exportedParts) element.setAttribute('exportparts', this.#exportedParts);
    if (elementClass?.hostPart) element.setAttribute('part', elementClass.hostPart);
    return element;
  }

  /** Assigns an agent's value, unless the property is a sink or a method. */
  assign(element: HTMLElement, property: string, value: unknown): void {
    if (takesPropsAsOne(element)) {
      if (!isSink(property)) element.setProp(property, value);
      return;
    }
    let isWritable = this.#isWritable.get(property);
    if (isWritable === undefined) {
      isWritable = !isSink(property) && typeof Reflect.get(element, property) !== 'function';
      this.#isWritable.set(property, isWritable);
    }
    if (isWritable) Reflect.set(element, property, value);
  }

  #findClass(): ComponentClass | undefined {
    const elementClass = classOf(this.mapping);
    if (elementClass) defineElement(elementClass);
    const parts = this.mapping.parts ?? elementClass?.parts ?? [];
    this.#class = elementClass;
    this.#exportedParts = elementClass?.exportsOwnParts ? '' : parts.join();
    this.sharedSheet = elementClass && sharedSheetOf(elementClass);
    return elementClass;
  }
}
