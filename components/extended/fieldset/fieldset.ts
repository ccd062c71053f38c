import {html, nothing, type TemplateResult} from 'lit';
import {holdFocus} from '../../../src/util/dom/focus.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {labelText} from '../../base/label-text.js';
import {fieldsetStyles} from './fieldset.styles.js';

/**
 * A native fieldset that stacks its children, with the messages of the checks that span them.
 *
 * @tag a2ui-fieldset
 * @slot - The children.
 * @csspart fieldset - The `<fieldset>`.
 * @csspart legend - The `<legend>`.
 * @csspart message - Each validation message.
 */
export class A2uiFieldset extends FieldElement {
  static tag = 'a2ui-fieldset';
  static override parts = ['fieldset', 'legend', 'message'];
  static override styles = [FieldElement.styles, fieldsetStyles];

  /** Goes to the first field that takes it, or else to the group itself. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    for (const element of this.querySelectorAll<HTMLElement>('*')) {
      if (!('validationMessages' in element)) continue;
      element.focus(options);
      if (element.matches(':focus-within')) return;
    }
    if (this.control) holdFocus(this.control);
  }

  /** A group needs no name. */
  protected override get controlName(): string | undefined {
    return this.accessibility?.label;
  }

  protected override render(): TemplateResult {
    const legend = html`<legend part="legend">${labelText(this.label)}</legend>`;
    return html`<fieldset
      id="control"
      part="fieldset"
      ${attributes({...this.controlAttributes, 'aria-invalid': false})}
    >
      ${this.label?.trim() ? legend : nothing}
      <slot></slot>
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>
    </fieldset>`;
  }
}
