import type {Slice} from '../../util/scheduler.js';
import type {Route} from '../records/walk.js';
import type {Surface} from '../surface.js';
import type {TreeNode} from './node.js';
import {NodeUpdater} from './node-updater.js';
import type {Renderer} from './renderer.js';
import {RowGroup} from './row-group.js';
import {TreeState} from './tree-state.js';
import type {UrlResolver} from './url-resolver.js';

/**
 * A surface resolved into nodes, and kept in step with it. A change only schedules a flush, which
 * compares the surface with what it was at the last one. So a list of messages is painted once,
 * and a paused tree needs no queue.
 */
export class Tree<View> {
  readonly state: TreeState<View>;
  root: TreeNode<View> | undefined;
  readonly #nodes: NodeUpdater<View>;
  /** The revision of the records at the last flush. */
  #revision: number | undefined;
  #timeZone: string | undefined;
  #isFlushing = false;
  #isFlushScheduled = false;
  #isBacklogScheduled = false;
  #unsubscribe: (() => void) | undefined;

  constructor(surface: Surface, renderer: Renderer<View>, locale: string) {
    this.state = new TreeState(surface, renderer, locale);
    this.#nodes = new NodeUpdater(this.state);
    this.#timeZone = surface.timeZone;
  }

  get surface(): Surface {
    return this.state.surface;
  }

  get urls(): UrlResolver<View> {
    return this.#nodes.props.urls;
  }

  get isPaused(): boolean {
    return !this.#unsubscribe;
  }

  /** Some of it is still to be built, apart from the later rows of lists. */
  get isBuilding(): boolean {
    return this.state.backlog.nodes.size > 0 && !this.isPaused;
  }

  /** Follows `surface`, which may be a rebuilt one, until `pause` is called. */
  follow(surface: Surface, locale: string): void {
    const {state} = this;
    const isSameReader = locale === state.locale && surface.timeZone === this.#timeZone;
    if (surface !== state.surface || !isSameReader) {
      this.pause();
      state.surface = surface;
      state.locale = locale;
      this.#timeZone = surface.timeZone;
      this.#revision = undefined;
      this.root?.visit(state.changes.invalidate);
    }
    if (this.isPaused) {
      // An element may destroy itself while it is off the page, as those of @angular/elements do.
      for (const node of this.filter((each) => state.renderer.isLost(each))) this.rebuild(node);
      this.#unsubscribe = surface.subscribe(() => this.#scheduleFlush());
    }
    this.flush();
  }

  pause(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  /** The nodes that pass `test`, in reading order. */
  filter(test: (node: TreeNode<View>) => boolean): TreeNode<View>[] {
    return this.root?.filter(test) ?? [];
  }

  /** Brings the views up to date, and then makes `change` to the tree itself. */
  flush(change?: () => void): void {
    if (this.#isFlushing) return;
    const {changes, renderer} = this.state;
    const nodes = this.#nodes;
    this.#isFlushing = true;
    this.#isFlushScheduled = false;
    try {
      nodes.beginFlush();
      this.#followRecords();
      nodes.children.removeUnclaimed();
      changes.updateDirty((node) => nodes.update(node));
      change?.();
      nodes.children.removeUnclaimed();
      changes.arrangeAll();
    } finally {
      this.#isFlushing = false;
    }
    renderer.flushed();
    this.#scheduleBacklog();
  }

  /** Flushes if a change is waiting. A paused tree is not told of changes, so it always does. */
  catchUp(): void {
    if (this.#isFlushScheduled || this.isPaused) this.flush();
  }

  /** Flushes the person's own edit, which moves no row. */
  flushEdit(typingIn?: TreeNode<View>): void {
    this.state.isFlushingEdit = true;
    this.state.typingIn = typingIn;
    try {
      this.flush();
    } finally {
      this.state.isFlushingEdit = false;
      this.state.typingIn = undefined;
    }
  }

  /** Gives a node a new view, at the next flush. */
  rebuild(node: TreeNode<View>): void {
    // An update tries again to make the view of a node that has failed.
    node.placeholder = 'failed';
    this.state.changes.invalidate(node);
    this.#scheduleFlush();
  }

  /** Builds the rows `start` up to `end` of a list that keeps a window. */
  setRange(list: TreeNode<View>, start: number, end: number): void {
    this.flush(() => {
      if (list.isRemoved) return;
      for (const group of list.groups) {
        if (group instanceof RowGroup && group.windowedCount) group.setRange(start, end);
      }
      list.firstRow = start;
    });
  }

  /** The node at the end of a route, built now if it was not, and kept as the focused one is. */
  reach(route: Route, start?: TreeNode<View>): TreeNode<View> | undefined {
    let node: TreeNode<View> | undefined;
    this.flush(() => {
      node = start ?? this.root;
      for (const {edge, child} of route) {
        const group = node?.groups[edge];
        if (!group) break;
        node = group instanceof RowGroup ? group.require(child) : group.nodes[child];
      }
      this.state.focused = node;
    });
    return node ?? this.root;
  }

  /** Applies the policy to the URLs in its props again, because what is allowed has changed. */
  reviewUrls(): void {
    this.root?.visit((node) => {
      if (node.plan?.props.some(({shape}) => shape.hasUrls)) this.state.changes.invalidate(node);
    });
    this.#scheduleFlush();
  }

  /** Runs something that calls into a node's view. If that throws, only the node fails. */
  guard(node: TreeNode<View>, call: () => void): void {
    try {
      call();
    } catch (error) {
      this.fail(node, error);
    }
  }

  fail(node: TreeNode<View>, error: unknown): void {
    if (node.isRemoved || node.placeholder) return;
    if (this.#isFlushing) this.#nodes.fail(node, error);
    else this.flush(() => this.#nodes.fail(node, error));
  }

  /** Tells a node's view of a change to its state, such as being busy. */
  showState(node: TreeNode<View>): void {
    const hasView = node.view !== undefined && !node.placeholder && !node.isRemoved;
    if (hasView) this.guard(node, () => this.state.renderer.setState(node));
  }

  #followRecords(): void {
    const {surface, rootScope, changes} = this.state;
    const {records} = surface;
    const {rootId} = surface.settings;
    const hasNewRecords = this.#revision !== records.revision;
    this.#revision = records.revision;
    if (this.root?.id !== rootId) {
      if (this.root) this.#nodes.remove(this.root);
      this.root = rootId === undefined ? undefined : this.#nodes.add(rootId, rootScope, undefined);
      changes.rearrange(undefined);
    } else if (hasNewRecords) {
      this.root?.visit((node) => {
        if (node.isDirty || node.plan !== records.get(node.id)) this.#nodes.update(node);
      });
    }
  }

  #scheduleFlush(): void {
    if (this.#isFlushScheduled) return;
    this.#isFlushScheduled = true;
    queueMicrotask(() => {
      if (!this.isPaused) this.catchUp();
    });
  }

  #scheduleBacklog(): void {
    if (this.#isBacklogScheduled || this.state.backlog.isEmpty) return;
    this.#isBacklogScheduled = true;
    this.state.renderer.runLater((slice) => {
      this.#isBacklogScheduled = false;
      if (!this.isPaused) this.#workOnBacklog(slice);
      // The flush has scheduled whatever is left.
      return true;
    });
  }

  #workOnBacklog(slice: Slice): void {
    const {backlog, changes} = this.state;
    backlog.takeNodes().forEach(changes.invalidate);
    this.flush(() => backlog.continueLists(slice));
  }
}
