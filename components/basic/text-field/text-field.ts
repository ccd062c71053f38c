import type {PropertyDeclaration, PropertyValues} from 'lit';
import {toNumber} from '../../../src/util/coerce.js';
import {emit} from '../../contract.js';
import {blueprint} from '../../base/blueprint.js';
import {Field, makeTextBox, TEXT_BOX} from '../../base/field.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {textFieldStyles} from './text-field.styles.js';

const CONTROLS = {
  shortText: makeTextBox,
  longText: blueprint('textarea', TEXT_BOX),
  number: blueprint('input', {...TEXT_BOX, type: 'number', step: 'any'}),
  // `new-password` keeps the browser from filling the page's own saved password into an agent's form.
  obscured: blueprint('input', {...TEXT_BOX, type: 'password', autocomplete: 'new-password'}),
};

/** Writing to the control moves the caret and drops partial numbers, so a value that it already shows is left alone. */
function showValue(control: HTMLInputElement, value: string, isNumber: boolean): void {
  const number = isNumber ? toNumber(value) : undefined;
  if (control.value === value || (number !== undefined && number === toNumber(control.value)))
    return;
  if (isNumber) control.type = 'number';
  control.value = value;
  // A number input would hide a value such as "1,200" that is still in the data.
  if (isNumber && control.value !== value) Object.assign(control, {type: 'text', value});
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
export class A2uiTextField extends Field {
  static tag = 'a2ui-text-field';
  static override parts = [...Field.parts, 'input'];
  static override styles = [Field.styles, textFieldStyles];
  static override properties = {value: {}, variant: {}, placeholder: {}};

  value?: string;
  variant?: keyof typeof CONTROLS;
  placeholder?: string;

  #isComposing = false;

  constructor() {
    super();
    for (const type of ['input', 'compositionstart', 'compositionend'])
      this.root.addEventListener(type, this);
  }

  protected override get fallbackName(): string {
    return this.placeholder || super.fallbackName;
  }

  /** One listener, on the shadow root, serves whichever control is there. */
  handleEvent(event: Event): void {
    this.#isComposing = event.type === 'compositionstart' || !!(event as InputEvent).isComposing;
    const {value} = event.target as HTMLInputElement;
    // A composition's end matters only if the agent wrote during it: what is on screen then wins.
    if (event.type === 'input' || (!this.#isComposing && value !== this.value))
      emit(this, 'a2ui-input', {value: (this.value = value)});
  }

  /** What was just typed is on screen already. */
  override requestUpdate(
    name?: PropertyKey,
    former?: unknown,
    options?: PropertyDeclaration,
  ): void {
    if (name !== 'value' || this.value !== (this.control as HTMLInputElement | undefined)?.value)
      super.requestUpdate(name, former, options);
  }

  protected drawControl(changed: PropertyValues): HTMLElement {
    const {variant = 'shortText', value = ''} = this;
    const former = this.control as HTMLInputElement | undefined;
    const control =
      former && !changed.has('variant')
        ? former
        : ((CONTROLS[variant] ?? makeTextBox)() as HTMLInputElement);
    setAttribute(control, 'placeholder', this.placeholder);
    control.disabled = !!this.disabled;
    if (control !== former || (changed.has('value') && !this.#isComposing))
      showValue(control, value, variant === 'number');
    if (control !== former) this.#replace(former, control);
    return control;
  }

  #replace(former: HTMLInputElement | undefined, control: HTMLInputElement): void {
    this.root.insertBefore(control, this.messageBox);
    if (former && this.root.activeElement === former) {
      control.focus({preventScroll: true});
      if (former.selectionStart !== null && control.selectionStart !== null)
        control.setSelectionRange(former.selectionStart, former.selectionEnd);
    }
    former?.remove();
  }
}
