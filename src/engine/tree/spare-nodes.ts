import type {TreeNode} from './node.js';
import type {Tree} from './tree.js';

/**
 * The nodes that lost their parent in this flush. Another parent may take one in, so that wrapping a form in a Card keeps
 * its elements, and with them focus, scroll and local edits.
 */
export class SpareNodes<View> {
  readonly #tree: Tree<View>;
  readonly #tops = new Set<TreeNode<View>>();
  readonly #byScope = new Map<object, Map<string, TreeNode<View>>>();

  constructor(tree: Tree<View>) {
    this.#tree = tree;
  }

  add(top: TreeNode<View>): void {
    const byId = this.#byScope.get(top.scope) ?? new Map<string, TreeNode<View>>();
    this.#byScope.set(top.scope, byId);
    this.#tops.add(top);
    top.visit((node) => void (node.scope === top.scope && node.view && byId.set(node.id, node)));
  }

  take(id: string, parent: TreeNode<View>): TreeNode<View> | undefined {
    const node = this.#byScope.get(parent.scope)?.get(id);
    if (!node || !this.#detach(node)) return undefined;
    this.#tree.renderer.willMove(node);
    node.parent = parent;
    node.visit((inner) => void (inner.depth = inner.parent!.depth + 1));
    return node;
  }

  removeRest(): void {
    if (!this.#byScope.size) return;
    for (const top of this.#tops) this.#tree.remove(top);
    this.#tops.clear();
    this.#byScope.clear();
  }

  /** Takes apart the spare nodes above it. False if it is not spare any more. */
  #detach(node: TreeNode<View>): boolean {
    const {parent} = node;
    if (this.#tops.delete(node)) return true;
    if (node.isRemoved || !parent || !this.#detach(parent)) return false;
    for (const {nodes} of parent.groups)
      for (const child of nodes) if (child !== node) this.#tops.add(child);
    parent.groups = [];
    this.#tree.remove(parent);
    return true;
  }
}
