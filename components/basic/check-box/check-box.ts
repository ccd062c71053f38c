import {html, type CSSResultGroup, type PropertyDeclarations, type TemplateResult} from 'lit';
import {live} from 'lit/directives/live.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {labelText} from '../../base/label-text.js';
import {emit} from '../../contract.js';
import {choiceStyles} from '../../styles/choice.styles.js';

/**
 * A native checkbox and its label.
 *
 * @tag a2ui-check-box
 * @csspart choice - The line that holds the box and its text.
 * @csspart checkbox - The `<input>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a boolean.
 */
export class A2uiCheckBox extends FieldElement {
  static tag = 'a2ui-check-box';
  static override parts = ['choice', 'checkbox', 'message'];
  static override styles: CSSResultGroup = [FieldElement.styles, choiceStyles];
  static override properties: PropertyDeclarations = {value: {type: Boolean}};

  value?: boolean;

  protected override render(): TemplateResult {
    return html`<label class=${this.disabled ? 'choice disabled' : 'choice'} part="choice">
        <input
          id="control"
          part="checkbox"
          type="checkbox"
          ${attributes(this.controlAttributes)}
          .checked=${live(Boolean(this.value))}
          @change=${this.#onChange}
        />
        <span>${labelText(this.label)}</span>
      </label>
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #onChange(event: Event): void {
    this.value = (event.target as HTMLInputElement).checked;
    emit(this, 'a2ui-input', {value: this.value});
  }
}
