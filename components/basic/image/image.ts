import type {PropertyValues} from 'lit';
import type {Accessibility} from '../../contract.js';
import {glyph} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {blueprint} from '../../base/blueprint.js';
import {DirectElement} from '../../base/direct-element.js';
import {isInControl} from '../../base/in-control.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {imageStyles} from './image.styles.js';

const label = defineLabels({
  en: {image: 'Image'},
  de: {image: 'Bild'},
  es: {image: 'Imagen'},
  fr: {image: 'Image'},
});

const makeImage = blueprint('img', {loading: 'lazy', referrerpolicy: 'no-referrer'});
const makeFallback = blueprint('div', {part: 'image image-fallback'});

/**
 * A picture in a box whose size comes from `variant`. One that is missing or fails leaves the box with a quiet icon.
 *
 * @tag a2ui-image
 * @csspart image - The `<img>`, or the box that stands in for it.
 * @csspart image-fallback - That box alone.
 */
export class A2uiImage extends DirectElement {
  static tag = 'a2ui-image';
  static parts = ['image', 'image-fallback'];
  static hostStyles = imageStyles;
  static override properties = {
    url: {},
    description: {},
    fit: {},
    variant: {attribute: 'data-variant', reflect: true},
    accessibility: {attribute: false},
  };

  url?: string;
  description?: string;
  fit?: 'contain' | 'cover' | 'fill' | 'none' | 'scaleDown';
  variant?: 'icon' | 'avatar' | 'smallFeature' | 'mediumFeature' | 'largeFeature' | 'header';
  accessibility?: Accessibility;

  /** Undefined while there is no address, or once that has failed. */
  #image: HTMLImageElement | undefined;
  /** Width over height, once loaded. */
  #ratio: number | undefined;

  /** Landscape photos bear cropping. Posters, codes, logos and banners are shown whole. */
  get #naturalFit(): string {
    const {variant} = this;
    const ratio = this.#ratio ?? 1.5;
    if (variant === 'avatar' || variant === 'header') return 'cover';
    return variant !== 'icon' && ratio > 1.2 && ratio < 2 ? 'cover' : 'contain';
  }

  handleEvent({type, target}: Event): void {
    const image = this.#image;
    if (target !== image) return;
    if (type === 'error') {
      this.#image = undefined;
      return this.requestUpdate();
    }
    this.#ratio = image.naturalWidth / image.naturalHeight || 1;
    this.#drawFit();
  }

  protected draw(changed: PropertyValues): void {
    const {url, variant} = this;
    const isOnlyName = (): boolean =>
      isInControl(this) &&
      ((!this.nextElementSibling && !this.previousElementSibling) || this.slot === 'trigger');
    const alt =
      this.accessibility?.label ||
      this.description ||
      (isOnlyName() ? label(localeOf(this), 'image') : '');
    if (changed.has('url')) this.#request(url);
    if (this.#image) {
      this.#image.alt = alt;
      return this.#drawFit();
    }
    const box = Object.assign(makeFallback(), alt && {role: 'img', ariaLabel: alt});
    box.append(glyph(variant === 'avatar' ? outlines.person : outlines.photo));
    this.root.replaceChildren(box);
  }

  #request(url: string | undefined): void {
    this.#ratio = undefined;
    if (!url) return (this.#image = undefined);
    if (!this.#image) {
      this.root.replaceChildren((this.#image = makeImage()));
      for (const type of ['load', 'error']) this.#image.addEventListener(type, this);
    }
    this.#image.src = url;
  }

  #drawFit(): void {
    this.#image!.setAttribute(
      'part',
      `image ${this.fit ?? this.#naturalFit}${this.#ratio ? ' loaded' : ''}`,
    );
  }
}
