import {emit} from '../../contract.js';
import {blueprint} from '../../base/blueprint.js';
import {choiceStyles} from '../../styles/choice.styles.js';
import {Field} from '../../base/field.js';
import {setText} from '../../../src/util/dom/write-dom.js';

const makeLine = blueprint('label', {class: 'choice', part: 'choice'});
const makeBox = blueprint('input', {id: 'control', part: 'checkbox', type: 'checkbox'});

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

  readonly #line = this.root.insertBefore(makeLine(), this.messageBox);
  readonly #box = this.#line.appendChild(makeBox());
  readonly #text = this.#line.appendChild(document.createElement('span'));

  constructor() {
    super();
    this.#box.addEventListener('change', this);
  }

  handleEvent(): void {
    emit(this, 'a2ui-input', {value: (this.value = this.#box.checked)});
  }

  protected override drawLabel(text: string): void {
    setText(this.#text, text);
  }

  protected drawControl(): HTMLElement {
    const box = this.#box;
    if (box.disabled !== !!this.disabled) box.disabled = this.#line.classList.toggle('disabled');
    box.checked = !!this.value;
    return box;
  }
}
