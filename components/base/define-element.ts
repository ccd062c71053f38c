import type {ComponentClass} from '../contract.js';

let generatedTagCount = 0;

/** Defines a class under the tag that it asks for, or under a new one if that is taken. */
export function defineElement(elementClass: ComponentClass): void {
  if (customElements.getName(elementClass)) return;
  // A subclass inherits the tag of the element that it extends.
  const wanted = Object.hasOwn(elementClass, 'tag') ? elementClass.tag : undefined;
  let tag = wanted;
  while (!tag || customElements.get(tag)) tag = `${wanted ?? 'x-a2ui'}-${++generatedTagCount}`;
  customElements.define(tag, elementClass);
}
