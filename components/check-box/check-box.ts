import {html, nothing, type TemplateResult} from 'lit';
import {emit} from '../contract.js';
import {choiceStyles} from '../shared/choice.styles.js';
import {Field} from '../shared/field.js';

/**
 * A native checkbox and its label.
 *
 * @tag a2ui-check-box
 * @csspart choice - The line that holds the box and its text.
 * @csspart checkbox - The `<input>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a boolean.
 */
export class A2uiCheckBox extends Field {
  static tag = 'a2ui-check-box';
  static override parts = ['choice', 'checkbox', 'message'];
  static override styles = [Field.styles, choiceStyles];
  static override properties = {value: {type: Boolean}};

  value?: boolean;

  protected override render(): TemplateResult {
    return html`
      <label class="choice ${this.disabled ? 'disabled' : ''}" part="choice">
        <input id="control" part="checkbox" type="checkbox" ?disabled=${this.disabled} @change=${this.#onChange}>
        ${this.label ? html`<span>${this.label}</span>` : nothing}
      </label>
      ${this.renderMessages()}`;
  }

  protected override updated(): void {
    super.updated();
    (this.control as HTMLInputElement).checked = !!this.value;
  }

  #onChange({target}: {target: HTMLInputElement}): void {
    emit(this, 'a2ui-input', {value: (this.value = target.checked)});
  }
}
