import {html, nothing, type PropertyValues, type TemplateResult} from 'lit';
import {parseDateTime, type DateTime} from '../../src/protocol/date-time.js';
import {emit} from '../contract.js';
import {Field} from '../shared/field.js';
import {defineLabels} from '../shared/labels.js';
import {localeOf} from '../shared/surface-of.js';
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
  static override properties = {value: {}, min: {}, max: {}, enableDate: {type: Boolean}, enableTime: {type: Boolean}};

  value?: string;
  min?: string;
  max?: string;
  enableDate?: boolean;
  enableTime?: boolean;
  /** The agent's last value. It outlives the blanks that occur while typing. */
  #original?: DateTime;
  #lastEdit?: string;
  #rangeFault = '';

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

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('min') || changed.has('max') || this.value !== this.#lastEdit) this.#rangeFault = '';
    if (this.value !== this.#lastEdit) this.#original = parseDateTime(this.value ?? '') ?? this.#original;
  }

  protected override render(): TemplateResult {
    const type = this.#type;
    return html`
      ${this.renderLabel()}
      <input id="control" class="control" part="input" type=${type} min=${toNative(this.min, type) || nothing}
        max=${toNative(this.max, type, '23:59') || toNative(LAST_DAY, type, '23:59') || nothing}
        ?disabled=${this.disabled} @input=${this.#onInput}>
      ${this.renderMessages()}`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const control = this.control as HTMLInputElement;
    const shown = toNative(this.value, this.#type);
    // Writing the same blank would wipe a half-typed date.
    if (control.value !== shown) control.value = shown;
  }

  #onInput({target: {value, validity, validationMessage}}: {target: HTMLInputElement}): void {
    // The picker keeps to `min` and `max`, but typing does not. A year that starts with 0 is still being typed.
    this.#rangeFault = (validity.rangeUnderflow || validity.rangeOverflow) && !/^0\d{3}/.test(value) ? validationMessage : '';
    emit(this, 'a2ui-input', {value: (this.value = this.#lastEdit = fromNative(value, this.#original))});
  }
}
