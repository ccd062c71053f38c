import type {Value} from '../../util/json.js';
import {NONE} from '../records/plan.js';
import type {TreeNode} from './node.js';
import {Watchers} from './watchers.js';

/**
 * Which nodes read which data. A node that reads its row's item is noted on the row's scope, since
 * the row may move. `RowGroup` wakes those.
 */
export class Dependencies<View> {
  readonly #watchers = new Watchers<TreeNode<View>>();
  /** Nodes that may read any path. */
  readonly #volatile = new Set<TreeNode<View>>();

  watch(node: TreeNode<View>): void {
    const {scope} = node;
    for (const {absolute, keys} of node.plan?.reads ?? NONE) {
      if (absolute || !scope.outer) {
        this.#watchers.add(keys, node);
      } else {
        scope.readers ??= new Set();
        scope.readers.add(node);
      }
    }
  }

  unwatch(node: TreeNode<View>): void {
    const {scope} = node;
    for (const {absolute, keys} of node.plan?.reads ?? NONE) {
      if (absolute || !scope.outer) this.#watchers.delete(keys, node);
      else scope.readers?.delete(node);
    }
    this.setVolatile(node, false);
  }

  setVolatile(node: TreeNode<View>, isVolatile: boolean): void {
    if (isVolatile) this.#volatile.add(node);
    else if (this.#volatile.size) this.#volatile.delete(node);
  }

  /** Wakes each node that may show something else in `after` than in `before`. */
  compare(before: Value, after: Value, wake: (node: TreeNode<View>) => void): void {
    this.#watchers.compare(before, after, wake);
    this.#volatile.forEach(wake);
  }
}
