import {html, nothing, render, type TemplateResult} from 'lit';
import type {JsonObject} from '../../util/json.js';

interface Attribution {
  readonly name: string;
  readonly iconUrl: string | undefined;
}

const HEX_COLOR = /^#[\da-f]{6}$/i;
const LONGEST_AGENT_NAME = 200;

/** The box around one surface: the agent's attribution, and the root's element. */
export class Frame {
  readonly element = document.createElement('div');
  /** Notices go after this. */
  readonly #end = this.element.appendChild(document.createComment(''));
  #root: Element | undefined;
  #attribution: Attribution = {name: '', iconUrl: undefined};

  constructor() {
    this.element.className = 'surface tokens';
    this.element.setAttribute('part', 'surface');
  }

  setRoot(root: Element | undefined): void {
    this.#root = root;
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
    const parts = this.#root ? [this.#renderAttribution(), this.#root] : [];
    render(parts, this.element, {renderBefore: this.#end});
  }

  #renderAttribution(): TemplateResult | typeof nothing {
    const {name, iconUrl} = this.#attribution;
    if (!name && !iconUrl) return nothing;
    const icon = iconUrl
      ? html`<img alt="" referrerpolicy="no-referrer" src=${iconUrl} @error=${this.#dropIcon} />`
      : nothing;
    return html`<div class="attribution" part="attribution">${icon}${name}</div>`;
  }

  readonly #dropIcon = (): void => {
    this.#attribution = {...this.#attribution, iconUrl: undefined};
    this.#render();
  };
}
