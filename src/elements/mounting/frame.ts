import {html, nothing, render, type TemplateResult} from 'lit';
import {retryLabel} from '../../../components/base/labels.js';
import type {JsonObject} from '../../util/json.js';

interface Attribution {
  readonly name: string;
  readonly iconUrl: string | undefined;
}

export interface RetryNotice {
  readonly locale: string;
  onRetry(): void;
}

const HEX_COLOR = /^#[\da-f]{6}$/i;
const LONGEST_AGENT_NAME = 200;

/** The box around one surface: the agent's attribution, the root's element, and a notice. */
export class Frame {
  readonly element = document.createElement('div');
  #root: Element | undefined;
  #attribution: Attribution = {name: '', iconUrl: undefined};
  #notice: RetryNotice | undefined;

  constructor() {
    this.element.className = 'surface tokens';
    this.element.setAttribute('part', 'surface');
  }

  setRoot(root: Element | undefined): void {
    this.#root = root;
    this.#render();
  }

  setNotice(notice: RetryNotice | undefined): void {
    this.#notice = notice;
    this.#render();
  }

  /** A catalog without a theme schema lets anything through, so each value is checked here. */
  setTheme(theme: JsonObject, resolveUrl: (url: string) => string | undefined): void {
    const {primaryColor, agentDisplayName, iconUrl} = theme;
    const isColor = typeof primaryColor === 'string' && HEX_COLOR.test(primaryColor);
    this.element.style.setProperty('--_agent-primary', isColor ? primaryColor : '');
    this.#attribution = {
      name:
        typeof agentDisplayName === 'string' ? agentDisplayName.slice(0, LONGEST_AGENT_NAME) : '',
      iconUrl: typeof iconUrl === 'string' ? resolveUrl(iconUrl) : undefined,
    };
    this.#render();
  }

  #render(): void {
    // Without a root it stays empty, and so takes no room.
    const parts = this.#root ? [this.#renderAttribution(), this.#root, this.#renderNotice()] : [];
    render(parts, this.element);
  }

  #renderAttribution(): TemplateResult | typeof nothing {
    const {name, iconUrl} = this.#attribution;
    if (!name && !iconUrl) return nothing;
    const icon = iconUrl
      ? html`<img alt="" referrerpolicy="no-referrer" src=${iconUrl} @error=${this.#dropIcon} />`
      : nothing;
    return html`<div class="attribution" part="attribution">${icon}${name}</div>`;
  }

  #renderNotice(): TemplateResult | typeof nothing {
    if (!this.#notice) return nothing;
    const {locale, onRetry} = this.#notice;
    return html`
      <div class="notice" part="notice" role="alert">
        ${retryLabel(locale, 'notSent')}
        <button class="retry" part="retry" @click=${onRetry}>${retryLabel(locale, 'retry')}</button>
      </div>
    `;
  }

  readonly #dropIcon = (): void => {
    this.#attribution = {...this.#attribution, iconUrl: undefined};
    this.#render();
  };
}
