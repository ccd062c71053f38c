import {equal, isObject, keysOf, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import {keepsPositions, matchRows, UNMATCHED} from '../data/match-rows.js';
import {NONE} from '../records/plan.js';
import {itemsOf, keyFinder, MOST_ROWS_BUILT, MOST_ROWS_IN_WINDOW} from '../records/rows.js';
import type {Group, TreeNode} from './node.js';
import type {Tree} from './tree.js';

/** A screenful: at least this many rows, and more while they are small. */
const FIRST_ROWS = 32;
const FIRST_NODES = 200;

/** The rows of one template. They keep their nodes while the data around them changes. */
export class RowGroup<View> implements Group<View> {
  /** The rows that are built, in order. */
  nodes: TreeNode<View>[] = [];
  #source: Value;
  #items: readonly Value[] = NONE;
  /** The first row of its window. */
  start = 0;
  #length = FIRST_ROWS;

  constructor(
    readonly tree: Tree<View>,
    readonly parent: TreeNode<View>,
    readonly slot: string,
    readonly id: string,
    readonly template: Path,
    /** Its element can keep a window of rows, and may get them in several tasks. */
    readonly isLazy: boolean,
  ) {}

  /** The number of rows, if only a window of them is built. */
  get windowedCount(): number | undefined {
    return this.isLazy && this.#items.length > MOST_ROWS_BUILT ? this.#items.length : undefined;
  }

  isAway(node: TreeNode<View>): boolean {
    if (!node.holdsInput || !this.windowedCount || node.contains(this.tree.focused)) return false;
    return node.scope.index! < this.start || node.scope.index! >= this.start + this.#length;
  }

  update(source: Value): void {
    if (source === this.#source) return;
    const items = itemsOf(source);
    const targetOf = this.#matcher(source, items);
    const keyAt = keyFinder(source);
    const kept: TreeNode<View>[] = [];
    const {hasIndex} = this.tree.surface.syntax;
    let hasMoved = false;
    let shift: number | undefined;
    for (const node of this.nodes) {
      const {scope} = node;
      const index = targetOf ? targetOf(scope.index!, scope.key!) : scope.index!;
      const item = items[index];
      if (item === undefined) {
        this.tree.remove(node);
        continue;
      }
      kept.push(node);
      const isMoved = index !== scope.index;
      hasMoved ||= isMoved;
      if (scope.index! >= this.start) shift ??= index - scope.index!;
      scope.index = index;
      if (targetOf) scope.key = keyAt(index);
      // A row that has only moved shows the same, unless it shows its index.
      if (isMoved ? hasIndex || !equal(item, scope.item) : item !== scope.item)
        scope.readers?.forEach(this.tree.invalidate);
      scope.item = item;
    }
    // A window goes with its rows, unless it is at the top, where new rows should show.
    if (this.start) this.start = Math.max(0, this.start + (shift ?? 0));
    if (hasMoved) kept.sort((a, b) => a.scope.index! - b.scope.index!);
    if (
      hasMoved ||
      kept.length < this.nodes.length ||
      (this.windowedCount && items.length !== this.#items.length)
    )
      this.tree.rearrange(this.parent);
    [this.nodes, this.#source, this.#items] = [kept, source, items];
    this.#fill(FIRST_ROWS, FIRST_NODES);
  }

  /** Builds some more of the rows that are missing. */
  continue(nodes: number): void {
    this.#fill(1, nodes);
  }

  setRange(start: number, end: number): void {
    this.start = Math.max(0, Math.floor(start) || 0);
    this.#length = Math.max(0, Math.min(Math.ceil(end - start) || 0, MOST_ROWS_IN_WINDOW));
    this.tree.rearrange(this.parent);
    this.#fill(FIRST_ROWS, FIRST_NODES);
  }

  /** The row at `index`, built now if it was not. */
  require(index: number): TreeNode<View> {
    const next = this.nodes.findIndex(({scope}) => scope.index! >= index);
    if (this.nodes[next]?.scope.index === index) return this.nodes[next];
    const node = this.#build(index, keyFinder(this.#source));
    this.nodes.splice(next < 0 ? this.nodes.length : next, 0, node);
    this.tree.rearrange(this.parent);
    return node;
  }

  /** Gives the new index of an old row. Undefined if each is where it was. */
  #matcher(
    source: Value,
    items: readonly Value[],
  ): ((index: number, key: string) => number) | undefined {
    if (!this.nodes.length) return undefined;
    if (isObject(source) || isObject(this.#source)) {
      const indices = new Map(
        isObject(source) ? keysOf(source).map((key, index) => [key, index]) : [],
      );
      return (_, key) => indices.get(key) ?? UNMATCHED;
    }
    // Typing changes a row's content, perhaps even its id, but never its place.
    if (
      (this.tree.isTyping && items.length === this.#items.length) ||
      keepsPositions(this.#items, items)
    )
      return undefined;
    const targets = matchRows(this.#items, items, () => true);
    return (index) => targets[index];
  }

  #fill(leastRows: number, leastNodes: number): void {
    const {tree, nodes} = this;
    const count = this.#items.length;
    const isWindowed = this.windowedCount !== undefined;
    if (!isWindowed && nodes.length === count) return;
    const start = (this.start = isWindowed ? Math.min(this.start, count - this.#length) : 0);
    const end = isWindowed ? start + this.#length : count;
    const keyAt = keyFinder(this.#source);
    const lastNode = tree.created + leastNodes;
    const next: TreeNode<View>[] = [];
    let [cursor, built] = [0, 0];
    const leaveUpTo = (index: number): void => {
      for (; cursor < nodes.length && nodes[cursor].scope.index! < index; cursor++) {
        if (nodes[cursor].holdsInput || nodes[cursor].contains(tree.focused))
          next.push(nodes[cursor]);
        else tree.remove(nodes[cursor]);
      }
    };

    leaveUpTo(start);
    for (let index = start; index < end; index++) {
      if (nodes[cursor]?.scope.index === index) {
        next.push(nodes[cursor++]);
      } else if (this.#items[index] === undefined) {
        continue;
      } else if (!this.isLazy || isWindowed || built < leastRows || tree.created < lastNode) {
        next.push(this.#build(index, keyAt));
        built++;
      } else {
        tree.backlog.lists.add(this);
      }
    }
    leaveUpTo(count);
    if (built || next.length < nodes.length) tree.rearrange(this.parent);
    this.nodes = next;
  }

  #build(index: number, keyAt: (index: number) => string): TreeNode<View> {
    const {parent, template} = this;
    return this.tree.add(
      this.id,
      {
        item: this.#items[index],
        outer: parent.scope,
        template,
        key: keyAt(index),
        index,
        readers: undefined,
      },
      parent,
    );
  }
}
