import {html, nothing, render, type TemplateResult} from 'lit';
import type {Verdict} from '../../engine/url-policy.js';
import type {JsonObject} from '../../util/json.js';

interface Attribution {
  readonly name: string;
  readonly icon: Verdict;
}

const HEX_COLOR = /^#[\da-f]{6}$/i;
const LONGEST_AGENT_NAME = 200;

/** The box around one surface: the agent's attribution, and the root's element. */
export class Frame {
  readonly element = document.createElement('div');
  /** Notices go after this. */
  readonly #end = this.element.appendChild(document.createComment(''));
  #root: Element | undefined;
  #attribution: Attribution = {name: '', icon: {}};

  constructor() {
    this.element.className = 'surface tokens';
    this.element.setAttribute('part', 'surface');
  }

  setRoot(root: Element | undefined): void {
    this.#root = root;
    this.#render();
  }

  /** A catalog without a theme schema lets anything through, so each value is checked here. */
  setTheme(theme: JsonObject, icon: Verdict): void {
    const {primaryColor, agentDisplayName} = theme;
    const isColor = typeof primaryColor === 'string' && HEX_COLOR.test(primaryColor);
    this.element.style.setProperty('--_agent-primary', isColor ? primaryColor : '');
    this.#attribution = {
      name:
        typeof agentDisplayName === 'string' ? agentDisplayName.slice(0, LONGEST_AGENT_NAME) : '',
      icon,
    };
    this.#render();
  }

  #render(): void {
    // Without a root it stays empty, and so takes no room.
    const parts = this.#root ? [this.#renderAttribution(), this.#root] : [];
    render(parts, this.element, {renderBefore: this.#end});
  }

  #renderAttribution(): TemplateResult | typeof nothing {
    const {name} = this.#attribution;
    const icon = this.#renderIcon();
    if (!name && icon === nothing) return nothing;
    return html`<div class="attribution" part="attribution">${icon}${name}</div>`;
  }

  #renderIcon(): TemplateResult | typeof nothing {
    const {address, held} = this.#attribution.icon;
    if (held) return html`<span class="waiting-icon" title=${held.host}></span>`;
    if (!address) return nothing;
    return html`<img
      alt=""
      referrerpolicy="no-referrer"
      src=${address}
      @error=${this.#dropIcon}
    />`;
  }

  readonly #dropIcon = (): void => {
    this.#attribution = {...this.#attribution, icon: {}};
    this.#render();
  };
}
