import {ContextProvider} from '@lit/context';
import type {ReactiveElement} from 'lit';
import type {A2uiText} from '../../../components/basic/text/text.js';
import {type SurfaceContext, surfaceContext, URLS_CHANGED} from '../../../components/contract.js';
import type {EngineCore} from '../../engine/core.js';
import {type FoundUrl, markdownPictures} from '../../engine/find-urls.js';
import {type HeldUrl, judgeUrl, REFUSED, type Verdict} from '../../engine/url-policy.js';
import {explainWaiting, type UrlGate, type UrlHolder} from '../mounting/url-gate.js';

interface ContextHost extends ReactiveElement {
  readonly core: EngineCore;
  readonly urlGate: UrlGate;
}

/** The agent's words are Text elements outside any surface. This offers them what a surface would. */
export class TextContext implements UrlHolder {
  readonly #host: ContextHost;
  readonly #provider: ContextProvider<typeof surfaceContext>;

  constructor(host: ContextHost) {
    this.#host = host;
    this.#provider = new ContextProvider(host, {context: surfaceContext});
    host.urlGate.holders.add(this);
  }

  /** Is called before each render. */
  update(locale: string): void {
    if (this.#provider.value?.locale === locale) return;
    const {loadFrom} = this.#host.urlGate;
    this.#provider.setValue({locale, disabled: false, resolveUrl: this.#resolveUrl, loadFrom});
  }

  findHeldMedia(): HeldUrl[] {
    const pictures = this.#texts.flatMap(({text}) => markdownPictures(text));
    return pictures.flatMap((picture) => this.#judge(picture).held ?? []);
  }

  reviewUrls(): void {
    for (const text of this.#texts) text.dispatchEvent(new Event(URLS_CHANGED));
  }

  get #texts(): A2uiText[] {
    return [...(this.#host.shadowRoot?.querySelectorAll<A2uiText>('a2ui-text') ?? [])];
  }

  /** These words are all the agent's, so only media ever waits. */
  readonly #resolveUrl: SurfaceContext['resolveUrl'] = (text, kind, _element, options) => {
    const {address, held} = this.#judge({text, kind});
    if (!held) return address;
    const {host} = held;
    explainWaiting(held);
    options?.onWaiting?.({host, proceed: () => this.#host.urlGate.loadFrom(host)});
    return undefined;
  };

  #judge(url: FoundUrl): Verdict {
    const {core, urlGate} = this.#host;
    try {
      return judgeUrl({...url, content: 'agent', surfaceId: ''}, core.settings, urlGate);
    } catch {
      return REFUSED;
    }
  }
}
