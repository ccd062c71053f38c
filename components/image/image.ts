import {html, LitElement, nothing, type PropertyValues, type TemplateResult} from 'lit';
import type {Accessibility} from '../contract.js';
import {glyph, glyphStyles} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {isInControl} from '../shared/in-control.js';
import {defineLabels} from '../shared/labels.js';
import {localeOf} from '../shared/surface-of.js';
import {imageStyles} from './image.styles.js';

const label = defineLabels({en: {image: 'Image'}, de: {image: 'Bild'}, es: {image: 'Imagen'}, fr: {image: 'Image'}});

/**
 * A picture in a box whose size comes from `variant`. One that is missing or fails leaves the box with a quiet icon.
 *
 * @tag a2ui-image
 * @csspart image - The `<img>`, or the box that stands in for it.
 * @csspart image-fallback - That box alone.
 */
export class A2uiImage extends LitElement {
  static tag = 'a2ui-image';
  static parts = ['image', 'image-fallback'];
  static override styles = [glyphStyles, imageStyles];
  static override properties = {
    url: {},
    description: {},
    fit: {},
    variant: {attribute: 'data-variant', reflect: true},
    accessibility: {attribute: false},
    ratio: {state: true},
    failed: {state: true},
  };

  url?: string;
  description?: string;
  fit?: 'contain' | 'cover' | 'fill' | 'none' | 'scaleDown';
  variant?: 'icon' | 'avatar' | 'smallFeature' | 'mediumFeature' | 'largeFeature' | 'header';
  accessibility?: Accessibility;
  /** Width over height, once loaded. */
  private ratio?: number;
  private failed?: boolean;

  /** Landscape photos bear cropping. Posters, codes, logos and banners are shown whole. */
  get #naturalFit(): string {
    const {variant, ratio = 1.5} = this;
    if (variant === 'avatar' || variant === 'header') return 'cover';
    return variant !== 'icon' && ratio > 1.2 && ratio < 2 ? 'cover' : 'contain';
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('url')) this.failed = this.ratio = undefined;
  }

  protected override render(): TemplateResult {
    const isOnlyName = !this.nextElementSibling && !this.previousElementSibling || this.slot === 'trigger';
    const alt = this.accessibility?.label || this.description || (isOnlyName && isInControl(this) ? label(localeOf(this), 'image') : '');
    if (!this.url || this.failed) {
      return html`<div part="image image-fallback" role=${alt ? 'img' : nothing} aria-label=${alt || nothing}>${
        glyph(this.variant === 'avatar' ? outlines.person : outlines.photo)}</div>`;
    }
    return html`<img part="image" class="${this.fit ?? this.#naturalFit} ${this.ratio ? 'loaded' : ''}" alt=${alt}
      loading="lazy" referrerpolicy="no-referrer" src=${this.url} @load=${this.#onLoad} @error=${this.#onError}>`;
  }

  #onLoad({target}: {target: HTMLImageElement}): void {
    this.ratio = target.naturalWidth / target.naturalHeight || 1;
  }

  #onError(): void {
    this.failed = true;
  }
}
