import {html, nothing, type TemplateResult} from 'lit';
import {emit} from '../contract.js';
import {choiceStyles} from '../shared/choice.styles.js';
import {Field} from '../shared/field.js';
import {defineLabels} from '../shared/labels.js';
import {localeOf} from '../shared/surface-of.js';
import {choicePickerStyles} from './choice-picker.styles.js';

const label = defineLabels({
  en: {options: 'Options', filterOptions: 'Filter options', noOptions: 'No matches'},
  de: {options: 'Optionen', filterOptions: 'Optionen filtern', noOptions: 'Keine Treffer'},
  es: {options: 'Opciones', filterOptions: 'Filtrar opciones', noOptions: 'Sin resultados'},
  fr: {options: 'Options', filterOptions: 'Filtrer les options', noOptions: 'Aucun résultat'},
});

export interface ChoiceOption {
  label?: string;
  value: string;
}

/** Filtering ignores case and accents. */
const fold = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '').toLowerCase().trim();
const textOf = (option: ChoiceOption): string => option.label || option.value;

/**
 * Native radio buttons or checkboxes, as a list or as chips, with an optional filter.
 *
 * @tag a2ui-choice-picker
 * @csspart label - The group's label.
 * @csspart input - The filter box.
 * @csspart options - The group.
 * @csspart choice - Each line of a list.
 * @csspart checkbox - Each checkbox of a list.
 * @csspart radio - Each radio button of a list.
 * @csspart chip - Each chip.
 * @csspart chip-selected - Each selected chip.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, the list of selected values.
 */
export class A2uiChoicePicker extends Field {
  static tag = 'a2ui-choice-picker';
  static override parts = [...Field.parts, 'input', 'options', 'choice', 'checkbox', 'radio', 'chip', 'chip-selected'];
  static override styles = [Field.styles, choiceStyles, choicePickerStyles];
  static override properties = {
    options: {attribute: false},
    value: {attribute: false},
    variant: {},
    displayStyle: {},
    filterable: {type: Boolean},
    filter: {state: true},
  };

  options?: readonly ChoiceOption[];
  value?: readonly string[];
  variant?: 'mutuallyExclusive' | 'multipleSelection';
  displayStyle?: 'checkbox' | 'chips';
  filterable?: boolean;
  private filter = '';

  get #isMultiple(): boolean {
    return this.variant === 'multipleSelection';
  }

  protected override get fallbackName(): string {
    return label(localeOf(this), 'options');
  }

  protected override get focusTarget(): HTMLElement | null {
    const find = (selector: string): HTMLElement | null => this.renderRoot?.querySelector(selector);
    return find('label:not([hidden]) :checked') ?? find('label:not([hidden]) input') ?? find('input');
  }

  protected override render(): TemplateResult {
    const {options = [], filterable} = this;
    const filter = filterable ? fold(this.filter) : '';
    const isShown = (option: ChoiceOption): boolean => !filter || fold(textOf(option)).includes(filter);
    const selected = new Set(this.value);
    const first = options.find(({value}) => selected.has(value));
    return html`
      ${this.renderLabel()}
      ${filterable ? this.#renderFilter() : nothing}
      <div id="control" part="options" class=${this.displayStyle ?? ''} role=${this.#isMultiple ? 'group' : 'radiogroup'}>
        ${options.map((option) => this.#renderOption(option, this.#isMultiple ? selected.has(option.value) : option === first, isShown(option)))}
      </div>
      ${filterable ? html`<div role="status">${filter && !options.some(isShown) ? label(localeOf(this), 'noOptions') : ''}</div>` : nothing}
      ${this.renderMessages()}`;
  }

  /** A binding would not undo a click that the data did not follow. */
  protected override updated(): void {
    super.updated();
    for (const input of this.control!.querySelectorAll('input')) input.checked = input.matches('.selected > *');
  }

  #renderFilter(): TemplateResult {
    const name = label(localeOf(this), 'filterOptions');
    return html`<input class="control" part="input" type="search" aria-label=${name} placeholder=${name} aria-controls="control"
      .value=${this.filter} ?disabled=${this.disabled} @input=${this.#onFilter} @keydown=${this.#onFilterKey}>`;
  }

  #renderOption(option: ChoiceOption, isSelected: boolean, isShown: boolean): TemplateResult {
    const isChip = this.displayStyle === 'chips';
    const kind = isChip ? 'chip' : 'choice';
    const type = this.#isMultiple ? 'checkbox' : 'radio';
    return html`
      <label class="${kind} ${isSelected ? 'selected' : ''} ${this.disabled ? 'disabled' : ''}"
        part="${kind} ${isChip && isSelected ? 'chip-selected' : ''}" ?hidden=${!isShown}>
        <input type=${type} part=${isChip ? nothing : type} name="choice" .value=${option.value}
          ?disabled=${this.disabled} @change=${this.#onChange}>
        ${isChip ? textOf(option) : html`<span>${textOf(option)}</span>`}
      </label>`;
  }

  /** Selected values that are filtered out, or are not among the options, stay selected. */
  #onChange({target}: {target: HTMLInputElement}): void {
    const others = this.#isMultiple ? (this.value ?? []).filter((value) => value !== target.value) : [];
    emit(this, 'a2ui-input', {value: (this.value = target.checked ? [...others, target.value] : others)});
  }

  #onFilter({target}: {target: HTMLInputElement}): void {
    this.filter = target.value;
  }

  /** Enter in the filter must not press the surface's primary button. */
  #onFilterKey(event: KeyboardEvent): void {
    if (event.key === 'Enter') event.preventDefault();
  }
}
