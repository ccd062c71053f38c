import {equal, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Slice} from '../../util/scheduler.js';
import {MOST_ROWS_BUILT, MOST_ROWS_IN_WINDOW, Rows} from '../data/rows.js';
import {valueIn} from '../data/scope.js';
import {NONE} from '../records/plan.js';
import type {UnfinishedList} from './backlog.js';
import type {Group, LiveRowScope, LiveScope, TreeNode} from './node.js';
import {rowFinder} from './row-finder.js';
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

export interface RowTemplate {
  readonly slot: string;
  /** The record that each row shows. */
  readonly id: string;
  readonly path: Path;
  /** Its parent can keep a window of rows, and may get them in several tasks. */
  readonly isLazy: boolean;
}

type RowNode<View> = TreeNode<View, LiveRowScope<View>>;

/** A screenful: at least this many rows, and more while they are small. */
const FIRST_ROWS = 32;
const FIRST_NODES = 200;

/** The rows of one template. They keep their nodes while the data around them changes. */
export class RowGroup<View> implements Group<View>, UnfinishedList {
  readonly template: RowTemplate;
  /** The rows that are built, in order. */
  nodes: RowNode<View>[] = [];
  windowStart = 0;
  readonly #factory: NodeFactory<View>;
  readonly #parent: TreeNode<View>;
  #rows: Rows;
  #windowLength = FIRST_ROWS;

  constructor(factory: NodeFactory<View>, parent: TreeNode<View>, template: RowTemplate) {
    this.#factory = factory;
    this.#parent = parent;
    this.template = template;
    this.#rows = new Rows(undefined, template.path, parent.scope);
  }

  get slot(): string {
    return this.template.slot;
  }

  /** The number of rows, if only a window of them is built. */
  get windowedCount(): number | undefined {
    const {length} = this.#rows;
    return this.template.isLazy && length > MOST_ROWS_BUILT ? length : undefined;
  }

  isAway(node: RowNode<View>): boolean {
    if (!node.holdsInput || !this.windowedCount || this.#hasFocus(node)) return false;
    const offset = node.scope.index - this.windowStart;
    return offset < 0 || offset >= this.#windowLength;
  }

  /** Brings the rows in step with the data. */
  update(): void {
    const {path} = this.template;
    const {scope} = this.#parent;
    const source = valueIn(this.#factory.state.rootScope.item, scope, path);
    if (source === this.#rows.source) return;
    const rows = new Rows(source, path, scope);
    if (this.windowedCount && rows.length !== this.#rows.length) this.#rearrange();
    this.#followItems(rows);
    this.#rows = rows;
    this.#fillScreen();
  }

  buildMore(slice: Slice): void {
    const isShown = !this.#parent.isRemoved && this.#parent.groups.includes(this);
    if (isShown) this.#fill((builtRows) => builtRows === 0 || !slice.isOver);
  }

  setRange(start: number, end: number): void {
    // The numbers come from an element, so they may be anything.
    this.windowStart = Math.max(0, Math.floor(start) || 0);
    this.#windowLength = Math.max(0, Math.min(Math.ceil(end - start) || 0, MOST_ROWS_IN_WINDOW));
    this.#rearrange();
    this.#fillScreen();
  }

  /** The row at `index`, built now if it was not. */
  require(index: number): TreeNode<View> {
    const position = this.nodes.findIndex(({scope}) => scope.index >= index);
    if (this.nodes[position]?.scope.index === index) return this.nodes[position];
    const node = this.#build(index);
    this.nodes.splice(position < 0 ? this.nodes.length : position, 0, node);
    this.#rearrange();
    return node;
  }

  #rearrange(): void {
    this.#factory.state.changes.rearrange(this.#parent);
  }

  #hasFocus(node: RowNode<View>): boolean {
    return node.contains(this.#factory.state.focused);
  }

  /** Moves each built row to where its item now is, and removes those whose item is gone. */
  #followItems(rows: Rows): void {
    const findRow = this.nodes.length
      ? rowFinder(this.#rows, rows, this.#factory.state)
      : undefined;
    const kept: RowNode<View>[] = [];
    let hasMoved = false;
    let windowShift: number | undefined;
    for (const node of this.nodes) {
      const {scope} = node;
      const index = findRow ? findRow(node) : scope.index;
      const item = rows.itemAt(index);
      if (item === undefined) {
        this.#factory.remove(node);
        continue;
      }
      kept.push(node);
      if (index !== scope.index) hasMoved = true;
      if (scope.index >= this.windowStart) windowShift ??= index - scope.index;
      this.#wakeReaders(scope, item, index);
      if (index !== scope.index) scope.key = rows.keyAt(index);
      scope.item = item;
      scope.index = index;
    }
    // A window goes with its rows, unless it is at the top, where new rows should show.
    if (this.windowStart > 0) this.windowStart = Math.max(0, this.windowStart + (windowShift ?? 0));
    if (hasMoved) kept.sort((a, b) => a.scope.index - b.scope.index);
    if (hasMoved || kept.length < this.nodes.length) this.#rearrange();
    this.nodes = kept;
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
    const count = this.#rows.length;
    if (this.windowedCount) {
      this.windowStart = Math.min(this.windowStart, count - this.#windowLength);
      this.#fillRange(this.windowStart, this.windowStart + this.#windowLength, () => true);
    } else if (this.nodes.length !== count) {
      this.windowStart = 0;
      this.#fillRange(0, count, this.template.isLazy ? hasTime : () => true);
    }
  }

  #fillRange(start: number, end: number, hasTime: (builtRows: number) => boolean): void {
    const former = this.nodes;
    const inside = former.filter(({scope}) => scope.index >= start && scope.index < end);
    const nodes = this.#keepIfInUse(former.filter(({scope}) => scope.index < start));
    let nextInside = 0;
    let builtRows = 0;
    let isOutOfTime = false;
    for (let index = start; index < end; index++) {
      if (inside[nextInside]?.scope.index === index) {
        nodes.push(inside[nextInside]);
        nextInside++;
      } else if (!isOutOfTime && this.#rows.itemAt(index) !== undefined) {
        isOutOfTime = !hasTime(builtRows);
        if (isOutOfTime) continue;
        nodes.push(this.#build(index));
        builtRows++;
      }
    }
    this.nodes = nodes.concat(this.#keepIfInUse(former.filter(({scope}) => scope.index >= end)));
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
