import {html, nothing, type PropertyValues, type TemplateResult} from 'lit';
import {toNumber} from '../../src/protocol/coerce.js';
import {emit} from '../contract.js';
import {Field} from '../shared/field.js';
import {textFieldStyles} from './text-field.styles.js';

/**
 * A labelled text box: one line, several lines, a number or a password.
 *
 * @tag a2ui-text-field
 * @csspart label - The label.
 * @csspart input - The `<input>` or `<textarea>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a string, on every edit.
 */
export class A2uiTextField extends Field {
  static tag = 'a2ui-text-field';
  static override parts = [...Field.parts, 'input'];
  static override styles = [Field.styles, textFieldStyles];
  static override properties = {value: {}, variant: {}, placeholder: {}};

  value?: string;
  variant?: 'shortText' | 'longText' | 'number' | 'obscured';
  placeholder?: string;
  #isComposing = false;

  protected override get fallbackName(): string {
    return this.placeholder || super.fallbackName;
  }

  /** One listener, on the shadow root, serves whichever control is there. */
  handleEvent(event: Event): void {
    this.#isComposing = event.type === 'compositionstart' || !!(event as InputEvent).isComposing;
    const {value} = event.target as HTMLInputElement;
    // A composition's end matters only if the agent wrote during it: what is on screen then wins.
    if (event.type === 'input' || (!this.#isComposing && value !== this.value)) emit(this, 'a2ui-input', {value: (this.value = value)});
  }

  protected override firstUpdated(): void {
    for (const type of ['input', 'compositionstart', 'compositionend']) this.renderRoot.addEventListener(type, this);
  }

  protected override render(): TemplateResult {
    const {variant, disabled} = this;
    const placeholder = this.placeholder || nothing;
    // `new-password` keeps the browser from filling the page's own saved password into an agent's form.
    const control = variant === 'longText'
      ? html`<textarea id="control" class="control" part="input" placeholder=${placeholder} ?disabled=${disabled}></textarea>`
      : html`<input id="control" class="control" part="input" placeholder=${placeholder} ?disabled=${disabled}
          step=${variant === 'number' ? 'any' : nothing} autocomplete=${variant === 'obscured' ? 'new-password' : nothing}>`;
    return html`${this.renderLabel()}${control}${this.renderMessages()}`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    if (changed.has('variant') || (changed.has('value') && !this.#isComposing)) this.#showValue(changed.has('variant'));
  }

  /** Writing to the control moves the caret and drops partial numbers, so a value that it already shows is left alone. */
  #showValue(isNewVariant: boolean): void {
    const control = this.control as HTMLInputElement;
    const {variant, value = ''} = this;
    const number = variant === 'number' ? toNumber(value) : undefined;
    if (!isNewVariant && (control.value === value || (number !== undefined && number === toNumber(control.value)))) return;
    if (variant !== 'longText') control.type = variant === 'obscured' ? 'password' : variant === 'number' ? 'number' : 'text';
    control.value = value;
    // A number input would hide a value such as "1,200" that is still in the data.
    if (variant === 'number' && control.value !== value) Object.assign(control, {type: 'text', value});
  }
}
