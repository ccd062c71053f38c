import type {CSSResult} from 'lit';
import {BaseElement} from './base-element.js';
import {setAttribute} from './set-attribute.js';

/**
 * One styled box around a slot, for elements that are created by the thousand: it has no update cycle and no inner wrapper.
 * The host itself is the part, since it lives in the surface's shadow tree: a subclass names it in `hostPart`.
 */
export class Box extends BaseElement {
  static parts: readonly string[] = [];

  constructor(styles: CSSResult) {
    super();
    const root = this.attachShadow({mode: 'open'});
    root.adoptedStyleSheets = [styles.styleSheet!];
    root.append(document.createElement('slot'));
  }
}

/** More children than this are a long stack. */
const LONG = 24;

/** Keeps its arrangement in `data-` attributes: browsers read a plain `align` as text alignment. */
export class FlexBox extends Box {
  set childCount(count: number) {
    this.toggleAttribute('data-long', count > LONG);
  }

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
