import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {isBlank, toNumber, toText} from '../../../src/util/coerce.js';
import {toExact} from '../../../src/util/decimal.js';
import type {Json, Value} from '../../../src/util/json.js';
import {attributes} from '../../base/attributes.js';
import {EntryElement} from '../../base/entry-element.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {glyph, glyphStyles} from '../../basic/icon/glyph.js';
import {noteNewRoom} from '../../basic/row/choose-layouts.js';
import {
  numberFault,
  numberInputMode,
  numberOfText,
  numberText,
  valueOfNumberText,
} from '../../basic/text-field/number-entry.js';
import {emit} from '../../contract.js';
import {fieldBoxStyles} from '../field-box.styles.js';
import {keepFocus} from '../keep-focus.js';
import {numberFieldStyles} from './number-field.styles.js';
import {withStepDecimals} from './step-decimals.js';
import {type Direction, stepNumber} from './step-number.js';

const label = defineLabels({
  en: {increase: 'Increase', decrease: 'Decrease'},
  de: {increase: 'Erhöhen', decrease: 'Verringern'},
  es: {increase: 'Aumentar', decrease: 'Reducir'},
  fr: {increase: 'Augmenter', decrease: 'Diminuer'},
});

const USUAL_CHARACTERS = 5;
const MOST_CHARACTERS = 16;
const PLUS = 'M5 12h14M12 5v14';
const MINUS = 'M5 12h14';
const DIRECTION_OF_KEY: Partial<Record<string, Direction>> = {ArrowUp: 1, ArrowDown: -1};

/**
 * A box for a number, typed as the page's language writes it. Buttons and the arrow keys step it.
 *
 * @tag a2ui-number-field
 * @csspart label - The label.
 * @csspart input - The box around the `<input>`, the unit and the buttons.
 * @csspart unit - The unit.
 * @csspart stepper - Each of the two buttons.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`: a number, null when empty, or the text while it is no number.
 */
export class A2uiNumberField extends EntryElement {
  static tag = 'a2ui-number-field';
  static override parts = [...EntryElement.parts, 'input', 'unit', 'stepper'];
  static override styles = [EntryElement.styles, glyphStyles, fieldBoxStyles, numberFieldStyles];
  static override properties: PropertyDeclarations = {
    value: {},
    min: {type: Number},
    max: {type: Number},
    step: {type: Number},
    unit: {},
    placeholder: {},
  };

  value?: Value;
  min?: number;
  max?: number;
  step?: number;
  unit?: string;
  placeholder?: string;
  #shownCharacters: number | undefined;

  protected override get control(): HTMLInputElement | undefined {
    return super.control as HTMLInputElement | undefined;
  }

  protected override get fallbackName(): string {
    return this.placeholder || super.fallbackName;
  }

  protected override get ownFault(): string | undefined {
    return numberFault(this.control?.value ?? '', localeOf(this));
  }

  /** The value that the text in the box stands for. Text that is no number stays, so it is not lost. */
  get #shownValue(): Json {
    return numberOfText(this.control?.value ?? '', localeOf(this));
  }

  /** How many the box asks room for. A Row reads it too. */
  get characters(): number {
    const {max, step} = this;
    const limit = max === undefined ? USUAL_CHARACTERS : withStepDecimals(max, step).length;
    const texts = [withStepDecimals(this.value, step), this.control?.value, this.placeholder];
    return Math.min(Math.max(limit, ...texts.map((text) => toText(text).length)), MOST_CHARACTERS);
  }

  protected override render(): TemplateResult {
    const {unit} = this;
    const describedBy = [unit && 'unit', this.messages.length && 'messages'].filter(Boolean);
    return html`${this.renderLabel()}
      <div class="control box" part="input" @mousedown=${keepFocus}>
        <input
          id="control"
          role="spinbutton"
          autocomplete="off"
          spellcheck="false"
          aria-valuenow=${toNumber(this.value) ?? nothing}
          aria-valuemin=${this.min ?? nothing}
          aria-valuemax=${this.max ?? nothing}
          ${attributes({
            ...this.controlAttributes,
            'aria-describedby': describedBy.join(' '),
            inputmode: numberInputMode(),
            placeholder: this.placeholder,
          })}
          @input=${this.#onInput}
          @change=${this.#showValue}
          @blur=${() => this.requestUpdate()}
          @keydown=${this.#onKeyDown}
        />
        ${unit ? html`<bdi id="unit" part="unit" @click=${() => this.focus()}>${unit}</bdi>` : nothing}
        ${this.#renderStepper(-1)} ${this.#renderStepper(1)}
      </div>
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  /** The arrow keys do the same, so it is no tab stop. */
  #renderStepper(direction: Direction): TemplateResult {
    return html`<button
      class="tool"
      part="stepper"
      tabindex="-1"
      aria-label=${label(localeOf(this), direction > 0 ? 'increase' : 'decrease')}
      ?disabled=${this.disabled || this.#stepped(direction) === undefined}
      @click=${(event: PointerEvent) => this.#onStepperClick(event, direction)}
    >
      ${glyph(direction > 0 ? PLUS : MINUS)}
    </button>`;
  }

  /** The value has no binding, since text such as `1.` or `-0` must stay while it is being typed. */
  protected override updated(): void {
    if ((this.value ?? null) !== this.#shownValue) this.#showValue();
    if (this.shadowRoot?.activeElement !== this.control) this.#addDecimals();
    this.#fitBox();
    super.updated();
  }

  #addDecimals(): void {
    const {control} = this;
    if (!control) return;
    const locale = localeOf(this);
    const shown = valueOfNumberText(control.value, locale);
    const padded = withStepDecimals(shown, this.step);
    if (padded !== shown) control.value = numberText(padded, '', locale);
  }

  #fitBox(): void {
    const {characters} = this;
    if (characters === this.#shownCharacters) return;
    this.control?.style.setProperty('--_characters', String(characters));
    if (this.#shownCharacters !== undefined) noteNewRoom(this);
    this.#shownCharacters = characters;
  }

  #showValue(): void {
    const {control} = this;
    if (!control) return;
    const spelt = withStepDecimals(this.value, this.step);
    const text = numberText(spelt, control.value, localeOf(this));
    if (control.value !== text) control.value = text;
  }

  /** Text that is no number is the person's to mend, so no step replaces it. */
  #stepped(direction: Direction): Value {
    const number = toExact(this.value);
    const isReadable = number !== undefined || isBlank(this.value);
    return isReadable ? stepNumber(number, direction, this) : undefined;
  }

  #step(direction: Direction): void {
    const value = this.#stepped(direction);
    if (value !== undefined) this.#commit(value);
  }

  /** After a tap, the focus would bring up a phone's keyboard. */
  #onStepperClick({pointerType}: PointerEvent, direction: Direction): void {
    if (pointerType === 'mouse' && matchMedia('(hover)').matches) this.focus();
    this.#step(direction);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const direction = DIRECTION_OF_KEY[event.key];
    if (!direction || event.isComposing) return;
    event.preventDefault();
    this.#step(direction);
  }

  #onInput(): void {
    this.#commit(this.#shownValue);
    this.#fitBox();
    this.reviewFault();
  }

  #commit(value: Json): void {
    this.value = value;
    emit(this, 'a2ui-input', {value});
  }
}
