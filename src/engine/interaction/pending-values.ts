import type {Keys} from '../../util/pointer.js';
import {isBoundWithin} from '../records/checks.js';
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

  /** One that an action which carries `paths` must wait for. */
  find(paths: readonly Keys[]): {input: TreeNode<View>; until: Promise<unknown>} | undefined {
    for (const [until, input] of this.#inputs) {
      const {plan, scope, isRemoved} = input;
      if (!isRemoved && plan && isBoundWithin(plan, scope, paths)) return {input, until};
    }
    return undefined;
  }
}
