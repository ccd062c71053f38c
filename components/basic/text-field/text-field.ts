import {
  html,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {toNumber} from '../../../src/util/coerce.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {emit} from '../../contract.js';
import {textFieldStyles} from './text-field.styles.js';

type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** The attributes in which the single-line variants differ from `shortText`. */
const INPUT_ATTRIBUTES: Record<string, {type: string; step?: string; autocomplete?: string}> = {
  number: {type: 'number', step: 'any'},
  // This keeps the browser from filling the page's own saved password into an agent's form.
  obscured: {type: 'password', autocomplete: 'new-password'},
};

/** Leaves a number alone that is only spelt differently, such as `1.0` on the way to `1.05`. */
function showNumber(input: TextBox, value: string): void {
  const number = toNumber(value);
  if (number !== undefined && number === toNumber(input.value)) return;
  input.setAttribute('type', 'number');
  input.value = value;
  if (input.value === value) return;
  // A number input would hide a value such as "1,200" that is still in the data.
  input.setAttribute('type', 'text');
  input.value = value;
}

/**
 * A labelled text box: one line, several lines, a number or a password.
 *
 * @tag a2ui-text-field
 * @csspart label - The label.
 * @csspart input - The `<input>` or `<textarea>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a string, on every edit.
 */
export class A2uiTextField extends FieldElement {
  static tag = 'a2ui-text-field';
  static override parts = [...FieldElement.parts, 'input'];
  static override styles = [FieldElement.styles, textFieldStyles];
  static override properties: PropertyDeclarations = {value: {}, variant: {}, placeholder: {}};

  value?: string;
  variant?: 'shortText' | 'longText' | 'number' | 'obscured';
  placeholder?: string;

  #isComposing = false;

  protected override get control(): TextBox | undefined {
    return super.control as TextBox | undefined;
  }

  protected override get fallbackName(): string {
    return this.placeholder || super.fallbackName;
  }

  protected override render(): TemplateResult {
    return html`${this.renderLabel()}
      ${this.variant === 'longText' ? this.#renderTextArea() : this.#renderInput()}
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #renderInput(): TemplateResult {
    const ofVariant = INPUT_ATTRIBUTES[this.variant ?? 'shortText'];
    return html`<input
      id="control"
      class="control"
      part="input"
      ${attributes({...this.controlAttributes, ...ofVariant, placeholder: this.placeholder})}
      @input=${this.#onInput}
      @compositionstart=${this.#onCompositionStart}
      @compositionend=${this.#onCompositionEnd}
    />`;
  }

  #renderTextArea(): TemplateResult {
    return html`<textarea
      id="control"
      class="control"
      part="input"
      ${attributes({...this.controlAttributes, placeholder: this.placeholder})}
      @input=${this.#onInput}
      @compositionstart=${this.#onCompositionStart}
      @compositionend=${this.#onCompositionEnd}
    ></textarea>`;
  }

  /** A keystroke costs no render, since what was typed is on screen already. */
  override requestUpdate(
    name?: PropertyKey,
    former?: unknown,
    options?: PropertyDeclaration,
  ): void {
    const isOnScreen = name === 'value' && this.hasUpdated && this.value === this.control?.value;
    if (!isOnScreen) super.requestUpdate(name, former, options);
  }

  /** Another variant may bring another control, which takes over the focus and the caret. */
  protected override update(changed: PropertyValues): void {
    const former = this.hasUpdated && changed.has('variant') ? this.control : undefined;
    const handsOver = former && former === this.shadowRoot?.activeElement;
    if (!handsOver) {
      super.update(changed);
      this.#showValue(changed);
      return;
    }
    const {selectionStart, selectionEnd} = former;
    this.holdFocusDuring(() => {
      super.update(changed);
      this.#showValue(changed);
      this.#focusAt(selectionStart, selectionEnd);
    });
  }

  /** The value has no binding: writing it moves the caret and ends an IME composition. */
  #showValue(changed: PropertyValues): void {
    const isDue = changed.has('variant') || (changed.has('value') && !this.#isComposing);
    const {control} = this;
    const value = this.value ?? '';
    if (!isDue || !control || control.value === value) return;
    if (this.variant === 'number') showNumber(control, value);
    else control.value = value;
  }

  /** A number input has no selection, so its positions are null. */
  #focusAt(start: number | null, end: number | null): void {
    const {control} = this;
    if (!control) return;
    control.focus({preventScroll: true});
    if (start !== null && control.selectionStart !== null) control.setSelectionRange(start, end);
  }

  #onInput(event: InputEvent): void {
    this.#isComposing = event.isComposing;
    this.#commit();
  }

  #onCompositionStart(): void {
    this.#isComposing = true;
  }

  #onCompositionEnd(): void {
    this.#isComposing = false;
    // If the agent wrote during the composition, what is on screen wins.
    if (this.control?.value !== this.value) this.#commit();
  }

  #commit(): void {
    this.value = this.control?.value;
    emit(this, 'a2ui-input', {value: this.value});
  }
}
