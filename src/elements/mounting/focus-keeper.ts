import {hasBox} from '../../util/dom/flat-tree.js';
import {focusedElement, focusedInTreeOf, holdFocus} from '../../util/dom/focus.js';
import {type Mount, mountOf} from './mount.js';

/** The place of a child that had the focus and was removed. */
interface Gap {
  readonly parent: Mount;
  /** The nearest child before it that stays. */
  readonly previous: Element | undefined;
}

const isRemoved = (child: Element): boolean => mountOf(child)?.node.isRemoved === true;

const hasFocusIn = (box: Element): boolean => box.contains(focusedInTreeOf(box) ?? null);

/** Keeps the keyboard's place through a flush that moves or removes what has the focus. */
export class FocusKeeper {
  readonly #settled: () => Promise<void>;
  /** It had the focus when it was moved in this flush, and gets it back at the end. */
  #moved: Element | null = null;
  #gap: Gap | undefined;

  /** `settled` resolves once the surface's elements show what they were given. */
  constructor(settled: () => Promise<void>) {
    this.#settled = settled;
  }

  willMove({box}: Mount): void {
    if (hasFocusIn(box)) this.#moved ??= focusedElement();
  }

  willArrange(parent: Mount): void {
    const {element} = parent;
    if (!element.isConnected || !hasFocusIn(element)) return;
    const children = [...element.children];
    const index = children.findIndex((child) => hasFocusIn(child));
    if (index < 0 || !isRemoved(children[index])) return;
    // Where all that an agent wrote out has gone, no place is left to keep.
    if (!parent.hasRows && children.every(isRemoved)) return;
    this.#gap = {parent, previous: children.slice(0, index).findLast((each) => !isRemoved(each))};
  }

  flushed(): void {
    const moved = this.#moved;
    const gap = this.#gap;
    this.#moved = null;
    this.#gap = undefined;
    if (moved instanceof HTMLElement) void this.#returnFocus(moved);
    else if (gap) this.#focusBeside(gap);
  }

  async #returnFocus(element: HTMLElement): Promise<void> {
    element.focus({preventScroll: true});
    if (focusedElement() === element) return;
    // It cannot take the focus until its new parent has rendered a slot for it.
    await Promise.resolve();
    await this.#settled();
    if (document.activeElement === document.body) element.focus({preventScroll: true});
  }

  /**
   * The box of the next child takes the focus, and not its button or field, where the next key
   * would delete or change a record that the person has not chosen.
   */
  #focusBeside({parent: {element}, previous}: Gap): void {
    const children = [...element.children];
    const following = children.slice(previous ? children.indexOf(previous) + 1 : 0);
    const next = following.find(hasBox);
    for (const box of [next, previous, element]) {
      if (box instanceof HTMLElement && holdFocus(box)) return;
    }
  }
}
