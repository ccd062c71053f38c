import type {TreeNode} from './node.js';
import type {Renderer} from './renderer.js';

/** The nodes that the next flush, or the rest of this one, has to see to. */
export class PendingChanges<View> {
  readonly #renderer: Renderer<View>;
  readonly #dirty: TreeNode<View>[] = [];
  readonly #toArrange: TreeNode<View>[] = [];
  #hasNewRoot = false;

  constructor(renderer: Renderer<View>) {
    this.#renderer = renderer;
  }

  /** Has the node's props computed again. */
  readonly invalidate = (node: TreeNode<View>): void => {
    if (!node.isDirty) this.#dirty.push(node);
    node.isDirty = true;
  };

  /** Has the children of `parent` put in place again, or without one the root. */
  rearrange(parent: TreeNode<View> | undefined): void {
    if (!parent) {
      this.#hasNewRoot = true;
    } else if (!parent.needsArranging) {
      parent.needsArranging = true;
      this.#toArrange.push(parent);
    }
  }

  /** Parents come first, since they may remove or move what is below them. */
  updateDirty(update: (node: TreeNode<View>) => void): void {
    this.#dirty.sort((a, b) => a.depth - b.depth);
    // The list grows during the loop, as rows get new items.
    for (const node of this.#dirty) {
      if (node.isDirty && !node.isRemoved) update(node);
    }
    this.#dirty.length = 0;
  }

  arrange(node: TreeNode<View>): void {
    if (!node.needsArranging || node.isRemoved) return;
    node.needsArranging = false;
    this.#renderer.arrange(node);
  }

  arrangeAll(): void {
    const parents = this.#toArrange.splice(0);
    if (this.#hasNewRoot) {
      this.#hasNewRoot = false;
      this.#renderer.arrangeRoot();
    }
    for (const parent of parents) this.arrange(parent);
  }
}
