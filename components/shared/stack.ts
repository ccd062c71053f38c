import {css} from 'lit';
import {arrange} from './arrange.js';
import {FlexBox} from './box.js';
import {skippedOutOfView} from './flex.styles.js';

/** More children than this are a long stack. */
const LONG = 24;
/** A run is filled with about this many elements, in at most so many children. Insertions may double that. */
const RUN_ELEMENTS = 48;
const RUN_CHILDREN = 12;
/** The room that stands for a child until its run has been laid out. */
const CHILD_REM = 4;

// A line of text is drawn close to the one before it, and the padding keeps it inside its run, which clips.
// Some arrangements need every child in one box.
const runStyles = css`
  [name] {
    ${skippedOutOfView}
    display: flex;
    flex-direction: column;
    align-items: inherit;
    align-self: stretch;
    gap: inherit;
  }

  [name] + [name] {
    margin-top: calc(var(--_space) * -1);
    padding-top: var(--_space);
  }

  :host(:is([data-justify], [data-direction], [data-list-style])) [name] {
    display: contents;
  }
`;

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
  #made = 0;

  protected get isWhole(): boolean {
    return true;
  }

  willArrange(children: readonly HTMLElement[]): void {
    const isLong = children.length > LONG && this.isWhole;
    if (!isLong && !this.#runs.length) return;
    if (!isLong) for (const child of children) if (Number(child.slot)) child.removeAttribute('slot');
    const runs = isLong ? this.#divide(children) : [];
    arrange(this.shadowRoot!, this.#runs.map(({slot}) => slot), runs.map(({slot}) => slot));
    this.#runs = runs;
    for (const run of runs) {
      if (run.count !== run.formerCount) run.slot.style.containIntrinsicBlockSize = `auto ${(run.formerCount = run.count) * CHILD_REM}rem`;
    }
  }

  #divide(children: readonly HTMLElement[]): Run[] {
    const full = Math.min(RUN_CHILDREN, RUN_ELEMENTS / (1 + children[children.length >> 1].querySelectorAll('*').length));
    const unused = new Map(this.#runs.map((run) => [run.name, run]));
    const runs: Run[] = [];
    let run: Run | undefined;
    children.forEach((child, index) => {
      const {slot} = child;
      // A new child joins the one after it, so that rows put in front one by one fill a run.
      const wanted = slot || (children[index + 1]?.slot ?? '');
      const former = wanted === run?.name ? undefined : unused.get(wanted);
      if (former || !run || run.count >= (wanted === run.name ? 2 * full : full)) {
        runs.push(run = former ?? this.#makeRun());
        unused.delete(run.name);
        run.count = 0;
      }
      run.count++;
      if (slot === run.name) return;
      child.slot = run.name;
      // A child with a weight needs its run to grow.
      if (child.hasAttribute('style')) run.slot.style.flexGrow = child.style.flexGrow;
    });
    return runs;
  }

  #makeRun(): Run {
    if (!this.#made) this.shadowRoot!.adoptedStyleSheets.push(runStyles.styleSheet!);
    const name = `${++this.#made}`;
    return {name, slot: Object.assign(document.createElement('slot'), {name}), count: 0, formerCount: 0};
  }
}
