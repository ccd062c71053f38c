import {arrange} from '../../src/util/dom/arrange.js';
import {focusedInTreeOf} from '../../src/util/dom/focus.js';
import {runStyles} from '../styles/stack.styles.js';
import {type Axis, DOWN, isAnchoredByBrowser} from './axis.js';
import {FlexBox} from './box.js';
import {type Absorb, ScrollAnchor} from './scroll-anchor.js';
import {undoScrollToField} from './scroll-to-field.js';

/** More children than this are a long stack. */
const LONGEST_SHORT_STACK = 24;
/** A run is filled with about this many elements, counting the descendants of its children. */
const ELEMENTS_PER_RUN = 48;
const MOST_CHILDREN_PER_RUN = 12;
/** Insertions may let a run grow to this many times its size before it is split. */
const RUN_GROWTH = 2;
/** The room that stands for a child until its run has been laid out. */
const CHILD_HEIGHT_REM = 4;

/** Consecutive children that share a slot. The slot's name is a number from 1 up. */
class Run {
  readonly slot = document.createElement('slot');
  childCount = 0;
  #reservedCount = 0;

  constructor(readonly name: string) {
    this.slot.name = name;
  }

  /** Tells the browser how much room to leave for the run while it skips it. */
  reserveRoom(): void {
    if (this.childCount === this.#reservedCount) return;
    this.#reservedCount = this.childCount;
    this.slot.style.containIntrinsicBlockSize = `auto ${this.childCount * CHILD_HEIGHT_REM}rem`;
  }
}

const slotsOf = (runs: readonly Run[]): HTMLSlotElement[] => runs.map(({slot}) => slot);

/** How many children fill a run, judging by the child in the middle. */
function runSizeFor(children: readonly HTMLElement[]): number {
  const sample = children[Math.floor(children.length / 2)];
  const elementsPerChild = 1 + sample.querySelectorAll('*').length;
  return Math.min(MOST_CHILDREN_PER_RUN, ELEMENTS_PER_RUN / elementsPerChild);
}

function leaveRuns(children: readonly HTMLElement[]): void {
  for (const child of children) {
    const isInRun = Number(child.slot) > 0;
    if (isInRun) child.removeAttribute('slot');
  }
}

/** Whether the children that `parent` has now are the first of `children`. */
function onlyAppends(parent: Element, children: readonly Element[]): boolean {
  let index = 0;
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (child !== children[index++]) return false;
  }
  return true;
}

function isPlainColumn(style: CSSStyleDeclaration): boolean {
  const isColumn = style.flexFlow === 'column' || style.flexFlow === 'column nowrap';
  const isAligned = style.justifyContent !== 'normal' || style.alignItems !== 'normal';
  return style.display === 'flex' && isColumn && !isAligned;
}

/**
 * Puts the children of a long stack into runs, each a slot of its own. A change then lays out one
 * run and not every child, and a run that is far from the view is not even styled. A child stays in
 * its run for as long as the order allows.
 */
export class Stack extends FlexBox {
  #runs: Run[] = [];
  /** The children that the runs hold, in order. */
  #children: readonly HTMLElement[] = [];
  #runsMade = 0;
  #isLayoutCheckDue = false;
  #anchor: ScrollAnchor | undefined;

  /** False while it has only a window of its children, which needs no runs. */
  protected get isWhole(): boolean {
    return true;
  }

  protected get axis(): Axis {
    return DOWN;
  }

  /** Keeps the children that are in view still, through a change that is about to be made. */
  protected holdStill(absorb?: Absorb): void {
    if (!this.isConnected) return;
    this.#anchor ??= new ScrollAnchor(this);
    this.#anchor.hold(this.axis, absorb);
  }

  willArrange(children: readonly HTMLElement[]): void {
    if (this.#needsAnchor && !onlyAppends(this, children)) this.holdStill();
    if (this.isConnected && !isAnchoredByBrowser(DOWN)) undoScrollToField(this, this.axis);
    const isLong = children.length > LONGEST_SHORT_STACK && this.isWhole;
    if (isLong) {
      this.#showRuns(this.#divide(children));
      this.#children = children;
    } else if (this.#runs.length) {
      leaveRuns(children);
      this.#showRuns([]);
      this.#children = [];
    }
  }

  /** A browser that anchors loses its hold when children go from one run to another. */
  get #needsAnchor(): boolean {
    return this.isConnected && (this.#runs.length > 0 || !isAnchoredByBrowser(this.axis));
  }

  #showRuns(runs: Run[]): void {
    arrange(this.root, slotsOf(this.#runs), slotsOf(runs));
    this.#runs = runs;
    for (const run of runs) run.reserveRoom();
    this.#checkLayoutSoon();
  }

  /** Gives each child a run, and returns the runs in order. */
  #divide(children: readonly HTMLElement[]): Run[] {
    const runSize = runSizeFor(children);
    const runs = this.#runsBeforeFirstChange(children);
    const start = runs.reduce((sum, {childCount}) => sum + childCount, 0);
    const reusable = new Map(this.#runs.slice(runs.length).map((run) => [run.name, run]));
    const focused = focusedInTreeOf(this);
    let run: Run | undefined;
    for (let index = start; index < children.length; index++) {
      const child = children[index];
      const formerName = child.slot;
      // A new child joins the one after it, so that rows put in front one by one fill a run.
      const wantedName = formerName || (children[index + 1]?.slot ?? '');
      const wantedRun = reusable.get(wantedName);
      const capacity = wantedName === run?.name ? runSize * RUN_GROWTH : runSize;
      if (wantedRun || !run || run.childCount >= capacity) {
        run = wantedRun ?? this.#makeRun();
        run.childCount = 0;
        reusable.delete(run.name);
        runs.push(run);
      }
      run.childCount++;
      if (formerName === run.name) continue;
      child.slot = run.name;
      // Chromium does not notice the focus arriving this way. It would skip the run, and drop what
      // is typed there.
      const holdsFocus = focused && child.contains(focused);
      if (holdsFocus) run.slot.style.contentVisibility = 'visible';
    }
    return runs;
  }

  /** These stay as they are. The run just before the change is left out, since it may grow. */
  #runsBeforeFirstChange(children: readonly HTMLElement[]): Run[] {
    let firstChange = 0;
    while (firstChange < children.length && children[firstChange] === this.#children[firstChange]) {
      firstChange++;
    }
    const runs: Run[] = [];
    let end = 0;
    for (const run of this.#runs) {
      end += run.childCount;
      if (end >= firstChange) break;
      runs.push(run);
    }
    return runs;
  }

  #makeRun(): Run {
    // Only a stack that has been long pays for a style sheet and an observer.
    if (this.#runsMade === 0) {
      this.root.adoptedStyleSheets.push(runStyles.styleSheet!);
      new ResizeObserver(() => this.#checkLayoutSoon()).observe(this);
    }
    this.#runsMade++;
    return new Run(String(this.#runsMade));
  }

  #checkLayoutSoon(): void {
    if (this.#isLayoutCheckDue) return;
    this.#isLayoutCheckDue = true;
    requestAnimationFrame(() => {
      this.#isLayoutCheckDue = false;
      this.#checkLayout();
    });
  }

  /**
   * Runs suit only a plain column. If the page has made it a grid, say, or children share its
   * height by weight, `data-flat` takes the runs' boxes away.
   */
  #checkLayout(): void {
    const style = getComputedStyle(this);
    // An element that is not in the page has no style.
    if (!style.display) return;
    // The surface gives a child a style attribute only for its weight.
    const suitsRuns = isPlainColumn(style) && !this.querySelector(':scope > [style]');
    this.toggleAttribute('data-flat', !suitsRuns);
  }
}
