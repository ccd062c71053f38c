import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {isInControl} from '../../base/in-control.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import type {Accessibility} from '../../contract.js';
import {glyph} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {imageStyles} from './image.styles.js';

const label = defineLabels({
  en: {image: 'Image'},
  de: {image: 'Bild'},
  es: {image: 'Imagen'},
  fr: {image: 'Image'},
});

/** A picture whose width over height lies between these is taken for a landscape photo. */
const NARROWEST_PHOTO = 1.2;
const WIDEST_PHOTO = 2;

/**
 * A picture in a box whose size comes from `variant`. One that is missing or fails leaves the box
 * with a quiet icon.
 *
 * @tag a2ui-image
 * @csspart image - The `<img>`, or the box that stands in for it.
 * @csspart image-fallback - That box alone.
 */
export class A2uiImage extends LitElement {
  static tag = 'a2ui-image';
  static parts = ['image', 'image-fallback'];
  static hostStyles = imageStyles;
  static override properties: PropertyDeclarations = {
    url: {},
    description: {},
    fit: {},
    variant: {attribute: 'data-variant', reflect: true},
    accessibility: {attribute: false},
    outcome: {state: true},
  };

  url?: string;
  description?: string;
  fit?: 'contain' | 'cover' | 'fill' | 'none' | 'scaleDown';
  variant?: 'icon' | 'avatar' | 'smallFeature' | 'mediumFeature' | 'largeFeature' | 'header';
  accessibility?: Accessibility;
  /** Undefined while the picture is loading. */
  private outcome?: 'photo' | 'graphic' | 'failed';

  /** An element with `hostStyles` needs its shadow root before it is connected. */
  override readonly renderRoot = this.createRenderRoot();

  protected override willUpdate(changed: PropertyValues<this>): void {
    const hasNewUrl = changed.has('url') && changed.get('url') !== this.url;
    if (hasNewUrl) this.outcome = undefined;
  }

  /** The fit and `loaded` are parts, because `hostStyles` reach inner nodes in no other way. */
  protected override render(): TemplateResult {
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
      ${glyph(this.variant === 'avatar' ? outlines.person : outlines.photo)}
    </div>`;
  }

  /** Blank for a picture that is only decoration. */
  get #name(): string {
    const given = this.accessibility?.label || this.description;
    if (given) return given;
    if (!isInControl(this)) return '';
    const isAlone = !this.nextElementSibling && !this.previousElementSibling;
    return isAlone || this.slot === 'trigger' ? label(localeOf(this), 'image') : '';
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
