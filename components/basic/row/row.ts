import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {FlexBox} from '../../base/box.js';
import {chooseLayoutSoon} from './choose-layouts.js';
import type {Layout} from './layout.js';
import {rowStyles} from './row.styles.js';

/** With no new child for this long, a Row is taken to be complete. */
const SETTLED_MS = 1000;

/**
 * Lays its children out side by side, and wraps them where they do not fit.
 * Unless `align` says otherwise, text and controls share a baseline and containers stretch.
 * Like Rows that follow each other line up as a table. Cards are equally wide, and Cards, fields
 * and Columns of prose stack where there is little room.
 *
 * @tag a2ui-row
 * @slot - The children.
 * @csspart row - The element itself.
 */
export class A2uiRow extends FlexBox {
  static tag = 'a2ui-row';
  static hostPart = 'row';
  static hostStyles = rowStyles;

  #ownLayout: Layout | undefined;
  #tableLayout: Layout | undefined;
  #shownLayout: Layout | undefined;
  #hasShown = false;
  #settling: ReturnType<typeof setTimeout> | undefined;

  get isArriving(): boolean {
    return this.#settling !== undefined;
  }

  override get justify(): string {
    return super.justify;
  }

  override set justify(value: string | undefined) {
    super.justify = value;
    chooseLayoutSoon(this);
  }

  connectedCallback(): void {
    chooseLayoutSoon(this);
  }

  willArrange(): void {
    chooseLayoutSoon(this);
    if (!this.#hasShown) return;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#settling = undefined;
      chooseLayoutSoon(this);
    }, SETTLED_MS);
  }

  setOwnLayout(layout: Layout | undefined): void {
    this.#hasShown = true;
    this.#ownLayout = layout;
    this.#showLayout();
  }

  setTableLayout(layout: Layout | undefined): void {
    this.#tableLayout = layout;
    this.#showLayout();
  }

  #showLayout(): void {
    const former = this.#shownLayout;
    const layout = this.#tableLayout ?? this.#ownLayout;
    if (layout === former) return;
    this.#shownLayout = layout;
    if (layout?.name !== former?.name) setAttribute(this, 'data-layout', layout?.name);
    if (layout?.sizes === former?.sizes && !layout?.blanks && !former?.blanks) return;
    // The children inherit from the slot. A style on the Row itself would read as a weight.
    this.root.querySelector('slot')!.style.cssText = layout?.sizes ?? '';
    if (former?.blanks) for (const blank of this.root.querySelectorAll('span')) blank.remove();
    for (const style of layout?.blanks ?? []) {
      this.root.appendChild(document.createElement('span')).style.cssText = style;
    }
  }
}
