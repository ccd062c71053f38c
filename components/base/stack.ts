import {arrange} from '../../src/util/dom/arrange.js';
import {FlexBox} from './box.js';
import {runStyles} from '../styles/stack.styles.js';

/** More children than this are a long stack. */
const LONG = 24;
/** A run is filled with about this many elements, in at most so many children. Insertions may double that. */
const RUN_ELEMENTS = 48;
const RUN_CHILDREN = 12;
/** The room that stands for a child until its run has been laid out. */
const CHILD_REM = 4;

interface Run {
  readonly name: string;
  readonly slot: HTMLSlotElement;
  count: number;
  formerCount: number;
}

/**
 * Puts the children of a long stack into runs, each a slot of its own. A change then lays out one run and not every child,
 * and a run that is far from the view is not even styled. A child stays in its run for as long as the order allows.
 */
export class Stack extends FlexBox {
  #runs: Run[] = [];
  #children: readonly HTMLElement[] = [];
  #made = 0;
  #isInspecting = false;

  /** False while it has only a window of its children, which needs no runs. */
  protected get isWhole(): boolean {
    return true;
  }

  willArrange(children: readonly HTMLElement[]): void {
    const isLong = children.length > LONG && this.isWhole;
    if (!isLong && !this.#runs.length) return;
    if (!isLong)
      for (const child of children) if (Number(child.slot)) child.removeAttribute('slot');
    const runs = isLong ? this.#divide(children) : [];
    arrange(
      this.shadowRoot!,
      this.#runs.map(({slot}) => slot),
      runs.map(({slot}) => slot),
    );
    [this.#runs, this.#children] = [runs, isLong ? children : []];
    this.#inspectSoon();
    for (const run of runs) {
      if (run.count !== run.formerCount)
        run.slot.style.containIntrinsicBlockSize = `auto ${(run.formerCount = run.count) * CHILD_REM}rem`;
    }
  }

  #divide(children: readonly HTMLElement[]): Run[] {
    const full = Math.min(
      RUN_CHILDREN,
      RUN_ELEMENTS / (1 + children[children.length >> 1].querySelectorAll('*').length),
    );
    // The runs before the first change stay as they are.
    let [same, start, settled] = [0, 0, 0];
    while (same < children.length && children[same] === this.#children[same]) same++;
    while (start + (this.#runs[settled]?.count ?? Infinity) < same)
      start += this.#runs[settled++].count;
    const runs = this.#runs.slice(0, settled);
    const unused = new Map(this.#runs.slice(settled).map((run) => [run.name, run]));
    const {activeElement} = this.getRootNode() as Partial<ShadowRoot>;
    let run: Run | undefined;
    children.slice(start).forEach((child, index, rest) => {
      const {slot} = child;
      // A new child joins the one after it, so that rows put in front one by one fill a run.
      const wanted = slot || (rest[index + 1]?.slot ?? '');
      const former = wanted === run?.name ? undefined : unused.get(wanted);
      if (former || !run || run.count >= (wanted === run.name ? 2 * full : full)) {
        runs.push((run = former ?? this.#makeRun()));
        unused.delete(run.name);
        run.count = 0;
      }
      run.count++;
      if (slot === run.name) return;
      child.slot = run.name;
      // Chromium does not notice the focus arriving this way, and would skip the run and drop what is typed.
      if (activeElement && child.contains(activeElement))
        run.slot.style.contentVisibility = 'visible';
    });
    return runs;
  }

  /** Runs suit only a plain column. The page may have made it a grid, and a child with a style attribute has a weight. */
  #inspectSoon(): void {
    if (this.#isInspecting) return;
    this.#isInspecting = true;
    requestAnimationFrame(() => {
      this.#isInspecting = false;
      const {display, flexFlow, justifyContent, alignItems} = getComputedStyle(this);
      const isPlain = /^flex column( nowrap)? normal normal$/.test(
        `${display} ${flexFlow} ${justifyContent} ${alignItems}`,
      );
      if (display)
        this.toggleAttribute('data-flat', !isPlain || !!this.querySelector(':scope > [style]'));
    });
  }

  #makeRun(): Run {
    if (!this.#made) {
      this.shadowRoot!.adoptedStyleSheets.push(runStyles.styleSheet!);
      new ResizeObserver(() => this.#inspectSoon()).observe(this);
    }
    const name = `${++this.#made}`;
    return {
      name,
      slot: Object.assign(document.createElement('slot'), {name}),
      count: 0,
      formerCount: 0,
    };
  }
}
