import {html, type PropertyDeclarations, type PropertyValues, type TemplateResult} from 'lit';
import {equal, type Value} from '../../../src/util/json.js';
import type {OptionValue} from '../../../src/util/options.js';
import {FieldElement} from '../../base/field-element.js';
import {OfferedOptions} from '../../base/offered-options.js';
import {localeOf} from '../../base/surface-of.js';
import {glyphStyles} from '../../basic/icon/glyph.js';
import {emit} from '../../contract.js';
import {fieldBoxStyles} from '../field-box.styles.js';
import {chosenIn, valueFor} from './chosen.js';
import {Combobox} from './combobox.js';
import {renderNativeSelect} from './native-select.js';
import {selectLabel} from './select-labels.js';
import type {SelectView} from './select-view.js';
import {selectStyles} from './select.styles.js';

/** So many can be taken in at a glance, such as the months. */
const MOST_WITHOUT_SEARCH = 12;

/**
 * A dropdown for one choice or many: a native `<select>` for one among up to twelve options, and
 * otherwise a combobox with a search. A choice that new options stop offering is cleared.
 *
 * @tag a2ui-select
 * @csspart label - The label.
 * @csspart input - The `<select>`, or the box around the combobox.
 * @csspart tag - Each of many choices in the box.
 * @csspart clear - The button that empties the combobox.
 * @csspart popup - The box around the combobox's options.
 * @csspart option - Each of those options.
 * @csspart option-selected - Each of those that is chosen.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`: an option's value, or with `multiple` a list of them. An emptied
 * choice is `""`, or null if it was a number.
 */
export class A2uiSelect extends FieldElement {
  static tag = 'a2ui-select';
  static override parts = [
    ...FieldElement.parts,
    'input',
    'tag',
    'clear',
    'popup',
    'option',
    'option-selected',
  ];
  static override styles = [FieldElement.styles, glyphStyles, fieldBoxStyles, selectStyles];
  static override properties: PropertyDeclarations = {
    value: {},
    agentChoices: {attribute: false},
    options: {attribute: false},
    multiple: {type: Boolean},
    placeholder: {},
  };

  value?: Value;
  agentChoices?: readonly string[];
  options?: Value;
  multiple?: boolean;
  placeholder?: string;

  readonly #offered = new OfferedOptions();
  readonly #combobox = new Combobox(this, () => this.#view);

  protected override get fallbackName(): string {
    return this.placeholder || super.fallbackName;
  }

  get #values(): OptionValue[] {
    return chosenIn(this);
  }

  get #isLong(): boolean {
    return this.#offered.list.length > MOST_WITHOUT_SEARCH;
  }

  /** A combobox stays while it is in use, since an agent may be narrowing its options. */
  get #isNative(): boolean {
    return !this.multiple && !this.#isLong && !this.#combobox.isOpen;
  }

  get #view(): SelectView {
    const locale = localeOf(this);
    const values = this.#values;
    const showsBlankOption = !values.length && !this.multiple && this.#offered.has('');
    const shown = showsBlankOption ? [''] : values;
    const options = this.#offered.including(shown);
    return {
      options: this.multiple ? options.filter(({value}) => value !== '') : options,
      chosen: shown.map((value) => this.#offered.optionFor(value)),
      isMultiple: Boolean(this.multiple),
      isLong: this.#isLong,
      isDisabled: Boolean(this.disabled),
      name: this.controlName ?? this.label,
      placeholder: this.placeholder || selectLabel(locale, 'selectPrompt'),
      locale,
      controlAttributes: this.controlAttributes,
      choose: (chosen) => this.#commit(chosen.map(({value}) => value)),
    };
  }

  protected override willUpdate(): void {
    const values = this.#values;
    const kept = this.#offered.update(this.options, values, this.agentChoices);
    if (kept.length < values.length) this.#commit(kept);
  }

  protected override render(): TemplateResult {
    return html`${this.renderLabel()}
      ${this.#isNative ? renderNativeSelect(this.#view) : this.#combobox.render()}
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  /** Other options may bring the other control, which takes over the focus. */
  protected override update(changed: PropertyValues): void {
    const hasFocus = this.hasUpdated && this.control === this.shadowRoot?.activeElement;
    if (!hasFocus || this.#isNative === this.control instanceof HTMLSelectElement) {
      super.update(changed);
      return;
    }
    this.holdFocusDuring(() => {
      super.update(changed);
      this.control?.focus({preventScroll: true});
    });
  }

  #commit(values: OptionValue[]): void {
    if (equal(values, this.#values)) return;
    const value = valueFor(values, this);
    this.value = value;
    emit(this, 'a2ui-input', {value});
  }
}
