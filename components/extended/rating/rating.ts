import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {live} from 'lit/directives/live.js';
import {clamp} from '../../../src/util/clamp.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {DEFAULT_STARS, ratingInWords, ratingLabel} from './rating-words.js';
import {localeOf} from '../../base/surface-of.js';
import {glyph, glyphStyles} from '../../basic/icon/glyph.js';
import {outlines} from '../../basic/icon/icons.compiled.js';
import {emit} from '../../contract.js';
import {buttonStyles} from '../../styles/styles.js';
import {ratingStyles} from './rating.styles.js';

/** Where the star's outline starts on its grid of 24 units, and how wide it is. */
const STAR_START = 1;
const STAR_WIDTH = 22;

/** The inner `<svg>` cuts the solid star off at the share of it that is earned. */
function renderStar(share: number): TemplateResult {
  const width = STAR_START + STAR_WIDTH * clamp(share, 0, 1);
  return html`<svg class="star" part="star" viewBox="0 0 24 24" aria-hidden="true">
    <path class="outline" d=${outlines.star} />
    <svg width=${width} height="24"><path class="solid" d=${outlines.star} /></svg>
  </svg>`;
}

/**
 * Stars. With a label it is a group of native radio buttons. Without one it only shows its value,
 * to a fraction of a star.
 *
 * @tag a2ui-rating
 * @csspart label - The label.
 * @csspart stars - The box around the stars. Its `color` is theirs.
 * @csspart star - Each star.
 * @csspart clear - The button that takes a rating back.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a whole number, or null when it is taken back.
 */
export class A2uiRating extends FieldElement {
  static tag = 'a2ui-rating';
  static override parts = [...FieldElement.parts, 'stars', 'star', 'clear'];
  static override styles = [FieldElement.styles, buttonStyles, glyphStyles, ratingStyles];
  static override properties: PropertyDeclarations = {value: {type: Number}, max: {type: Number}};

  value?: number;
  max?: number;

  /** A `<label>` names only native controls, so the group repeats its text. */
  protected override get controlName(): string | undefined {
    return super.controlName ?? this.label?.trim();
  }

  protected override get focusTarget(): HTMLElement | undefined {
    const radios = [...(this.control?.querySelectorAll('input') ?? [])];
    return radios.find(({checked}) => checked) ?? radios.at(0);
  }

  /** From 1 up to `max`. */
  get #counts(): number[] {
    return Array.from({length: this.max ?? DEFAULT_STARS}, (_, index) => index + 1);
  }

  get #valueInWords(): string {
    return ratingInWords(this.value, this.#counts.length, localeOf(this));
  }

  protected override render(): TemplateResult {
    return this.label === undefined ? this.#renderDisplay() : this.#renderInput();
  }

  #renderDisplay(): TemplateResult {
    const {value = 0, accessibility} = this;
    const name = [accessibility?.label, this.#valueInWords].filter(Boolean).join(', ');
    return html`<div
      class="stars"
      part="stars"
      role="img"
      ${attributes({'aria-label': name, 'aria-description': accessibility?.description})}
    >
      ${this.#counts.map((count) => renderStar(value - count + 1))}
    </div>`;
  }

  /** No radio button stands for a value such as 4.5, so that is said in words. */
  #renderInput(): TemplateResult {
    const isBetween = this.value && !this.#counts.includes(this.value);
    return html`${this.renderLabel()}
      <div class="line">
        <div
          id="control"
          class=${this.disabled ? 'stars disabled' : 'stars'}
          part="stars"
          role="radiogroup"
          ${attributes({...this.controlAttributes, disabled: false})}
        >
          ${this.#counts.map((count) => this.#renderRadio(count))}
        </div>
        ${isBetween ? html`<span class="visually-hidden">${this.#valueInWords}</span>` : nothing}
        ${this.value && !this.disabled ? this.#renderClear() : nothing}
      </div>
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #renderRadio(count: number): TemplateResult {
    const {value = 0} = this;
    return html`<span class="option">
      ${renderStar(value - count + 1)}
      <input
        type="radio"
        name="stars"
        value=${count}
        aria-label=${ratingLabel(localeOf(this), count === 1 ? 'oneStar' : 'stars', {count})}
        .checked=${live(count === value)}
        ?disabled=${this.disabled}
        @change=${() => this.#commit(count)}
      />
    </span>`;
  }

  #renderClear(): TemplateResult {
    return html`<button
      class="button quiet"
      part="clear"
      aria-label=${ratingLabel(localeOf(this), 'clearRating')}
      @click=${this.#clear}
    >
      ${glyph(outlines.close)}
    </button>`;
  }

  /** The button is about to go, so it hands the focus on. */
  #clear(): void {
    this.control?.querySelector('input')?.focus();
    this.#commit(undefined);
  }

  #commit(value: number | undefined): void {
    this.value = value;
    emit(this, 'a2ui-input', {value: value ?? null});
  }
}
