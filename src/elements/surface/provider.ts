import {ContextProvider, createContext} from '@lit/context';
import {css, type CSSResultGroup, html, type TemplateResult} from 'lit';
import type {SurfaceContext} from '../../../components/contract.js';
import {EngineElement} from './engine-element.js';
import {SurfaceRouter} from './router.js';

export const providerContext = createContext<A2uiProvider>('a2ui-provider');

/**
 * Shares one engine among the `<a2ui-surface>` elements inside it, so that the page decides where
 * each surface goes.
 *
 * @tag a2ui-provider
 * @slot - Any content, with surface elements in it.
 * @fires {A2uiActionEvent} a2ui-action - Bubbles up from its surfaces.
 * @fires {A2uiTextEvent} a2ui-text - Words from its transport, or prose in a stream.
 * @fires {A2uiErrorEvent} a2ui-error - A fault in its input or in one of its surfaces.
 * @fires {A2uiWarningEvent} a2ui-warning - Why one of its surfaces, or a part of one, is blank.
 */
export class A2uiProvider extends EngineElement {
  static override styles: CSSResultGroup = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  /**
   * Says something as the person, if it has a conversation to show that in.
   * @internal
   */
  readonly say?: SurfaceContext['say'];

  readonly #context = new ContextProvider(this, {context: providerContext, initialValue: this});
  #router: SurfaceRouter | undefined;

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }

  protected override updated(): void {
    const router = SurfaceRouter.of(this.core);
    if (router !== this.#router || !this.isConnected) this.#router?.owners.delete(this);
    this.#router = router;
    if (this.isConnected) router.owners.add(this);
    router.warnings.resume();
    // The surfaces read its properties, so they are told although the value is the same.
    this.#context.setValue(this, true);
  }

  /** @internal */
  protected contentSettled(): Promise<unknown> {
    const outlets = [...(this.#router?.outlets ?? [])];
    return Promise.all(outlets.map((outlet) => outlet.updateComplete));
  }
}
