import {
  html,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {attributes, type Attributes} from '../../base/attributes.js';
import {EntryElement} from '../../base/entry-element.js';
import {localeOf} from '../../base/surface-of.js';
import {emit} from '../../contract.js';
import {numberFault, numberInputMode, numberText, valueOfNumberText} from './number-entry.js';
import {textFieldStyles} from './text-field.styles.js';

type TextBox = HTMLInputElement | HTMLTextAreaElement;

/** These name a keyboard and an autofill. The type `email` would rewrite a domain in punycode. */
const CONTACT_VARIANTS = ['email', 'tel', 'url'];

/** The attributes in which the single-line variants differ from `shortText`. */
function attributesOf(variant: string | undefined): Attributes | undefined {
  if (variant === 'number') return {inputmode: numberInputMode(), spellcheck: 'false'};
  if (variant && CONTACT_VARIANTS.includes(variant)) {
    const asTyped = {autocapitalize: 'none', autocorrect: 'off', spellcheck: 'false'};
    return {...asTyped, inputmode: variant, autocomplete: variant, dir: 'ltr'};
  }
  // This keeps the browser from filling the page's own saved password into an agent's form.
  return variant === 'obscured' ? {type: 'password', autocomplete: 'new-password'} : undefined;
}

/**
 * A labelled text box: one line, several lines, a number, a password, or an address or phone number.
 *
 * @tag a2ui-text-field
 * @csspart label - The label.
 * @csspart input - The `<input>` or `<textarea>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a string, on every edit. A number is in JSON's spelling.
 */
export class A2uiTextField extends EntryElement {
  static tag = 'a2ui-text-field';
  static override parts = [...EntryElement.parts, 'input'];
  static override styles = [EntryElement.styles, textFieldStyles];
  static override properties: PropertyDeclarations = {value: {}, variant: {}, placeholder: {}};

  value?: string;
  variant?: 'shortText' | 'longText' | 'number' | 'obscured' | 'email' | 'tel' | 'url';
  placeholder?: string;

  #isComposing = false;

  protected override get control(): TextBox | undefined {
    return super.control as TextBox | undefined;
  }

  protected override get fallbackName(): string {
    return this.placeholder || super.fallbackName;
  }

  protected override get ownFault(): string | undefined {
    if (this.variant !== 'number' || !this.control) return undefined;
    return numberFault(this.control.value, localeOf(this));
  }

  /** The value that the text in the box stands for. */
  get #shownValue(): string | undefined {
    const text = this.control?.value;
    return text && this.variant === 'number' ? valueOfNumberText(text, localeOf(this)) : text;
  }

  protected override render(): TemplateResult {
    return html`${this.renderLabel()}
      ${this.variant === 'longText' ? this.#renderTextArea() : this.#renderInput()}
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #renderInput(): TemplateResult {
    const ofVariant = attributesOf(this.variant);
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
    const isOnScreen = name === 'value' && this.hasUpdated && this.value === this.#shownValue;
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
    const {control, value = ''} = this;
    // A number is also written anew when the language changes.
    const isNumber = this.variant === 'number';
    const mayDiffer = (changed.has('value') || isNumber) && !this.#isComposing;
    if (!control || !(mayDiffer || changed.has('variant'))) return;
    const text = isNumber && value ? numberText(value, control.value, localeOf(this)) : value;
    if (control.value !== text) control.value = text;
  }

  #focusAt(start: number | null, end: number | null): void {
    this.control?.focus({preventScroll: true});
    this.control?.setSelectionRange(start, end);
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
    if (this.#shownValue !== this.value) this.#commit();
  }

  #commit(): void {
    this.value = this.#shownValue;
    this.reviewFault();
    emit(this, 'a2ui-input', {value: this.value});
  }
}
