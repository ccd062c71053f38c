import type {Accessibility} from '../../contract.js';
import {type Axis, DOWN, LEFTWARD, RIGHTWARD} from '../../base/axis.js';
import {markListItems} from '../../base/list-items.js';
import {Stack} from '../../base/stack.js';
import {digitsOf} from '../../../src/util/digits.js';
import {setAttribute, setName} from '../../../src/util/dom/write-dom.js';
import {ListWindow} from './list-window.js';
import {listStyles} from './list.styles.js';

/**
 * Any number of items, down the page or in a strip that scrolls sideways. With a very long template
 * it keeps only the rows in view.
 *
 * @tag a2ui-list
 * @slot - The items.
 * @csspart list - The element itself.
 * @fires a2ui-range - Asks for the rows in view.
 */
export class A2uiList extends Stack {
  static tag = 'a2ui-list';
  static hostPart = 'list';
  static hostStyles = listStyles;

  #window: ListWindow | undefined;

  protected override get isWhole(): boolean {
    return !this.#window;
  }

  protected override get axis(): Axis {
    if (this.direction !== 'horizontal') return DOWN;
    return getComputedStyle(this).direction === 'rtl' ? LEFTWARD : RIGHTWARD;
  }

  get direction(): string {
    return this.getAttribute('data-direction') ?? 'vertical';
  }

  set direction(value: string | undefined) {
    const isHorizontal = value === 'horizontal';
    setAttribute(this, 'data-direction', isHorizontal ? value : undefined);
    // A box that scrolls must be reachable by keyboard.
    setAttribute(this, 'tabindex', isHorizontal ? '0' : undefined);
    this.#window?.remeasure();
  }

  get listStyle(): string {
    return this.getAttribute('data-list-style') ?? 'none';
  }

  set listStyle(value: string | undefined) {
    setAttribute(this, 'data-list-style', value === 'none' ? undefined : value);
  }

  set accessibility(value: Accessibility | undefined) {
    setName(this, value?.label, value?.description);
  }

  get rowCount(): number | undefined {
    return this.#window?.count;
  }

  set rowCount(count: number | undefined) {
    // A browser finds nothing to hold on to after a jump, since the rows there were not yet built.
    this.holdStill();
    if (count) {
      this.#window ??= new ListWindow(this, {
        root: this.root,
        axis: () => this.axis,
        holdStill: (absorb) => this.holdStill(absorb),
      });
      this.#window.setCount(count);
    } else {
      this.#window?.remove();
      this.#window = undefined;
    }
  }

  set firstRow(index: number) {
    if (!this.#window || index === this.#window.start) return;
    this.holdStill();
    this.#window.moveTo(index);
  }

  connectedCallback(): void {
    if (!this.role) this.role = 'list';
    this.#window?.connect();
  }

  disconnectedCallback(): void {
    this.#window?.disconnect();
  }

  reveal(_slot: string, row?: number): void {
    if (row !== undefined) this.#window?.showRow(row);
  }

  override willArrange(children: readonly HTMLElement[]): void {
    super.willArrange(children);
    setAttribute(this, 'data-digits', digitsOf(this.rowCount ?? children.length));
    // An item may give itself a role when it is connected.
    queueMicrotask(() => markListItems(this, children));
  }
}
