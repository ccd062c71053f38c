import {asCarried, type Carried} from '../records/checks.js';
import type {TreeNode} from '../tree/node.js';

/** The values that are on their way, such as uploads. */
export class PendingValues<View> {
  readonly #inputs = new Map<Promise<unknown>, TreeNode<View>>();

  add(input: TreeNode<View>, until: Promise<unknown>): void {
    const forget = (): boolean => this.#inputs.delete(until);
    this.#inputs.set(until, input);
    input.markInput();
    Promise.resolve(until).then(forget, forget);
  }

  has(input: TreeNode<View>): boolean {
    return [...this.#inputs.values()].includes(input);
  }

  /** One that the action must wait for. */
  find(carried: Carried): {input: TreeNode<View>; until: Promise<unknown>} | undefined {
    for (const [until, input] of this.#inputs) {
      const {plan, scope, isRemoved} = input;
      if (!isRemoved && plan && asCarried(plan, scope, carried)) return {input, until};
    }
    return undefined;
  }
}
