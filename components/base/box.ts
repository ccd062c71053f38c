import {BaseElement} from './base-element.js';
import {setAttribute} from '../../src/util/dom/write-dom.js';

/**
 * One styled box around a slot, for elements that are created by the thousand: it has no update cycle and no inner wrapper.
 * The host itself is the part, since it lives in the surface's shadow tree: a subclass names it in `hostPart`, and styles it
 * in `hostStyles`.
 */
export class Box extends BaseElement {
  static parts: readonly string[] = [];

  constructor() {
    super();
    this.attachShadow({mode: 'open'}).append(document.createElement('slot'));
  }
}

/** Keeps its arrangement in `data-` attributes: browsers read a plain `align` as text alignment. */
export class FlexBox extends Box {
  get justify(): string {
    return this.getAttribute('data-justify') ?? 'start';
  }

  set justify(value: string | undefined) {
    if (value !== this.justify) setAttribute(this, 'data-justify', value !== 'start' && value);
  }

  get align(): string | undefined {
    return this.getAttribute('data-align') ?? undefined;
  }

  // Stretching is the default, and it spares the children that stretching would spoil.
  set align(value: string | undefined) {
    setAttribute(this, 'data-align', value !== 'stretch' && value);
  }
}
