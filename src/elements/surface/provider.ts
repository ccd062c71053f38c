import {ContextProvider, createContext} from '@lit/context';
import {css, type CSSResultGroup, type PropertyValues} from 'lit';
import type {Engine} from '../../engine/engine.js';
import {A2uiHost} from './host.js';
import {Stage} from './stage.js';

export const providerContext = createContext<A2uiProvider>('a2ui-provider');

/**
 * Shares one engine among the `<a2ui-surface>` elements inside it, so that the page decides where each surface goes.
 *
 * @tag a2ui-provider
 * @slot - Any content, with surface elements in it.
 * @fires {A2uiActionEvent} a2ui-action - Bubbles up from its surfaces.
 * @fires {A2uiTextEvent} a2ui-text - Words from the agent behind its transport.
 * @fires {A2uiErrorEvent} a2ui-error - A fault in its input or in one of its surfaces.
 */
export class A2uiProvider extends A2uiHost {
  static override styles: CSSResultGroup = css`
    :host(:not([hidden])) {
      display: block;
    }
  `;

  readonly #context = new ContextProvider(this, {context: providerContext, initialValue: this});
  #stage: Stage | undefined;

  /** @internal */
  get sharedEngine(): Engine {
    return this.currentEngine;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(document.createElement('slot'));
    return root;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const stage = Stage.of(this.currentEngine);
    if (stage !== this.#stage) this.#stage?.owners.delete(this);
    this.#stage = stage;
    if (this.isConnected) stage.owners.add(this);
    else stage.owners.delete(this);
    this.#context.setValue(this, true);
  }

  protected contentSettled(): Promise<unknown> {
    return Promise.all([...(this.#stage?.places ?? [])].map((place) => place.updateComplete));
  }
}
