import {ContextProvider} from '@lit/context';
import type {ReactiveElement} from 'lit';
import {type SurfaceContext, surfaceContext} from '../../../components/contract.js';
import type {EngineCore} from '../../engine/core.js';
import {applyUrlPolicy} from '../../engine/url-policy.js';

interface ContextHost extends ReactiveElement {
  readonly core: EngineCore;
}

/** The agent's words are Text elements outside any surface. This offers them what a surface would. */
export class TextContext {
  readonly #host: ContextHost;
  readonly #provider: ContextProvider<typeof surfaceContext>;

  constructor(host: ContextHost) {
    this.#host = host;
    this.#provider = new ContextProvider(host, {context: surfaceContext});
  }

  /** Is called before each render. */
  update(locale: string): void {
    if (this.#provider.value?.locale === locale) return;
    this.#provider.setValue({locale, disabled: false, resolveUrl: this.#resolveUrl});
  }

  readonly #resolveUrl: SurfaceContext['resolveUrl'] = (text, kind) => {
    const request = {text, base: document.baseURI, kind, surfaceId: '', isTyped: false};
    try {
      return applyUrlPolicy(this.#host.core.settings.urlPolicy, request);
    } catch {
      return undefined;
    }
  };
}
