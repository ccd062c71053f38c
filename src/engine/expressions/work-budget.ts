import {type Limits, overLimit} from '../../protocol/limits.js';

const CHARACTERS_PER_STEP = 8;
const STEPS_PER_MILLISECOND = 25_000;

/** Counts steps of work against the limit, so that no surface can keep the page busy. */
export class WorkBudget {
  readonly #limits: Limits;
  #stepsLeft: number;

  /** `factor` multiplies the limit, for work that is rare and may be large. */
  constructor(limits: Limits, factor = 1) {
    this.#limits = limits;
    this.#stepsLeft = limits.work * factor;
  }

  /** Throws once the budget is used up. */
  spend(steps: number): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft >= 0) return;
    throw overLimit(this.#limits, 'work', 'The surface takes too many steps to compute');
  }

  spendOnText(text: string): void {
    this.spend(text.length / CHARACTERS_PER_STEP);
  }

  /** Counts work that is done already. If it was too much, the next `spend` throws. */
  chargeTime(milliseconds: number): void {
    this.#stepsLeft -= milliseconds * STEPS_PER_MILLISECOND;
  }
}
