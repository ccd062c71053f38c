import type {ComponentElement} from '../../../components/contract.js';
import {arrange} from '../../util/dom/arrange.js';
import {retryLabel} from '../../../components/base/labels.js';
import {NONE} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import type {Renderer} from '../../engine/tree/node.js';
import {RowGroup} from '../../engine/tree/row-group.js';
import {Tree} from '../../engine/tree/tree.js';
import type {JsonObject, Value} from '../../util/json.js';
import type {A2uiAction} from '../../protocol/messages.js';
import {defer} from '../defer.js';
import {fireAction} from '../events.js';
import {FrameEvents} from './frame-events.js';
import {Mount, type MountedNode} from './mount.js';

/** An element of the frame, named the same for our styles and for the page's `::part()`. */
export function framePart<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = name;
  element.setAttribute('part', name);
  element.append(...children);
  return element;
}

/** Draws one surface: its frame, and an element for each node of its tree. */
export class SurfaceView implements Renderer<Mount> {
  readonly frame = framePart('div', 'surface');
  readonly tree: Tree<Mount>;
  readonly defer = defer;
  readonly #host: HTMLElement;
  readonly #onRootChange: () => void;
  #locale: string;
  #isDisabled = false;
  #theme: JsonObject | undefined;
  #attribution: Element | undefined;
  #notice: Element | undefined;
  #movedFocus: HTMLElement | null = null;
  #children: readonly Element[] = NONE;
  /** The elements that were given something since the last flush, and may take a while to show it. */
  readonly #touched: Mount[] = [];
  readonly #sheets = new Set<CSSStyleSheet>();
  readonly #updates = new Set<Promise<unknown>>();

  constructor(surface: Surface, host: HTMLElement, locale: string, onRootChange: () => void) {
    this.#host = host;
    this.#onRootChange = onRootChange;
    this.#locale = locale;
    this.frame.classList.add('tokens');
    this.tree = new Tree(surface, this, locale);
    new FrameEvents(this.frame, this.tree, () => this.#isDisabled);
  }

  get baseUrl(): string {
    return document.baseURI;
  }

  follow(surface: Surface, locale: string, isDisabled: boolean): void {
    const {tree} = this;
    const wasDisabled = this.#isDisabled;
    [this.#locale, this.#isDisabled] = [locale, isDisabled];
    if (isDisabled !== wasDisabled)
      tree.root?.visit((node) => void (node.view && tree.guard(node, () => this.setState(node))));
    tree.follow(surface, locale);
  }

  /** Resolves once its elements show what they were given. */
  async settled(): Promise<void> {
    do {
      this.tree.flushIfScheduled();
      this.#awaitTouched();
      await Promise.all(this.tree.isBuilding ? [new Promise<void>(defer)] : this.#updates);
    } while (this.#updates.size || this.tree.isBuilding);
  }

  create(node: MountedNode): Mount {
    const mount = new Mount(node, this.tree);
    const {undefinedTag: tag, sharedSheet} = mount.type;
    if (sharedSheet && !this.#sheets.has(sharedSheet)) this.#adopt(sharedSheet);
    // Properties set before an upgrade would hide the element's own accessors, so it is made again then.
    if (tag) void customElements.whenDefined(tag).then(() => this.tree.rebuild(node));
    return this.#touch(mount);
  }

  set(node: MountedNode, name: string, value: Value): void {
    this.#touch(node.view!).set(name, value);
    if (name === 'disabled' || name === 'busy') this.setState(node);
  }

  setState(node: MountedNode): void {
    this.#touch(node.view!).setState(this.#isDisabled);
  }

  arrange(node: MountedNode | undefined): void {
    if (node) return node.view?.arrange();
    this.#arrangeFrame();
    this.#onRootChange();
  }

  willMove({view}: MountedNode): void {
    let active = view!.element.contains((this.frame.getRootNode() as ShadowRoot).activeElement)
      ? document.activeElement
      : null;
    while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
    this.#movedFocus ??= active as HTMLElement | null;
    view!.leaveParent();
  }

  flushed(): void {
    this.#movedFocus?.focus({preventScroll: true});
    this.#movedFocus = null;
    const {theme} = this.tree.surface.settings;
    if (theme !== this.#theme) this.#applyTheme((this.#theme = theme));
    this.#awaitTouched();
  }

  isLost({view}: MountedNode): boolean {
    return !view!.type.isBuiltIn && !view!.element.parentNode;
  }

  hasOwnFault({view}: MountedNode): boolean {
    return view?.element.hasOwnFault === true;
  }

  reveal(field: MountedNode, source: MountedNode): void {
    for (let outer = source.parent; outer && !outer.contains(field); outer = outer.parent) {
      const {element} = outer.view!;
      this.tree.guard(outer, () => element.dismiss?.());
    }
    const trail: MountedNode[] = [];
    for (let node = field; node.parent; node = node.parent) trail.unshift(node);
    for (const node of trail) {
      const parent = node.parent!;
      const group = parent.groups.find(({nodes}) => nodes.includes(node));
      const {element} = this.#touch(parent.view!);
      this.tree.guard(parent, () =>
        element.reveal?.(
          node.view?.element.slot ?? '',
          group instanceof RowGroup ? node.scope.index : undefined,
        ),
      );
    }
    void this.settled().then(() => {
      const element: ComponentElement | undefined = field.view?.element;
      element?.focus({preventScroll: true});
      element?.scrollIntoView({block: 'nearest', inline: 'nearest'});
    });
  }

  raise(action: A2uiAction): boolean {
    return fireAction(this.#host, action);
  }

  offerRetry(retry?: () => void): void {
    this.#notice = undefined;
    if (retry) {
      const button = framePart('button', 'retry', retryLabel(this.#locale, 'retry'));
      button.addEventListener('click', () => void (this.#isDisabled || retry()));
      this.#notice = framePart('div', 'notice', retryLabel(this.#locale, 'notSent'), button);
      this.#notice.role = 'alert';
    }
    this.#arrangeFrame();
  }

  open(url: string): void {
    window.open(url, '_blank', 'noopener,noreferrer');
  }

  #adopt(sheet: CSSStyleSheet): void {
    const {adoptedStyleSheets} = this.#host.shadowRoot!;
    this.#sheets.add(sheet);
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  }

  #touch(mount: Mount): Mount {
    if (!mount.isAwaited) this.#touched.push(mount);
    mount.isAwaited = true;
    return mount;
  }

  #awaitTouched(): void {
    for (const mount of this.#touched.splice(0)) {
      const {element, node} = mount;
      const update = element.updateComplete;
      mount.isAwaited = false;
      // A Lit element that is not connected never finishes its first update.
      if (!update || !element.isConnected) continue;
      const done = (): void => void this.#updates.delete(watched);
      const watched: Promise<void> = Promise.resolve(update).then(done, (error: unknown) => {
        done();
        if (node.view?.element === element) this.tree.fail(node, error);
      });
      this.#updates.add(watched);
    }
  }

  #arrangeFrame(): void {
    const root = this.tree.root?.view?.element;
    const wanted = root
      ? [this.#attribution, root, this.#notice].filter((element) => element !== undefined)
      : NONE;
    arrange(this.frame, this.#children, wanted);
    this.#children = wanted;
  }

  #applyTheme({primaryColor, agentDisplayName, iconUrl}: JsonObject = {}): void {
    // A catalog without a theme schema lets anything through, and a custom property could hold a `url()`.
    this.frame.style.setProperty(
      '--_agent-primary',
      typeof primaryColor === 'string' && /^#[\da-f]{6}$/i.test(primaryColor) ? primaryColor : '',
    );
    const address =
      typeof iconUrl === 'string' && this.tree.props.resolveUrl(undefined, iconUrl, 'media');
    const icon = address
      ? [
          Object.assign(document.createElement('img'), {
            alt: '',
            referrerPolicy: 'no-referrer',
            src: address,
          }),
        ]
      : [];
    icon[0]?.addEventListener('error', () => icon[0].remove());
    const name =
      typeof agentDisplayName === 'string' && agentDisplayName
        ? [agentDisplayName.slice(0, 200)]
        : [];
    this.#attribution =
      icon.length || name.length ? framePart('div', 'attribution', ...icon, ...name) : undefined;
    this.#arrangeFrame();
  }
}
