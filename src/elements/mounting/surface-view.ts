import type {SurfaceContext} from '../../../components/contract.js';
import type {Surface} from '../../engine/surface.js';
import type {Renderer} from '../../engine/tree/renderer.js';
import {RowGroup} from '../../engine/tree/row-group.js';
import {Tree} from '../../engine/tree/tree.js';
import {type HeldUrl, REFUSED} from '../../engine/url-policy.js';
import {openDetailsAround} from '../../util/dom/flat-tree.js';
import type {JsonObject, Value} from '../../util/json.js';
import {type Job, runLater} from '../../util/scheduler.js';
import {fireOpen} from '../events.js';
import {ElementUpdates} from './element-updates.js';
import {SurfaceEventListener} from './event-listener.js';
import {FocusKeeper} from './focus-keeper.js';
import {Frame} from './frame.js';
import {HeldUrls} from './held-urls.js';
import {Mount, mountAround, type MountedNode} from './mount.js';
import {focusOnceItCan, isInsideOutlet} from './page/late-focus.js';
import {Outlet} from './page/outlet.js';
import {pageStyles} from './page/page.styles.js';
import {rowStyles} from './rows.styles.js';
import {ShadowRoots} from './shadow-roots.js';
import type {UrlGate, UrlHolder} from './url-gate.js';

interface SurfaceViewOptions {
  /** The surface element, in whose shadow root the frame goes. */
  readonly host: HTMLElement;
  readonly context: SurfaceContext;
  readonly gate: UrlGate;
  onRootChange(surface: Surface): void;
}

export const resolveUrl: SurfaceContext['resolveUrl'] = (text, kind, element, options) => {
  const mount = mountAround(element);
  const view = mount?.tree.state.renderer;
  if (!mount || mount.node.isRemoved || !(view instanceof SurfaceView)) return undefined;
  return view.heldUrls.resolve(mount, element, {text, kind, onWaiting: options?.onWaiting});
};

/** How many rows of its template show before a node. Undefined if it is not a row. */
function positionAsRow(node: MountedNode): number | undefined {
  const {index} = node.scope;
  const group = node.parent?.groups.find(({nodes}) => nodes.includes(node));
  return group instanceof RowGroup && index !== undefined ? group.positionOf(index) : undefined;
}

/** Draws one surface: its frame, and an element for each node of its tree. */
export class SurfaceView implements Renderer<Mount>, UrlHolder {
  readonly frame = new Frame();
  readonly tree: Tree<Mount>;
  readonly heldUrls: HeldUrls;
  readonly #options: SurfaceViewOptions;
  readonly #listener: SurfaceEventListener;
  readonly #focus: FocusKeeper;
  readonly #updates = new ElementUpdates();
  readonly #roots: ShadowRoots;
  #isDisabled = false;
  #theme: JsonObject | undefined;

  constructor(surface: Surface, options: SurfaceViewOptions) {
    this.#options = options;
    this.#roots = new ShadowRoots(options.host, this.frame.element);
    this.tree = new Tree(surface, this, options.context.locale);
    this.heldUrls = new HeldUrls(this.tree, {
      gate: options.gate,
      frame: this.frame.element,
      open: (address) => this.open(address),
      willChange: (mount) => this.#updates.note(mount),
    });
    this.#focus = new FocusKeeper(() => this.settled());
    this.#listener = new SurfaceEventListener(this.tree, {
      host: options.host,
      frame: this.frame.element,
      isDisabled: () => this.#isDisabled,
    });
  }

  get site(): UrlGate {
    return this.#options.gate;
  }

  findHeldMedia(): HeldUrl[] {
    return [...this.tree.urls.findHeldMedia(), ...this.heldUrls.media];
  }

  reviewUrls(): void {
    // The theme holds the icon's URL.
    this.#theme = undefined;
    this.heldUrls.markAllOutdated();
    this.tree.reviewUrls();
  }

  follow(surface: Surface, {locale, disabled}: SurfaceContext): void {
    const {tree} = this;
    if (disabled !== this.#isDisabled) {
      this.#isDisabled = disabled;
      tree.root?.visit((node) => tree.showState(node));
    }
    tree.follow(surface, locale);
  }

  /** Resolves once its elements show what they were given. */
  async settled(): Promise<void> {
    const {tree} = this;
    do {
      if (!tree.isPaused) tree.catchUp();
      this.#updates.watch();
      await (tree.isBuilding ? runLater(() => true) : this.#updates.whenIdle());
    } while (!this.#updates.isIdle || tree.isBuilding);
  }

  create(node: MountedNode): Mount {
    const mount = new Mount(node, this.tree);
    const {undefinedTag, sharedSheet} = mount.type;
    if (sharedSheet) this.#roots.adopt(sharedSheet);
    if (mount.box instanceof Outlet) this.#roots.adopt(pageStyles.styleSheet!);
    // Properties set before an upgrade would hide the element's accessors, so it is made again.
    if (undefinedTag) {
      void customElements.whenDefined(undefinedTag).then(() => this.tree.rebuild(node));
    }
    this.#updates.note(mount);
    return mount;
  }

  set(node: MountedNode, name: string, value: Value): void {
    if (node.view) this.heldUrls.noteProp(node.view, name, value);
    this.#changing(node)?.set(name, value);
    // A component may declare these as props, and they then add to the surface's own state.
    if (name === 'disabled' || name === 'busy') this.setState(node);
  }

  setState(node: MountedNode): void {
    this.#changing(node)?.setState(this.#isDisabled);
  }

  arrange({view}: MountedNode): void {
    if (!view) return;
    this.#focus.willArrange(view);
    if (view.box instanceof Outlet) this.#updates.note(view);
    view.arrange(this.#enter);
  }

  arrangeRoot(): void {
    this.#roots.adopt(rowStyles.styleSheet!);
    this.frame.setRoot(this.tree.root?.view?.box);
    this.#options.onRootChange(this.tree.surface);
  }

  willMove({view}: MountedNode): void {
    if (!view) return;
    this.#focus.willMove(view);
    view.leaveParent();
  }

  flushed(): void {
    this.#focus.flushed();
    this.#followTheme();
    this.heldUrls.flushed();
    this.#listener.flushed();
    this.#updates.watch();
  }

  isLost({view}: MountedNode): boolean {
    return view !== undefined && !view.type.isBuiltIn && !view.box.parentNode;
  }

  keepsWindow({view}: MountedNode): boolean {
    return view !== undefined && 'rowCount' in Object.getPrototypeOf(view.element);
  }

  markdownProperty({view}: MountedNode): string | undefined {
    return view?.type.markdownProperty;
  }

  hasOwnFault({view}: MountedNode): boolean {
    return view?.element.hasOwnFault === true;
  }

  showOwnFault(node: MountedNode): void {
    this.tree.guard(node, () => this.#changing(node)?.element.showOwnFault?.());
  }

  reveal(input: MountedNode, source: MountedNode): void {
    for (let outer = source.parent; outer && !outer.contains(input); outer = outer.parent) {
      const element = outer.view?.element;
      this.tree.guard(outer, () => element?.dismiss?.());
    }
    this.#openWayTo(input);
    void this.#focusWhenShown(input);
  }

  hold(node: MountedNode, name: string, urls: readonly HeldUrl[]): void {
    const mount = this.#changing(node);
    if (mount) this.heldUrls.setInProp(mount, name, urls);
  }

  askToOpen(link: HeldUrl, {view}: MountedNode): void {
    this.heldUrls.ask(link, view?.element);
  }

  open(url: string): void {
    if (fireOpen(this.#options.host, url)) window.open(url, '_blank', 'noopener,noreferrer');
  }

  runLater(job: Job): void {
    const finishLists = (): void => this.#finishLists();
    addEventListener('beforeprint', finishLists);
    void runLater(job).then(() => removeEventListener('beforeprint', finishLists));
  }

  /** Paper cannot wait for the rows that were left for later. */
  #finishLists(): void {
    const {tree} = this;
    if (!tree.isPaused) tree.flush(() => tree.state.backlog.finishLists());
  }

  #followTheme(): void {
    const {theme} = this.tree.surface.settings;
    if (theme === this.#theme) return;
    this.#theme = theme;
    const text = theme?.iconUrl;
    const hasIcon = typeof text === 'string';
    const icon = hasIcon
      ? this.tree.urls.judge(undefined, {text, kind: 'media'}, 'agent')
      : REFUSED;
    this.frame.setTheme(theme ?? {}, icon);
    this.heldUrls.setIcon(icon.held);
  }

  /** The mount of a node whose element is about to be given something. */
  #changing({view}: MountedNode): Mount | undefined {
    if (view) this.#updates.note(view);
    return view;
  }

  /** A framework shows a child when it is ready to, which may be long after the flush. */
  readonly #enter = (root: ShadowRoot, child: MountedNode): (() => void) => {
    this.#roots.add(root);
    this.#listener.listenIn(root);
    child.visit((node) => this.#changing(node));
    queueMicrotask(() => this.#updates.watch());
    return () => this.#roots.delete(root);
  };

  /** Asks each element above a node, outermost first, to show the slot that leads to it. */
  #openWayTo(node: MountedNode): void {
    const {parent} = node;
    if (!parent) return;
    this.#openWayTo(parent);
    const row = positionAsRow(node);
    const mount = this.#changing(parent);
    this.tree.guard(parent, () => mount?.element.reveal?.(mount.slotOf(node), row));
  }

  async #focusWhenShown(node: MountedNode): Promise<void> {
    await this.settled();
    if (node.view) openDetailsAround(node.view.box);
    if (node.view && isInsideOutlet(node)) await focusOnceItCan(node.view);
    else node.view?.element.focus({preventScroll: true});
    node.view?.box.scrollIntoView({block: 'nearest', inline: 'nearest'});
  }
}
