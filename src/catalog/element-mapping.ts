import type {Value} from '../util/json.js';

/** A tag name, or a class, which is defined on first use if it is not yet. */
export type ElementReference = string | CustomElementConstructor;

/** Fits an element that has other names for things to a component's schema. */
export interface ElementMapping {
  element: ElementReference;
  /**
   * By prop, or by state such as `busy`: the element's property, or a function that gives any number of properties.
   * Props that are not listed keep their names.
   */
  props?: Record<string, string | ((value: never) => Record<string, unknown>)>;
  /** Props that are shown as text, each with the slot that takes it. `''` is the default slot. */
  text?: Record<string, string>;
  /** The element's slot for each prop that holds children. */
  slots?: Record<string, string>;
  /** By event, the props that it changes: the element's property to read, or a function that gives the value. */
  inputs?: Record<string, Record<string, string | ((element: never, event: never) => Value)>>;
  /** By event, the prop that holds the action to raise. */
  actions?: Record<string, string>;
  /** The element's parts to export, unless its class lists them in `static parts`. */
  parts?: readonly string[];
}

export type ElementEntry = ElementReference | ElementMapping;

export function toMapping(entry: ElementEntry): ElementMapping {
  return typeof entry === 'object' ? entry : {element: entry};
}
