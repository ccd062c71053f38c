import {noChange} from 'lit';
import {Directive, directive, type ElementPart} from 'lit/directive.js';

/** By name. `true` gives an empty attribute, and anything blank gives none. */
export type Attributes = Readonly<Record<string, string | boolean | undefined>>;

class AttributesDirective extends Directive {
  /** Those that the element has. */
  #written: Map<string, string | true> | undefined;

  render(_attributes: Attributes): typeof noChange {
    return noChange;
  }

  override update({element}: ElementPart, [given]: [Attributes]): typeof noChange {
    for (const name of this.#written?.keys() ?? []) {
      if (given[name]) continue;
      element.removeAttribute(name);
      this.#written?.delete(name);
    }
    for (const name in given) {
      const value = given[name];
      if (!value || value === this.#written?.get(name)) continue;
      element.setAttribute(name, value === true ? '' : value);
      this.#written ??= new Map();
      this.#written.set(name, value);
    }
    return noChange;
  }
}

/**
 * Binds the attributes that an element seldom has: `<input ${attributes({disabled})}>`. A binding
 * for each would cost memory and a DOM call in every row and field, even while it is blank.
 */
export const attributes = directive(AttributesDirective);
