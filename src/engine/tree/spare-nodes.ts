import type {TreeNode} from './node.js';
import type {NodeFactory} from './row-group.js';

/**
 * The nodes that lost their parent in this flush. Another parent may take one in, so that wrapping
 * a form in a Card keeps its elements, and with them focus, scroll and local edits.
 */
export class SpareNodes<View> {
  readonly #factory: NodeFactory<View>;
  /** The spare nodes that are not inside another. */
  readonly #tops = new Set<TreeNode<View>>();
  /** By scope and then by id, each node that can be taken. */
  readonly #byScope = new Map<object, Map<string, TreeNode<View>>>();

  constructor(factory: NodeFactory<View>) {
    this.#factory = factory;
  }

  add(top: TreeNode<View>): void {
    const byId = this.#byScope.get(top.scope) ?? new Map<string, TreeNode<View>>();
    this.#byScope.set(top.scope, byId);
    this.#tops.add(top);
    top.visit((node) => {
      if (node.scope === top.scope && node.view) byId.set(node.id, node);
    });
  }

  take(id: string, parent: TreeNode<View>): TreeNode<View> | undefined {
    const node = this.#byScope.get(parent.scope)?.get(id);
    if (!node || !this.#detach(node)) return undefined;
    this.#factory.state.renderer.willMove(node);
    node.parent = parent;
    const descent = parent.depth + 1 - node.depth;
    node.visit((inner) => {
      inner.depth += descent;
    });
    return node;
  }

  removeRest(): void {
    if (!this.#byScope.size) return;
    for (const top of this.#tops) this.#factory.remove(top);
    this.#tops.clear();
    this.#byScope.clear();
  }

  /** Takes apart the spare nodes above it. Returns false if it is not spare any more. */
  #detach(node: TreeNode<View>): boolean {
    if (this.#tops.delete(node)) return true;
    const {parent} = node;
    if (node.isRemoved || !parent || !this.#detach(parent)) return false;
    for (const sibling of parent.groups.flatMap(({nodes}) => nodes)) {
      if (sibling !== node) this.#tops.add(sibling);
    }
    parent.groups = [];
    this.#factory.remove(parent);
    return true;
  }
}
