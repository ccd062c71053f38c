import {equal, type Value} from '../../util/json.js';
import type {Slice} from '../../util/scheduler.js';
import {Rows} from '../data/rows.js';
import {NONE} from '../records/plan.js';
import type {UnfinishedList} from './backlog.js';
import type {Group, LiveRowScope, LiveScope, TreeNode} from './node.js';
import {rowFinder} from './row-finder.js';
import {RowPicker, type RowTemplate} from './row-picker.js';
import {RowPositions} from './row-positions.js';
import {FIRST_ROWS, type RowMove, RowWindow} from './row-window.js';
import type {TreeState} from './tree-state.js';

/** Makes and removes nodes, each with all that is below it. */
export interface NodeFactory<View> {
  readonly state: TreeState<View>;
  /** How many nodes it has ever made. */
  readonly createdCount: number;
  add<OwnScope extends LiveScope<View>>(
    id: string,
    scope: OwnScope,
    parent: TreeNode<View>,
  ): TreeNode<View, OwnScope>;
  remove(node: TreeNode<View>): void;
}

type RowNode<View> = TreeNode<View, LiveRowScope<View>>;

/** A screenful is at least `FIRST_ROWS` rows, and more while they have fewer nodes than this. */
const FIRST_NODES = 200;

/** The rows of one template. They keep their nodes while the data around them changes. */
export class RowGroup<View> implements Group<View>, UnfinishedList {
  readonly template: RowTemplate;
  /** The rows that are built, in order. */
  nodes: RowNode<View>[] = [];
  readonly #factory: NodeFactory<View>;
  readonly #parent: TreeNode<View>;
  readonly #picker: RowPicker<View>;
  #rows: Rows;
  #window: RowWindow | undefined;

  constructor(factory: NodeFactory<View>, parent: TreeNode<View>, template: RowTemplate) {
    this.#factory = factory;
    this.#parent = parent;
    this.template = template;
    this.#picker = new RowPicker(factory.state, parent, template);
    this.#rows = new Rows(undefined, template.path, parent.scope);
  }

  get slot(): string {
    return this.template.slot;
  }

  /** Which rows show may depend on paths that its parent's plan does not list. */
  get isVolatile(): boolean {
    return this.#picker.isVolatile;
  }

  /** The number of rows, if only a window of them is built. */
  get windowedCount(): number | undefined {
    return this.#window?.positions.count;
  }

  get windowStart(): number | undefined {
    return this.#window?.start;
  }

  /** The row that is built outside the window because it has the focus. */
  get focusedOutsideWindow(): RowNode<View> | undefined {
    if (!this.#window) return undefined;
    return this.nodes.find((node) => this.#hasFocus(node) && this.#isOutsideWindow(node));
  }

  /** How many rows show before the one at `index`. */
  positionOf(index: number): number {
    return (this.#window?.positions ?? new RowPositions(this.#rows)).positionOf(index);
  }

  isAway(node: RowNode<View>): boolean {
    return this.#isOutsideWindow(node) && !this.#hasFocus(node);
  }

  /** Brings the rows in step with the data. */
  update(): void {
    const rows = this.#picker.pick(this.#rows);
    if (rows === this.#rows) return;
    const moves = this.#followItems(rows);
    this.#rows = rows;
    if (this.template.isLazy) this.#renewWindow(moves);
    this.#fillScreen();
  }

  buildMore(slice: Slice): void {
    const isShown = !this.#parent.isRemoved && this.#parent.groups.includes(this);
    if (isShown) this.#fill((builtRows) => builtRows === 0 || !slice.isOver);
  }

  setRange(start: number, end: number): void {
    this.#window?.setRange(start, end);
    this.#rearrange();
    this.#fillScreen();
  }

  /** The row at `index`, built now if it was not. One that is filtered out shows first. */
  require(index: number): TreeNode<View> {
    if (this.#rows.rankOf(index) < 0) {
      this.#rows = this.#rows.inOrder([index, ...this.#rows.indexes()]);
      if (this.template.isLazy) this.#renewWindow([]);
    }
    const rank = this.#rows.rankOf(index);
    const position = this.nodes.findIndex((node) => this.#rankOf(node) >= rank);
    if (this.nodes[position]?.scope.index === index) return this.nodes[position];
    const node = this.#build(index);
    this.nodes.splice(position < 0 ? this.nodes.length : position, 0, node);
    this.#rearrange();
    return node;
  }

  #rearrange(): void {
    this.#factory.state.changes.rearrange(this.#parent);
  }

  #rankOf({scope}: RowNode<View>): number {
    return this.#rows.rankOf(scope.index);
  }

  #isOutsideWindow({scope}: RowNode<View>): boolean {
    return this.#window?.includes(scope.index) === false;
  }

  #hasFocus(node: RowNode<View>): boolean {
    return node.contains(this.#factory.state.focused);
  }

  /** Moves each built row to where its item now is, and removes those whose item is gone. */
  #followItems(rows: Rows): RowMove[] {
    const mayHaveMoved = this.nodes.length > 0 && rows.source !== this.#rows.source;
    const findRow = mayHaveMoved ? rowFinder(this.#rows, rows, this.#factory.state) : undefined;
    const kept: RowNode<View>[] = [];
    let hasMoved = !equal(rows.order, this.#rows.order);
    const moves: RowMove[] = [];
    for (const node of this.nodes) {
      const {scope} = node;
      const index = findRow ? findRow(node) : scope.index;
      const item = rows.itemAt(index);
      if (item === undefined || rows.rankOf(index) < 0) {
        this.#factory.remove(node);
        continue;
      }
      kept.push(node);
      if (this.#window) moves.push({from: scope.index, to: index});
      if (index === scope.index && item === scope.item) continue;
      if (index !== scope.index) hasMoved = true;
      this.#wakeReaders(scope, item, index);
      if (index !== scope.index) scope.key = rows.keyAt(index);
      scope.item = item;
      scope.index = index;
    }
    if (hasMoved) kept.sort((a, b) => rows.rankOf(a.scope.index) - rows.rankOf(b.scope.index));
    if (hasMoved || kept.length < this.nodes.length) this.#rearrange();
    this.nodes = kept;
    return moves;
  }

  #renewWindow(moves: readonly RowMove[]): void {
    const former = this.#window;
    const window = RowWindow.over(this.#rows);
    this.#window = window;
    if (former) window?.follow(former, moves);
    const isSame =
      window?.start === former?.start && this.windowedCount === former?.positions.count;
    // A row that is kept outside the window may now be inside it, or further from it.
    if (!isSame) this.#rearrange();
  }

  #wakeReaders(scope: LiveRowScope<View>, item: Value, index: number): void {
    const {invalidate} = this.#factory.state.changes;
    if (index === scope.index) {
      if (item !== scope.item) scope.readers?.forEach(invalidate);
      return;
    }
    // An item that has moved is another object, even if nothing in it has changed.
    const hasChanged = !equal(item, scope.item);
    for (const reader of scope.readers ?? NONE) {
      if (hasChanged || reader.plan?.readsRowIndex) invalidate(reader);
    }
  }

  #fillScreen(): void {
    const factory = this.#factory;
    const lastNode = factory.createdCount + FIRST_NODES;
    this.#fill((builtRows) => builtRows < FIRST_ROWS || factory.createdCount < lastNode);
  }

  /** Builds the missing rows. A lazy list without a window stops once `hasTime` says so. */
  #fill(hasTime: (builtRows: number) => boolean): void {
    if (this.#window) {
      this.#fillIndexes(this.#window.indexes, () => true);
    } else if (this.nodes.length !== (this.#rows.order ?? this.#rows).length) {
      this.#fillIndexes(this.#rows.indexes(), this.template.isLazy ? hasTime : () => true);
    }
  }

  /** Has the rows at `indexes` built, and lets go of the others. */
  #fillIndexes(indexes: readonly number[], hasTime: (builtRows: number) => boolean): void {
    const former = this.nodes;
    const first = this.#rows.rankOf(indexes.at(0) ?? 0);
    const last = this.#rows.rankOf(indexes.at(-1) ?? -1);
    const inside = former.filter(
      (node) => this.#rankOf(node) >= first && this.#rankOf(node) <= last,
    );
    const nodes = this.#keepIfInUse(former.filter((node) => this.#rankOf(node) < first));
    let nextInside = 0;
    let builtRows = 0;
    let isOutOfTime = false;
    for (const index of indexes) {
      if (inside[nextInside]?.scope.index === index) {
        nodes.push(inside[nextInside]);
        nextInside++;
      } else if (!isOutOfTime) {
        isOutOfTime = !hasTime(builtRows);
        if (isOutOfTime) continue;
        nodes.push(this.#build(index));
        builtRows++;
      }
    }
    this.nodes = nodes.concat(
      this.#keepIfInUse(former.filter((node) => this.#rankOf(node) > last)),
    );
    if (isOutOfTime) this.#factory.state.backlog.lists.add(this);
    if (builtRows > 0 || this.nodes.length < former.length) this.#rearrange();
  }

  /** Of the rows outside the window, only those with the focus or with unsaved input stay. */
  #keepIfInUse(outside: RowNode<View>[]): RowNode<View>[] {
    const kept: RowNode<View>[] = [];
    for (const node of outside) {
      if (node.holdsInput || this.#hasFocus(node)) kept.push(node);
      else this.#factory.remove(node);
    }
    return kept;
  }

  #build(index: number): RowNode<View> {
    const {item, outer, template, key} = this.#rows.scopeAt(index);
    const scope: LiveRowScope<View> = {item, outer, template, key, index, readers: undefined};
    return this.#factory.add(this.template.id, scope, this.#parent);
  }
}
