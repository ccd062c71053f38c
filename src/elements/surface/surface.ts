import {ContextConsumer, ContextProvider} from '@lit/context';
import type {PropertyDeclarations, PropertyValues} from 'lit';
import {type SurfaceContext, surfaceContext} from '../../../components/contract.js';
import {arrange} from '../../util/dom/arrange.js';
import {frameLabel} from '../../../components/base/labels.js';
import {tokens} from '../../../components/styles/tokens.js';
import type {Engine} from '../../engine/engine.js';
import type {Agent} from '../../engine/origin.js';
import {frameStyles} from './frame.styles.js';
import {A2uiHost} from './host.js';
import {LangController, validLocale} from './locale.js';
import {mountOf} from '../mounting/mount.js';
import {watchPointerPresses} from '../mounting/pointer-press.js';
import {providerContext} from './provider.js';
import {Stage} from './stage.js';
import {framePart, SurfaceView} from '../mounting/surface-view.js';

/** With more than these, a surface is laid out only when it comes near the view. */
const MOST_SURFACES_LAID_OUT = 10;

/**
 * Shows A2UI surfaces: the one named by `surface-id`, or all that have no place of their own, in order of creation.
 *
 * @tag a2ui-surface
 * @slot fallback - Shown when there is nothing to show because messages were rejected.
 * @csspart surfaces - The stack of surfaces.
 * @csspart surface - The frame around one surface.
 * @csspart attribution - The agent's name and icon.
 * @csspart notice - Says that an action was not sent.
 * @csspart retry - The button in that notice.
 * @csspart fallback - The default content of the fallback slot.
 * @fires {A2uiActionEvent} a2ui-action - The person raised an action. Cancelling it keeps it from the transport.
 * @fires {A2uiTextEvent} a2ui-text - Words from the agent behind its transport.
 * @fires {A2uiErrorEvent} a2ui-error - A fault. It is logged to the console unless a listener cancels it.
 * @fires {A2uiMessageEvent} a2ui-message - A 1.0 function call or result for the agent, when no transport carries it.
 */
export class A2uiSurface extends A2uiHost {
  static override styles = [tokens, frameStyles];
  static override properties: PropertyDeclarations = {surfaceId: {attribute: 'surface-id'}};

  /** The one surface to show. */
  declare surfaceId: string | undefined;

  readonly #provider = new ContextConsumer(this, {context: providerContext, subscribe: true});
  readonly #context = new ContextProvider(this, {context: surfaceContext});
  readonly #lang = new LangController(this);
  #stage: Stage | undefined;
  /** By the lineage of their surfaces, in the order shown. */
  #views = new Map<object, SurfaceView>();
  #stack: HTMLElement | undefined;
  #fallback: HTMLElement | undefined;

  override connectedCallback(): void {
    // It may have been moved out of its provider.
    this.#provider.value = undefined;
    super.connectedCallback();
    watchPointerPresses(true);
    // Claimed now, so that another place does not build its surface first.
    if (this.inheritedEngine) this.#enter(Stage.of(this.currentEngine));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    watchPointerPresses(false);
    this.#enter(undefined);
    for (const view of this.#views.values()) view.tree.pause();
  }

  /** @internal */
  override get currentAgent(): Agent | undefined {
    return this.connection ?? this.#provider.value?.currentAgent;
  }

  protected override get inheritedEngine(): Engine | undefined {
    return this.#provider.value?.sharedEngine;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    if (!this.isConnected) return;
    const engine = this.currentEngine;
    const stage = Stage.of(engine);
    if (stage !== this.#stage || changed.has('surfaceId')) this.#enter(stage);
    const {locale, disabled} = this.#updateContext(engine);

    const shown = this.surfaceId
      ? [engine.surfaces.get(this.surfaceId) ?? []].flat()
      : [...engine.surfaces.values()].filter(({id}) => stage.shows(this, id));
    const former = this.#views;
    this.#views = new Map(
      shown.map((surface) => [
        surface.lineage,
        former.get(surface.lineage) ?? new SurfaceView(surface, this, locale, this.#onRootChange),
      ]),
    );
    for (const [lineage, view] of former) if (!this.#views.has(lineage)) view.tree.pause();
    const frames = (views: Map<object, SurfaceView>): Element[] =>
      [...views.values()].map(({frame}) => frame);
    arrange(
      (this.#stack ??= this.renderRoot.appendChild(framePart('div', 'surfaces'))),
      frames(former),
      frames(this.#views),
    );
    this.#stack.toggleAttribute('data-long', shown.length > MOST_SURFACES_LAID_OUT);
    for (const surface of shown)
      this.#views.get(surface.lineage)!.follow(surface, locale, disabled);
    this.#updateFallback();
  }

  protected async contentSettled(): Promise<void> {
    await Promise.all([...this.#views.values()].map((view) => view.settled()));
  }

  #enter(stage: Stage | undefined): void {
    this.#stage?.setPlace(this, false);
    this.#stage = stage;
    stage?.setPlace(this, true);
  }

  readonly #onRootChange = (): void => void (this.#fallback && this.#updateFallback());

  #updateFallback(): void {
    const surfaces = [...this.#views.values()].map(({tree}) => tree.surface);
    const hasFailed = surfaces.length
      ? surfaces.some(({wasRejected, root}) => wasRejected && !root)
      : [...this.currentEngine.failedIds].some((id) => !id || this.#stage?.shows(this, id));
    this.#fallback?.remove();
    this.#fallback = undefined;
    if (!hasFailed) return;
    this.#fallback = Object.assign(document.createElement('slot'), {
      name: 'fallback',
      className: 'tokens',
    });
    this.#fallback.append(
      framePart('p', 'fallback', frameLabel(this.#context.value.locale, 'notDisplayed')),
    );
    this.renderRoot.append(this.#fallback);
  }

  #updateContext(engine: Engine): SurfaceContext {
    const provider = this.#provider.value;
    const locale = validLocale(engine.locale ?? this.#lang.value);
    const disabled = this.disabled || Boolean(provider?.disabled);
    const upload = this.upload ?? provider?.upload;
    const current = this.#context.value as SurfaceContext | undefined;
    if (current?.locale !== locale || current.disabled !== disabled || current.upload !== upload) {
      this.#context.setValue({locale, disabled, upload, resolveUrl: this.#resolveUrl});
    }
    return this.#context.value;
  }

  readonly #resolveUrl: SurfaceContext['resolveUrl'] = (url, kind, asking) => {
    let element: Element | null | undefined = asking;
    while (element && !mountOf(element))
      element = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
    const mount = element && mountOf(element);
    return mount && !mount.node.isRemoved
      ? mount.tree.props.resolveUrl(mount.node, url, kind)
      : undefined;
  };
}
