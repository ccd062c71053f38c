import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {live} from 'lit/directives/live.js';
import {parseDateTime, type DateTime} from '../../../src/util/dates/date-time.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {emit} from '../../contract.js';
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
const LAST_MINUTE = '23:59';
/** A year that starts with 0 is still being typed. */
const UNFINISHED_YEAR = /^0\d{3}/;

/**
 * A native date, time, or date and time input. It shows the clock time as written, and an edit goes
 * back in the shape and zone that came in. With neither `enableDate` nor `enableTime`, it offers
 * what the value holds.
 *
 * @tag a2ui-date-time-input
 * @csspart label - The label.
 * @csspart input - The `<input>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, an ISO 8601 string, or blank while the entry is incomplete.
 */
export class A2uiDateTimeInput extends FieldElement {
  static tag = 'a2ui-date-time-input';
  static override parts = [...FieldElement.parts, 'input'];
  static override styles = [FieldElement.styles, dateTimeInputStyles];
  static override properties: PropertyDeclarations = {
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
  /** The browser's message for a typed value that is outside the bounds. */
  #rangeFault = '';

  get hasOwnFault(): boolean {
    return this.#rangeFault !== '';
  }

  get #type(): InputType {
    const isChosen = this.enableDate || this.enableTime;
    const hasDate = Boolean(isChosen ? this.enableDate : this.#original?.date);
    const hasTime = Boolean(isChosen ? this.enableTime : this.#original?.time);
    if (hasDate === hasTime) return 'datetime-local';
    return hasDate ? 'date' : 'time';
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
    const isFromAgent = this.value !== this.#lastEdit;
    const hasNewBounds = changed.has('min') || changed.has('max');
    if (isFromAgent || hasNewBounds) this.#rangeFault = '';
    if (isFromAgent) this.#original = parseDateTime(this.value ?? '') ?? this.#original;
  }

  /** A half-typed date reads as blank. `live` does not write that blank, which would wipe it. */
  protected override render(): TemplateResult {
    const type = this.#type;
    const max = toNative(this.max, type, LAST_MINUTE) || toNative(LAST_DAY, type, LAST_MINUTE);
    return html`${this.renderLabel()}
      <input
        id="control"
        class="control"
        part="input"
        min=${toNative(this.min, type) || nothing}
        max=${max || nothing}
        type=${type}
        ${attributes(this.controlAttributes)}
        .value=${live(toNative(this.value, type))}
        @input=${this.#onInput}
      />
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #onInput(event: Event): void {
    const {value, validity, validationMessage} = event.target as HTMLInputElement;
    // The picker keeps to `min` and `max`, but typing does not.
    const isOutOfRange = validity.rangeUnderflow || validity.rangeOverflow;
    this.#rangeFault = isOutOfRange && !UNFINISHED_YEAR.test(value) ? validationMessage : '';
    this.#lastEdit = fromNative(value, this.#original);
    this.value = this.#lastEdit;
    emit(this, 'a2ui-input', {value: this.value});
  }
}
