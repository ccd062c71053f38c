import {ContextConsumer, ContextProvider} from '@lit/context';
import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {frameLabel} from '../../../components/base/labels.js';
import {type SurfaceContext, surfaceContext} from '../../../components/contract.js';
import {tokens} from '../../../components/styles/tokens.js';
import type {Agent} from '../../engine/channel.js';
import type {Engine} from '../../engine/engine.js';
import {NO_SURFACE} from '../../engine/fallbacks.js';
import type {Surface} from '../../engine/surface.js';
import {arrange} from '../../util/dom/arrange.js';
import {LangController} from '../locale.js';
import {DoubleClickController} from '../mounting/double-click.js';
import {inspect, type Inspection} from '../mounting/inspect.js';
import {mountAround} from '../mounting/mount.js';
import {PointerPressController} from '../mounting/pointer-press.js';
import {noticeStyles} from '../mounting/send-notices.styles.js';
import {resolveUrl, SurfaceView} from '../mounting/surface-view.js';
import {urlNoticeStyles} from '../mounting/url-notices.styles.js';
import {EngineElement} from './engine-element.js';
import {FrameSizer} from './frame-sizer.js';
import {providerContext} from './provider.js';
import {SurfaceRouter} from './router.js';
import {surfaceStyles} from './surface.styles.js';

/** With more than these, a surface is laid out only when it comes near the view. */
const MOST_SURFACES_LAID_OUT = 10;

/**
 * Shows A2UI surfaces: the one named by `surface-id`, or all that have no place of their own, in
 * order of creation.
 *
 * @tag a2ui-surface
 * @slot fallback - Shown when there is nothing to show because messages were rejected.
 * @csspart surfaces - The stack of surfaces.
 * @csspart surface - The frame around one surface.
 * @csspart attribution - The agent's name and icon.
 * @csspart notice - Says what became of an action, or asks about media or a link.
 * @csspart retry - The button that sends an action again.
 * @csspart proceed - The button that loads media, or opens a link.
 * @csspart decline - The button that leaves a link unopened.
 * @csspart fallback - The default content of the fallback slot.
 * @fires {A2uiActionEvent} a2ui-action - The person raised an action. Cancelling it keeps it from
 * the transport, and `waitUntil(promise)` shows how a request of your own goes.
 * @fires {A2uiTextEvent} a2ui-text - Words from its transport, or prose in a stream.
 * @fires {A2uiErrorEvent} a2ui-error - A fault. It is logged to the console unless a listener
 * cancels it.
 * @fires {A2uiWarningEvent} a2ui-warning - Why the surface, or a part of it, is blank. It is
 *   logged to the console unless a listener cancels it.
 * @fires {A2uiMessageEvent} a2ui-message - A 1.0 function call or result for the agent, when no
 * transport carries it.
 * @fires {A2uiOpenEvent} a2ui-open - `openUrl`, or a link that asked first, is about to open
 * `detail.url`. Cancel it to open that yourself.
 */
export class A2uiSurface extends EngineElement {
  static override styles = [tokens, surfaceStyles, noticeStyles, urlNoticeStyles];
  static override properties: PropertyDeclarations = {surfaceId: {attribute: 'surface-id'}};

  /** The one surface to show. */
  declare surfaceId: string | undefined;

  readonly #provider = new ContextConsumer(this, {context: providerContext, subscribe: true});
  readonly #context = new ContextProvider(this, {context: surfaceContext});
  readonly #sizer = new FrameSizer();
  #router: SurfaceRouter | undefined;
  /** The `surfaceId` that the router knows it by. */
  #routedId: string | undefined;
  #shown: readonly Surface[] = [];
  #showsFallback = false;
  /** By the identity of their surfaces, in the order shown. */
  #views = new Map<object, SurfaceView>();

  constructor() {
    super();
    this.addController(new LangController(this));
    this.addController(new PointerPressController());
    this.addController(new DoubleClickController(this));
  }

  /** For tools: the record and the values behind the component that `element` is in. */
  inspect(element: Element): Inspection | undefined {
    const mount = mountAround(element);
    return mount && inspect(mount);
  }

  override connectedCallback(): void {
    // It may have been moved out of its provider.
    this.#provider.value = undefined;
    super.connectedCallback();
    // It claims its id now, so that another element does not build its surface first.
    if (this.inheritedEngine) this.#join(SurfaceRouter.of(this.core));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#join(undefined);
    this.urlGate.leave();
    for (const view of this.#views.values()) view.tree.pause();
  }

  /** @internal */
  override get currentAgent(): Agent | undefined {
    return this.connection ?? this.#provider.value?.currentAgent;
  }

  /** @internal */
  protected override get inheritedEngine(): Engine | undefined {
    return this.#provider.value?.currentEngine;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    if (!this.isConnected) return;
    const router = SurfaceRouter.of(this.core);
    this.#join(router);
    this.urlGate.join(this.#provider.value?.urlGate);
    this.#updateContext();
    this.#shown = this.#findSurfaces(router);
    this.#showsFallback = this.#hasFailed(router);
  }

  protected override render(): unknown {
    const isLong = this.#shown.length > MOST_SURFACES_LAID_OUT;
    // As a list, the two have no white space between them that a `pre-wrap` page would show.
    return [
      html`<div class="surfaces" part="surfaces" ?data-long=${isLong}></div>`,
      this.#showsFallback ? this.#renderFallback() : nothing,
    ];
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const former = this.#views;
    const views = new Map<object, SurfaceView>();
    const shown = this.#shown.map((surface) => {
      const view = former.get(surface.identity) ?? this.#createView(surface);
      views.set(surface.identity, view);
      return {surface, view};
    });
    this.#views = views;
    for (const [identity, view] of former) {
      if (views.has(identity)) continue;
      view.tree.pause();
      this.urlGate.holders.delete(view);
    }
    // Unlike a template's list, this never moves the frame that has the focus.
    const stack = this.renderRoot.querySelector('.surfaces');
    if (stack) arrange(stack, framesOf(former), framesOf(views));
    if (stack?.hasAttribute('data-long')) void this.#sizer.sizeFramesIn(stack);
    for (const {surface, view} of shown) view.follow(surface, this.#context.value);
  }

  /** @internal */
  protected async contentSettled(): Promise<void> {
    await Promise.all([...this.#views.values()].map((view) => view.settled()));
  }

  #renderFallback(): TemplateResult {
    const label = frameLabel(this.#context.value.locale, 'notDisplayed');
    const notice = html`<p class="fallback" part="fallback">${label}</p>`;
    return html`<slot name="fallback" class="tokens">${notice}</slot>`;
  }

  #createView(surface: Surface): SurfaceView {
    const onRootChange = (current: Surface): void => {
      if (this.#showsFallback || this.core.fallbacks.standsInFor(current)) this.requestUpdate();
    };
    const gate = this.urlGate;
    const context = this.#context.value;
    const view = new SurfaceView(surface, {host: this, context, gate, onRootChange});
    gate.holders.add(view);
    return view;
  }

  #join(router: SurfaceRouter | undefined): void {
    if (router === this.#router && this.surfaceId === this.#routedId) return;
    this.#router?.delete(this);
    this.#router = router;
    this.#routedId = this.surfaceId;
    router?.add(this);
  }

  #findSurfaces(router: SurfaceRouter): Surface[] {
    const {surfaces} = this.core;
    if (!this.surfaceId) return [...surfaces.values()].filter(({id}) => router.shows(this, id));
    const surface = surfaces.get(this.surfaceId);
    return surface ? [surface] : [];
  }

  #hasFailed(router: SurfaceRouter): boolean {
    const {fallbacks} = this.core;
    if (this.#shown.length) return this.#shown.some((surface) => fallbacks.standsInFor(surface));
    return [...fallbacks.absentIds].some((id) => id === NO_SURFACE || router.shows(this, id));
  }

  #updateContext(): void {
    const provider = this.#provider.value;
    const {locale} = this;
    const {timeZone} = this.core.settings;
    const disabled = this.disabled || provider?.disabled === true;
    const upload = this.upload ?? provider?.upload;
    const say = provider?.say;
    // It has no value before the first update.
    const current: SurfaceContext | undefined = this.#context.value;
    const isSame =
      current?.locale === locale &&
      current.timeZone === timeZone &&
      current.disabled === disabled &&
      current.upload === upload &&
      current.say === say;
    if (isSame) return;
    const {loadFrom} = this.urlGate;
    this.#context.setValue({locale, timeZone, disabled, upload, resolveUrl, loadFrom, say});
  }
}

function framesOf(views: ReadonlyMap<object, SurfaceView>): Element[] {
  return [...views.values()].map(({frame}) => frame.element);
}
