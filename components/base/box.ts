import {setAttribute} from '../../src/util/dom/write-dom.js';
import {FastElement} from './fast-element.js';

/** One styled box around a slot. The element itself is the box, so it has no inner parts. */
export class Box extends FastElement {
  static parts: readonly string[] = [];

  constructor() {
    super();
    this.root.appendChild(document.createElement('slot'));
  }
}

/**
 * A box that lines its children up. It keeps its arrangement in `data-` attributes, because
 * browsers read a plain `align` as text alignment. A default value sets no attribute.
 */
export class FlexBox extends Box {
  get justify(): string {
    return this.getAttribute('data-justify') ?? 'start';
  }

  set justify(value: string | undefined) {
    if (value === this.justify) return;
    setAttribute(this, 'data-justify', value === 'start' ? undefined : value);
  }

  get align(): string | undefined {
    return this.getAttribute('data-align') ?? undefined;
  }

  // With no attribute, the styles stretch only those children that look right stretched.
  set align(value: string | undefined) {
    setAttribute(this, 'data-align', value === 'stretch' ? undefined : value);
  }
}
