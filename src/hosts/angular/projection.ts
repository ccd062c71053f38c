import {ChildHolders} from '../../elements/mounting/page/child-holders.js';
import type {PageChild} from '../../elements/mounting/page/page-child.js';

const REST = '*';

function makeBox(): HTMLElement {
  const box = document.createElement('div');
  box.style.display = 'contents';
  return box;
}

/** The ways in which an `<ng-content>` can select the children of a prop. */
function selectorsFor(slot: string): string[] {
  return [`[slot=${slot}]`, `[slot="${slot}"]`, `[slot='${slot}']`, `[${slot}]`];
}

/** What Angular projects is fixed, so each `<ng-content>` gets a box whose children can change. */
export class Projection {
  /** One for each selector. */
  readonly boxes: readonly HTMLElement[];
  readonly #selectors: readonly string[];
  readonly #holders: ChildHolders[];

  constructor(selectors: readonly string[]) {
    this.boxes = selectors.map(makeBox);
    this.#selectors = selectors;
    this.#holders = this.boxes.map((box) => new ChildHolders(box));
  }

  show(children: readonly PageChild[]): void {
    this.#holders.forEach((holders, index) => {
      holders.show(children.filter(({slot}) => this.#indexFor(slot) === index));
    });
  }

  #indexFor(slot: string): number {
    const own = this.#selectors.findIndex((selector) => selectorsFor(slot).includes(selector));
    return own < 0 ? this.#selectors.indexOf(REST) : own;
  }
}
