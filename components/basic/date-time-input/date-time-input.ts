import type {PropertyValues} from 'lit';
import {parseDateTime, type DateTime} from '../../../src/util/dates/date-time.js';
import {emit} from '../../contract.js';
import {Field, makeTextBox} from '../../base/field.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {dateTimeInputStyles} from './date-time-input.styles.js';
import {fromNative, toNative, type InputType} from './native-value.js';

const label = defineLabels({
  en: {date: 'Date', time: 'Time', dateTime: 'Date and time'},
  de: {date: 'Datum', time: 'Uhrzeit', dateTime: 'Datum und Uhrzeit'},
  es: {date: 'Fecha', time: 'Hora', dateTime: 'Fecha y hora'},
  fr: {date: 'Date', time: 'Heure', dateTime: 'Date et heure'},
});

/** Without a `max`, browsers take six digits for the year. */
const LAST_DAY = '9999-12-31';

/**
 * A native date, time, or date and time input. It shows the clock time as written, and an edit goes back in the shape
 * and zone that came in. With neither `enableDate` nor `enableTime`, it offers what the value holds.
 *
 * @tag a2ui-date-time-input
 * @csspart label - The label.
 * @csspart input - The `<input>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, an ISO 8601 string, or blank while the entry is incomplete.
 */
export class A2uiDateTimeInput extends Field {
  static tag = 'a2ui-date-time-input';
  static override parts = [...Field.parts, 'input'];
  static override styles = [Field.styles, dateTimeInputStyles];
  static override properties = {
    value: {},
    min: {},
    max: {},
    enableDate: {type: Boolean},
    enableTime: {type: Boolean},
  };

  value?: string;
  min?: string;
  max?: string;
  enableDate?: boolean;
  enableTime?: boolean;

  /** The agent's last value. It outlives the blanks that occur while typing. */
  #original?: DateTime;
  #lastEdit?: string;
  #rangeFault = '';
  readonly #input = this.root.insertBefore(makeTextBox(), this.messageBox);

  constructor() {
    super();
    this.#input.addEventListener('input', this);
  }

  get hasOwnFault(): boolean {
    return !!this.#rangeFault;
  }

  get #type(): InputType {
    const isChosen = this.enableDate || this.enableTime;
    const date = !!(isChosen ? this.enableDate : this.#original?.date);
    const time = !!(isChosen ? this.enableTime : this.#original?.time);
    return date === time ? 'datetime-local' : date ? 'date' : 'time';
  }

  protected override get fallbackName(): string {
    const type = this.#type;
    return label(localeOf(this), type === 'datetime-local' ? 'dateTime' : type);
  }

  protected override get messages(): readonly string[] {
    return this.#rangeFault ? [...super.messages, this.#rangeFault] : super.messages;
  }

  protected override get hasError(): boolean {
    return super.hasError || this.hasOwnFault;
  }

  handleEvent(): void {
    const {value, validity, validationMessage} = this.#input;
    // The picker keeps to `min` and `max`, but typing does not. A year that starts with 0 is still being typed.
    this.#rangeFault =
      (validity.rangeUnderflow || validity.rangeOverflow) && !/^0\d{3}/.test(value)
        ? validationMessage
        : '';
    emit(this, 'a2ui-input', {
      value: (this.value = this.#lastEdit = fromNative(value, this.#original)),
    });
  }

  protected drawControl(changed: PropertyValues): HTMLElement {
    const {value, min, max} = this;
    const input = this.#input;
    const hasNewBounds = changed.has('min') || changed.has('max');
    if (hasNewBounds || value !== this.#lastEdit) this.#rangeFault = '';
    if (value !== this.#lastEdit) this.#original = parseDateTime(value ?? '') ?? this.#original;
    const type = this.#type;
    // Setting these again, or the same blank value, would wipe a half-typed date.
    if (hasNewBounds || input.getAttribute('type') !== type) {
      setAttribute(input, 'min', toNative(min, type));
      setAttribute(input, 'max', toNative(max, type, '23:59') || toNative(LAST_DAY, type, '23:59'));
      input.type = type;
    }
    const shown = toNative(value, type);
    if (input.value !== shown) input.value = shown;
    input.disabled = !!this.disabled;
    return input;
  }
}
