import {blueprint} from '../../base/blueprint.js';
import {setAttribute, setText} from '../../../src/util/dom/write-dom.js';

const INPUTS = {
  radio: blueprint('input', {type: 'radio', name: 'choice'}),
  checkbox: blueprint('input', {type: 'checkbox', name: 'choice'}),
};

/** One option of a ChoicePicker: a label around a native input and its text. */
export class OptionLine {
  readonly element = document.createElement('label');
  #input: HTMLInputElement | undefined;
  readonly #text = this.element.appendChild(document.createElement('span'));
  #look = '';

  constructor(readonly value: string) {}

  draw(
    text: string,
    type: keyof typeof INPUTS,
    isChip: boolean,
    isSelected: boolean,
    disabled: boolean,
  ): void {
    const {element} = this;
    const input = (this.#input ??= element.insertBefore(
      Object.assign(INPUTS[type](), {value: this.value}),
      this.#text,
    ));
    const kind = isChip ? 'chip' : 'choice';
    const look = `${kind} ${type}${isSelected ? ' selected' : ''}${disabled ? ' disabled' : ''}`;
    if (look !== this.#look) {
      element.className = this.#look = look;
      setAttribute(element, 'part', isChip && isSelected ? 'chip chip-selected' : kind);
      setAttribute(input, 'part', !isChip && type);
      if (input.type !== type) input.type = type;
      input.disabled = disabled;
    }
    // Also when nothing has changed, to undo a click that the data did not follow.
    input.checked = isSelected;
    setText(this.#text, text);
  }
}
