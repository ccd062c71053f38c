import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {isInControl} from '../../base/in-control.js';
import {imageLabel} from '../../base/media-labels.js';
import {localeOf} from '../../base/surface-of.js';
import {loadOnPress, renderOffer, waitingLabel} from '../../base/waiting.js';
import type {Accessibility, MediaOffering} from '../../contract.js';
import {glyph} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {imageStyles} from './image.styles.js';

/** A picture whose width over height lies between these is taken for a landscape photo. */
const NARROWEST_PHOTO = 1.2;
const WIDEST_PHOTO = 2;

/** These have no room for words. */
const TINY_VARIANTS = new Set<string | undefined>(['icon', 'avatar']);

/**
 * A picture in a box whose size comes from `variant`. One that is missing or fails leaves the box
 * with a quiet icon.
 *
 * @tag a2ui-image
 * @csspart image - The `<img>`, or the box that stands in for it.
 * @csspart image-fallback - That box alone.
 * @csspart waiting - The box shown in its place, until the person lets it load.
 * @csspart waiting-host - The words in that box that name the host.
 */
export class A2uiImage extends LitElement implements MediaOffering {
  static tag = 'a2ui-image';
  static parts = ['image', 'image-fallback', 'waiting', 'waiting-host'];
  static hostStyles = imageStyles;
  static override properties: PropertyDeclarations = {
    url: {},
    description: {},
    fit: {},
    variant: {attribute: 'data-variant', reflect: true},
    accessibility: {attribute: false},
    waitingHosts: {attribute: false},
    outcome: {state: true},
  };

  url?: string;
  description?: string;
  fit?: 'contain' | 'cover' | 'fill' | 'none' | 'scaleDown';
  variant?: 'icon' | 'avatar' | 'smallFeature' | 'mediumFeature' | 'largeFeature' | 'header';
  accessibility?: Accessibility;
  waitingHosts?: MediaOffering['waitingHosts'];
  /** Undefined while the picture is loading. */
  private outcome?: 'photo' | 'graphic' | 'failed';

  /** An element with `hostStyles` needs its shadow root before it is connected. */
  override readonly renderRoot = this.createRenderRoot();

  /** Small pictures come by the dozen, and a control cannot hold another, so those have no button. */
  get offeredHost(): string | undefined {
    const isSmall = TINY_VARIANTS.has(this.variant) || this.variant === 'smallFeature';
    return isSmall || isInControl(this) ? undefined : this.waitingHosts?.url;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const hasNewUrl = changed.has('url') && changed.get('url') !== this.url;
    if (hasNewUrl) this.outcome = undefined;
  }

  /** The fit and `loaded` are parts, because `hostStyles` reach inner nodes in no other way. */
  protected override render(): TemplateResult {
    const host = this.waitingHosts?.url;
    if (host) return this.#renderWaiting(host);
    if (!this.url || this.outcome === 'failed') return this.#renderFallback();
    return html`<img
      part=${`image ${this.fit ?? this.#naturalFit}${this.outcome ? ' loaded' : ''}`}
      loading="lazy"
      referrerpolicy="no-referrer"
      src=${this.url}
      alt=${this.#name}
      @load=${this.#onLoad}
      @error=${this.#onError}
    />`;
  }

  #renderFallback(): TemplateResult {
    const name = this.#name;
    return html`<div
      part="image image-fallback"
      role=${name ? 'img' : nothing}
      aria-label=${name || nothing}
    >
      ${glyph(this.#outline)}
    </div>`;
  }

  #renderWaiting(host: string): TemplateResult {
    const name = this.#name;
    const load = loadOnPress(this, host);
    const content = TINY_VARIANTS.has(this.variant)
      ? glyph(this.#outline)
      : html`<span part="waiting-content">
          ${glyph(this.#outline, 'glyph waiting-glyph')}
          <bdi part="waiting-description">${name}</bdi> ${renderOffer(this, host)}
        </span>`;
    if (this.offeredHost) {
      return html`<button type="button" part="image waiting" @click=${load}>${content}</button>`;
    }
    // The surface has a button for the keyboard. In a control, a press is the control's own.
    const takesPress = !isInControl(this);
    return html`<div
      part="image waiting"
      role=${name ? 'img' : nothing}
      aria-label=${name || nothing}
      aria-hidden=${name ? nothing : 'true'}
      title=${takesPress ? waitingLabel(localeOf(this), 'loadFrom', {host}) : nothing}
      @click=${takesPress ? load : nothing}
    >
      ${content}
    </div>`;
  }

  get #outline(): string {
    return this.variant === 'avatar' ? outlines.person : outlines.photo;
  }

  /** Blank for a picture that is only decoration. */
  get #name(): string {
    const given = this.accessibility?.label || this.description;
    if (given) return given;
    if (!isInControl(this)) return '';
    const isAlone = !this.nextElementSibling && !this.previousElementSibling;
    return isAlone || this.slot === 'trigger' ? imageLabel(localeOf(this), 'image') : '';
  }

  /** Landscape photos bear cropping. Posters, codes, logos and banners are shown whole. */
  get #naturalFit(): 'cover' | 'contain' {
    const {variant} = this;
    if (variant === 'avatar' || variant === 'header') return 'cover';
    return variant === 'icon' || this.outcome === 'graphic' ? 'contain' : 'cover';
  }

  /** An `<img>` that has been replaced may still report on its old address. */
  #isCurrent(image: Node): boolean {
    return image.parentNode === this.renderRoot;
  }

  #onLoad(event: Event): void {
    const image = event.target as HTMLImageElement;
    if (!this.#isCurrent(image)) return;
    const ratio = image.naturalWidth / image.naturalHeight;
    this.outcome = ratio > NARROWEST_PHOTO && ratio < WIDEST_PHOTO ? 'photo' : 'graphic';
  }

  #onError(event: Event): void {
    if (this.#isCurrent(event.target as HTMLImageElement)) this.outcome = 'failed';
  }
}
