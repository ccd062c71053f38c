import type {Slice} from '../../util/scheduler.js';
import type {TreeNode} from './node.js';

/** A list whose first screen is shown. */
export interface UnfinishedList {
  /** Builds at least one more row, and returns to the backlog if that was not the last. */
  buildMore(slice: Slice): void;
}

export const ENDLESS: Slice = {isOver: false, charge: () => {}};

/** What a tree has left for later tasks, so that the page keeps answering while it is built. */
export class Backlog<View> {
  /** Nodes whose record has arrived, and that have no view yet. */
  readonly nodes = new Set<TreeNode<View>>();
  readonly lists = new Set<UnfinishedList>();

  get isEmpty(): boolean {
    return this.nodes.size === 0 && this.lists.size === 0;
  }

  takeNodes(): TreeNode<View>[] {
    const nodes = [...this.nodes];
    this.nodes.clear();
    return nodes;
  }

  finishLists(): void {
    this.continueLists(ENDLESS);
  }

  continueLists(slice: Slice): void {
    for (const list of this.lists) {
      this.lists.delete(list);
      list.buildMore(slice);
      if (slice.isOver) return;
    }
  }
}
