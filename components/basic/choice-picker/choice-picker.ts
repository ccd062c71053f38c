import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {ignoreEnter} from '../../../src/util/dom/submit-key.js';
import {live} from 'lit/directives/live.js';
import {repeat} from 'lit/directives/repeat.js';
import type {Value} from '../../../src/util/json.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {labelText} from '../../base/label-text.js';
import {defineLabels} from '../../base/labels.js';
import {OfferedOptions} from '../../base/offered-options.js';
import {localeOf} from '../../base/surface-of.js';
import {emit} from '../../contract.js';
import {choiceStyles} from '../../styles/choice.styles.js';
import {choicePickerStyles} from './choice-picker.styles.js';
import {toChoices, type Choice, type ChoiceOption} from './choices.js';

const label = defineLabels({
  en: {options: 'Options', filterOptions: 'Filter options', noOptions: 'No matches'},
  de: {options: 'Optionen', filterOptions: 'Optionen filtern', noOptions: 'Keine Treffer'},
  es: {options: 'Opciones', filterOptions: 'Filtrar opciones', noOptions: 'Sin resultados'},
  fr: {options: 'Options', filterOptions: 'Filtrer les options', noOptions: 'Aucun résultat'},
});

/**
 * Native radio buttons or checkboxes, as a list or as chips, with an optional filter. Options from
 * the data may follow another field, and a choice that they stop offering is cleared.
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
export class A2uiChoicePicker extends FieldElement {
  static tag = 'a2ui-choice-picker';
  static override parts = [
    ...FieldElement.parts,
    'input',
    'options',
    'choice',
    'checkbox',
    'radio',
    'chip',
    'chip-selected',
  ];
  static override styles = [FieldElement.styles, choiceStyles, choicePickerStyles];
  static override properties: PropertyDeclarations = {
    agentChoices: {attribute: false},
    options: {attribute: false},
    hasBoundOptions: {attribute: false},
    value: {attribute: false},
    variant: {},
    displayStyle: {},
    filterable: {type: Boolean},
    filter: {state: true},
  };

  /** With `hasBoundOptions`, whatever the data holds. */
  options?: readonly ChoiceOption[] | Value;
  hasBoundOptions?: boolean;
  value?: readonly string[];
  agentChoices?: readonly string[];
  variant?: 'mutuallyExclusive' | 'multipleSelection';
  displayStyle?: 'checkbox' | 'chips';
  filterable?: boolean;
  /** What has been typed into the filter box. */
  private filter?: string;

  #offered: OfferedOptions | undefined;
  #shownOptions: readonly ChoiceOption[] = [];

  get #isMultiple(): boolean {
    return this.variant === 'multipleSelection';
  }

  protected override get fallbackName(): string {
    return label(localeOf(this), 'options');
  }

  /** A `<label>` names only native controls, so the group repeats its text. */
  protected override get controlName(): string | undefined {
    return super.controlName ?? this.label?.trim();
  }

  protected override get focusTarget(): HTMLElement | undefined {
    const find = (selector: string): HTMLElement | undefined =>
      this.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
    return (
      find('label:not([hidden]) :checked') ?? find('label:not([hidden]) input') ?? find('input')
    );
  }

  protected override willUpdate(): void {
    if (!this.filterable) this.filter = undefined;
    if (this.hasBoundOptions) this.#followOptions();
    else this.#shownOptions = (this.options ?? []) as readonly ChoiceOption[];
  }

  /** Its value is a list of strings, so the options' values become text. */
  #followOptions(): void {
    const chosen = this.value ?? [];
    this.#offered ??= new OfferedOptions();
    const kept = this.#offered.update(this.options as Value, chosen, this.agentChoices);
    const options = this.#offered.including(kept);
    this.#shownOptions = options.map(({value, label}) => ({value: String(value), label}));
    if (kept.length < chosen.length) this.#commit(kept);
  }

  protected override render(): TemplateResult {
    const choices = toChoices(this.#shownOptions, {
      selected: this.value ?? [],
      isMultiple: this.#isMultiple,
      filter: this.filter,
    });
    return html`${this.renderLabel()} ${this.filterable ? this.#renderFilter() : nothing}
      <div
        id="control"
        class=${this.displayStyle ?? nothing}
        part="options"
        role=${this.#isMultiple ? 'group' : 'radiogroup'}
        ${attributes({...this.controlAttributes, disabled: false})}
        @change=${this.#onChange}
      >
        ${repeat(
          choices,
          (choice) => choice.key,
          (choice) => this.#renderChoice(choice),
        )}
      </div>
      ${this.filterable ? this.#renderFilterStatus(choices) : nothing}
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  /**
   * `live` undoes a click that the data did not follow. It is bound before `type`, because a ticked
   * checkbox that turns into a radio button would clear the selected one.
   */
  #renderChoice({value, text, isSelected, isHidden}: Choice): TemplateResult {
    const isChip = this.displayStyle === 'chips';
    const kind = isChip ? 'chip' : 'choice';
    const type = this.#isMultiple ? 'checkbox' : 'radio';
    const classes = `${kind}${isSelected ? ' selected' : ''}${this.disabled ? ' disabled' : ''}`;
    const part = isChip && isSelected ? 'chip chip-selected' : kind;
    return html`<label class=${classes} part=${part} ?hidden=${isHidden}>
      <input
        name="choice"
        part=${isChip ? nothing : type}
        .checked=${live(isSelected)}
        type=${type}
        value=${value}
        ?disabled=${this.disabled}
      />
      <span>${labelText(text)}</span>
    </label>`;
  }

  #renderFilter(): TemplateResult {
    const name = label(localeOf(this), 'filterOptions');
    return html`<input
      class="control"
      part="input"
      type="search"
      placeholder=${name}
      aria-label=${name}
      aria-controls="control"
      ?disabled=${this.disabled}
      @input=${this.#onFilterInput}
      @keydown=${ignoreEnter}
    />`;
  }

  #renderFilterStatus(choices: readonly Choice[]): TemplateResult {
    const hasNoMatch = this.filter?.trim() && choices.every(({isHidden}) => isHidden);
    const text = hasNoMatch ? label(localeOf(this), 'noOptions') : '';
    return html`<div role="status">${text}</div>`;
  }

  /** As options change, the focus follows its value, or keeps its position if that is gone. */
  protected override update(changed: PropertyValues): void {
    const position =
      changed.has('options') || this.hasBoundOptions ? this.#displacedFocusPosition() : undefined;
    if (position === undefined) {
      super.update(changed);
      return;
    }
    const focused = this.#optionInputs[position];
    this.holdFocusDuring(() => {
      super.update(changed);
      const inputs = this.#optionInputs;
      const successor = inputs.includes(focused) ? focused : (inputs[position] ?? inputs.at(-1));
      successor?.focus({preventScroll: true});
    });
  }

  get #optionInputs(): HTMLInputElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLInputElement>('#control input')];
  }

  /** The position of the focused option, if the coming render may move or remove it. */
  #displacedFocusPosition(): number | undefined {
    const active = this.shadowRoot?.activeElement;
    if (!active) return undefined;
    const inputs = this.#optionInputs;
    const position = inputs.findIndex((input) => input === active);
    const staysInPlace = inputs
      .slice(0, position + 1)
      .every((input, index) => input.value === this.#shownOptions[index]?.value);
    return staysInPlace ? undefined : position;
  }

  #onFilterInput(event: Event): void {
    this.filter = (event.target as HTMLInputElement).value;
  }

  /** Selected values that are filtered out, or are not among the options, stay selected. */
  #onChange(event: Event): void {
    const {value, checked} = event.target as HTMLInputElement;
    const others = this.#isMultiple ? (this.value ?? []).filter((other) => other !== value) : [];
    this.#commit(checked ? [...others, value] : others);
  }

  #commit(value: readonly string[]): void {
    this.value = value;
    emit(this, 'a2ui-input', {value});
  }
}
