import type {TreeNode} from './node.js';
import {Pace} from './pace.js';
import type {RowGroup} from './row-group.js';
import type {Tree} from './tree.js';

/** What a tree has left for later tasks, so that the page keeps answering while something large is built. */
export class Backlog<View> {
  readonly nodes = new Set<TreeNode<View>>();
  /** Lists whose first screen is shown. */
  readonly lists = new Set<RowGroup<View>>();
  readonly #tree: Tree<View>;
  readonly #pace = new Pace();
  #isScheduled = false;

  constructor(tree: Tree<View>) {
    this.#tree = tree;
  }

  schedule(): void {
    if (this.#isScheduled) return;
    if (!this.nodes.size && !this.lists.size) return this.#pace.rest();
    this.#isScheduled = true;
    this.#tree.renderer.defer(() => this.#work());
  }

  #work(): void {
    const tree = this.#tree;
    this.#isScheduled = false;
    if (tree.isPaused) return this.#pace.rest();
    this.nodes.forEach(tree.invalidate);
    this.nodes.clear();
    tree.flush(() => {
      const before = tree.created;
      for (const rows of this.lists) {
        if (tree.created > before) break;
        this.lists.delete(rows);
        if (!rows.parent.isRemoved && rows.parent.groups.includes(rows))
          rows.continue(this.#pace.next());
      }
    });
  }
}
