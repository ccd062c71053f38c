import {MOST_ROWS_IN_WINDOW} from '../../engine/data/rows.js';
import type {Surface} from '../../engine/surface.js';
import {ENDLESS} from '../../engine/tree/backlog.js';
import type {Renderer} from '../../engine/tree/renderer.js';
import type {RowGroup} from '../../engine/tree/row-group.js';
import {Tree} from '../../engine/tree/tree.js';
import type {Site} from '../../engine/url-policy.js';
import type {View} from '../../markdown/view.js';
import type {Value} from '../../util/json.js';
import type {Job} from '../../util/scheduler.js';
import {Controls} from './controls.js';
import {type Hands, type HeadlessNode, NodeHost, type Pass, type Stage} from './node-host.js';

export interface HeadlessOptions {
  readonly locale: string;
  /** The data to show instead of the surface's own. */
  readonly data?: Value;
  onOpen?(url: string): void;
}

/** With no page, no origin is its own and no one has agreed to load anything. */
const NO_SITE: Site = {baseUrl: undefined, trusts: () => false, hasReleased: () => false};

/** Draws one surface's tree with readers, where a page has elements. */
export class HeadlessSurface implements Renderer<NodeHost>, Stage {
  readonly isHeadless = true;
  readonly site = NO_SITE;
  readonly data: Value;
  readonly tree: Tree<NodeHost>;
  hands: Hands | undefined;
  pass: Pass = {isOnPaper: false, maxRows: Infinity, controls: new Controls()};
  readonly #options: HeadlessOptions;
  readonly #jobs: Job[] = [];
  /** The nodes whose readers have yet to hear of new props. */
  readonly #changed = new Set<HeadlessNode>();

  constructor(surface: Surface, options: HeadlessOptions) {
    this.#options = options;
    this.data = options.data;
    this.tree = new Tree(surface, this, options.locale);
  }

  /** Shows all that `surface` has now. It may be one that has taken the place of the last. */
  follow(surface: Surface): void {
    this.tree.follow(surface, this.#options.locale);
    this.#settle();
  }

  read(pass: Pass): View[] {
    this.pass = pass;
    return this.tree.root?.view?.read() ?? [];
  }

  /** A long list builds its rows a window at a time, so each lasts only until the next is asked for. */
  *rowsOf(list: HeadlessNode, group: RowGroup<NodeHost>, most: number): Iterable<HeadlessNode> {
    if (!group.windowedCount) {
      yield* group.nodes.filter(({isHidden}) => !isHidden).slice(0, most);
      return;
    }
    const count = Math.min(group.windowedCount, most);
    for (let start = 0; start < count; start += MOST_ROWS_IN_WINDOW) {
      this.tree.setRange(list, start, Math.min(start + MOST_ROWS_IN_WINDOW, count));
      this.#settle();
      const focused = group.focusedOutsideWindow;
      yield* group.nodes.filter((row) => !group.isAway(row) && row !== focused);
    }
  }

  create(node: HeadlessNode): NodeHost {
    this.#changed.add(node);
    return new NodeHost(node, this);
  }

  set(node: HeadlessNode, name: string, value: Value): void {
    if (node.view) node.view.props[name] = value;
    this.#changed.add(node);
  }

  markdownProperty({view}: HeadlessNode): string | undefined {
    return view?.reading.markdownProperty;
  }

  hasOwnFault({view}: HeadlessNode): boolean {
    return view?.reading.ownFault?.() !== undefined;
  }

  showOwnFault({view}: HeadlessNode): void {
    if (view) view.showsOwnFault = true;
  }

  reveal(input: HeadlessNode, source: HeadlessNode): void {
    for (let outer = source.parent; outer && !outer.contains(input); outer = outer.parent) {
      outer.view?.reading.dismiss?.();
    }
    for (let inner = input; inner.parent; inner = inner.parent) {
      const child = inner;
      const {groups, view} = inner.parent;
      view?.reading.reveal?.(groups.find(({nodes}) => nodes.includes(child))?.slot ?? '');
    }
  }

  open(url: string): void {
    this.#options.onOpen?.(url);
  }

  runLater(job: Job): void {
    this.#jobs.push(job);
  }

  isLost(): boolean {
    return false;
  }

  keepsWindow(): boolean {
    return false;
  }

  // A reading takes state and children from the tree, and no one is there to release a URL.
  setState(): void {}
  arrange(): void {}
  arrangeRoot(): void {}
  willMove(): void {}
  flushed(): void {}
  hold(): void {}
  askToOpen(): void {}

  /** Builds what was left for later, and lets readers follow their props, which may change others. */
  #settle(): void {
    while (this.#jobs.length || this.#changed.size) {
      for (const job of this.#jobs.splice(0)) job(ENDLESS);
      const changed = [...this.#changed];
      this.#changed.clear();
      for (const {view, isRemoved} of changed) {
        if (!isRemoved) view?.reading.update?.();
      }
    }
  }
}
