import {quote} from '../protocol/errors.js';
import type {Value} from '../util/json.js';

/** A tag name, or a class, which is defined on first use if it is not yet. */
export type ElementReference = string | CustomElementConstructor;

/** An element that a mapping makes from a prop, such as one option of a select. */
export interface ChildElement {
  element: string;
  props?: Record<string, unknown>;
  text?: string;
  slot?: string;
}

/** A function whose author may annotate its parameters more closely, as a method's may be. */
export type Callback<Parameters extends unknown[], Result> = {
  call(...parameters: Parameters): Result;
}['call'];

/** An event of a mapped element, which may be a `CustomEvent`. */
export interface MappedEvent extends Event {
  readonly detail?: unknown;
}

/** Fits an element that has other names for things to a component's schema. */
export interface ElementMapping {
  element: ElementReference;
  /**
   * By prop, or by state such as `busy`: the element's property, or a function that gives any
   * number of properties. Props that are not listed keep their names.
   */
  props?: Record<string, string | Callback<[value: unknown], Record<string, unknown>>>;
  /** Props that are shown as text, each with the slot that takes it. `''` is the default slot. */
  text?: Record<string, string>;
  /** By prop, the elements to put inside it in place of that prop. */
  childElements?: Record<string, Callback<[value: unknown], readonly ChildElement[]>>;
  /** The element's slot for each prop that holds children. */
  slots?: Record<string, string>;
  /**
   * By event, the props that it changes: the element's property to read, or a function that gives
   * the value.
   */
  inputs?: Record<
    string,
    Record<string, string | Callback<[element: HTMLElement, event: MappedEvent], Value>>
  >;
  /** By event, the prop that holds the action to raise. */
  actions?: Record<string, string>;
  /** The element's parts to export, unless its class lists them in `static parts`. */
  parts?: readonly string[];
  /** Keeps the element in the page's own tree, where the page's CSS reaches it. */
  pageStyles?: boolean;
  /**
   * It is one of ours, which never changes a value that it is given, and so needs no copy.
   * @internal
   */
  isBuiltIn?: boolean;
}

/** What `fromAngular`, `fromReact` and `fromVue` give. `Props` are those that a surface must set. */
export interface AdaptedComponent<Props> {
  readonly element: CustomElementConstructor;
  readonly pageStyles: true;
  /**
   * Never set. It lets a catalog check that the component takes the props that it will get. Without
   * `object`, one that has only optional props would have to share one with its schema.
   */
  readonly takes?: (props: Props & object) => void;
}

export type ElementEntry = ElementReference | ElementMapping;

export function toMapping(name: string, entry: ElementEntry): ElementMapping {
  const mapping = typeof entry === 'object' ? entry : {element: entry};
  const type = typeof mapping?.element;
  if (type === 'string' || type === 'function') return mapping;
  throw new TypeError(`The element for ${quote(name)} must be a tag, a class or {element}.`);
}

/** The `elements` of one of our own catalogs. */
export function builtInElements(
  classes: Record<string, CustomElementConstructor>,
): Record<string, ElementMapping> {
  return Object.fromEntries(
    Object.entries(classes).map(([name, element]) => [name, {element, isBuiltIn: true}]),
  );
}
