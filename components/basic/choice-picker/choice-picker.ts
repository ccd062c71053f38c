import {emit} from '../../contract.js';
import {arrange} from '../../../src/util/dom/arrange.js';
import {blueprint} from '../../base/blueprint.js';
import {choiceStyles} from '../../styles/choice.styles.js';
import {Field} from '../../base/field.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {setText} from '../../../src/util/dom/write-dom.js';
import {choicePickerStyles} from './choice-picker.styles.js';
import {OptionLine} from './option-line.js';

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
const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .trim();

const makeGroup = blueprint('div', {id: 'control', part: 'options'});
const makeFilter = blueprint('input', {
  class: 'control',
  part: 'input',
  type: 'search',
  'aria-controls': 'control',
});
const makeStatus = blueprint('div', {role: 'status'});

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
  static override parts = [
    ...Field.parts,
    'input',
    'options',
    'choice',
    'checkbox',
    'radio',
    'chip',
    'chip-selected',
  ];
  static override styles = [Field.styles, choiceStyles, choicePickerStyles];
  static override properties = {
    options: {attribute: false},
    value: {attribute: false},
    variant: {},
    displayStyle: {},
    filterable: {type: Boolean},
  };

  options?: readonly ChoiceOption[];
  value?: readonly string[];
  variant?: 'mutuallyExclusive' | 'multipleSelection';
  displayStyle?: 'checkbox' | 'chips';
  filterable?: boolean;

  readonly #group = this.root.insertBefore(makeGroup(), this.messageBox);
  #lines: OptionLine[] = [];
  #filter: [box: HTMLInputElement, status: HTMLElement] | undefined;

  constructor() {
    super();
    this.#group.addEventListener('change', this);
  }

  get #isMultiple(): boolean {
    return this.variant === 'multipleSelection';
  }

  protected override get fallbackName(): string {
    return label(localeOf(this), 'options');
  }

  protected override get focusTarget(): HTMLElement | null {
    const find = (selector: string): HTMLElement | null => this.root.querySelector(selector);
    return (
      find('label:not([hidden]) :checked') ?? find('label:not([hidden]) input') ?? find('input')
    );
  }

  /** Selected values that are filtered out, or are not among the options, stay selected. */
  handleEvent(event: Event): void {
    const {value, checked} = event.target as HTMLInputElement;
    const others = this.#isMultiple ? (this.value ?? []).filter((other) => other !== value) : [];
    emit(this, 'a2ui-input', {value: (this.value = checked ? [...others, value] : others)});
  }

  protected drawControl(): HTMLElement {
    const {options = [], displayStyle = '', disabled} = this;
    const group = Object.assign(this.#group, {
      className: displayStyle,
      role: this.#isMultiple ? 'group' : 'radiogroup',
    });
    const typed = this.#drawFilter();
    const filter = typed && fold(typed);
    const selected = new Set(this.value);
    const first = options.find(({value}) => selected.has(value));
    // A line goes with its value, and so does the focus.
    const former = new Map(this.#lines.map((line) => [line.value, line]));
    const lines = options.map((option) => {
      const line = former.get(option.value) ?? new OptionLine(option.value);
      const text = option.label || option.value;
      former.delete(option.value);
      line.draw(
        text,
        this.#isMultiple ? 'checkbox' : 'radio',
        displayStyle === 'chips',
        this.#isMultiple ? selected.has(option.value) : option === first,
        !!disabled,
      );
      line.element.hidden = !!filter && !fold(text).includes(filter);
      return line;
    });
    const active = this.root.activeElement?.parentNode;
    const focused = this.#lines.findIndex(({element}) => element === active);
    arrange(
      group,
      this.#lines.map(({element}) => element),
      lines.map(({element}) => element),
    );
    this.#lines = lines;
    if (focused >= 0 && !this.root.activeElement)
      (lines[focused] ?? lines.at(-1))?.element.control!.focus({preventScroll: true});
    if (this.#filter)
      setText(
        this.#filter[1],
        filter && lines.every(({element}) => element.hidden)
          ? label(localeOf(this), 'noOptions')
          : '',
      );
    return group;
  }

  /** Gives what has been typed into the filter. */
  #drawFilter(): string {
    if (!this.filterable) {
      this.#filter?.forEach((element) => element.remove());
      this.#filter = undefined;
      return '';
    }
    if (!this.#filter) {
      const [box, status] = (this.#filter = [makeFilter(), makeStatus()]);
      box.addEventListener('input', () => this.requestUpdate());
      // Enter in the filter must not press the surface's primary button.
      box.addEventListener('keydown', (event) => event.key === 'Enter' && event.preventDefault());
      this.#group.before(box);
      this.#group.after(status);
    }
    const name = label(localeOf(this), 'filterOptions');
    return Object.assign(this.#filter[0], {
      ariaLabel: name,
      placeholder: name,
      disabled: !!this.disabled,
    }).value;
  }
}
