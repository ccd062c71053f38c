import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {live} from 'lit/directives/live.js';
import type {DateTime} from '../../../src/util/dates/date-time.js';
import {toDateTime} from '../../../src/util/dates/format-date.js';
import {
  type DateInput,
  fromNative,
  inputTypeOf,
  nativeBounds,
  toNative,
} from '../../../src/util/dates/native-value.js';
import {attributes} from '../../base/attributes.js';
import {EntryElement} from '../../base/entry-element.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {NOT_DATE, valueLabel} from '../../../src/util/value-labels.js';
import {emit} from '../../contract.js';
import {dateTimeInputStyles} from './date-time-input.styles.js';

const label = defineLabels({
  en: {date: 'Date', time: 'Time', dateTime: 'Date and time'},
  de: {date: 'Datum', time: 'Uhrzeit', dateTime: 'Datum und Uhrzeit'},
  es: {date: 'Fecha', time: 'Hora', dateTime: 'Fecha y hora'},
  fr: {date: 'Date', time: 'Heure', dateTime: 'Date et heure'},
});

/** Without a `max`, browsers take six digits for the year. */
const LATEST = {date: '9999-12-31', time: undefined, 'datetime-local': '9999-12-31T23:59'};

/**
 * A native date, time, or date and time input. It shows an instant in the reader's zone and any
 * other time as written, and an edit goes back in the shape that came in. With neither `enableDate`
 * nor `enableTime`, it offers what the value holds. A value that it cannot read shows as text.
 *
 * @tag a2ui-date-time-input
 * @csspart label - The label.
 * @csspart input - The `<input>`.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, an ISO 8601 string, or blank while the entry is incomplete.
 */
export class A2uiDateTimeInput extends EntryElement {
  static tag = 'a2ui-date-time-input';
  static override parts = [...EntryElement.parts, 'input'];
  static override styles = [EntryElement.styles, dateTimeInputStyles];
  static override properties: PropertyDeclarations = {
    value: {},
    agentValue: {attribute: false},
    min: {},
    max: {},
    enableDate: {type: Boolean},
    enableTime: {type: Boolean},
  };

  value?: string;
  agentValue?: string;
  min?: string;
  max?: string;
  enableDate?: boolean;
  enableTime?: boolean;

  /** The agent's last value. It outlives the blanks that occur while typing. */
  #original?: DateTime;
  #lastEdit?: string;

  get #input(): DateInput {
    return {type: inputTypeOf(this, this.#original), timeZone: surfaceOf(this)?.timeZone};
  }

  protected override get control(): HTMLInputElement | undefined {
    return super.control as HTMLInputElement | undefined;
  }

  protected override get fallbackName(): string {
    const {type} = this.#input;
    return label(localeOf(this), type === 'datetime-local' ? 'dateTime' : type);
  }

  protected override get ownFault(): string | undefined {
    const {control} = this;
    const input = this.#input;
    if (!control) return undefined;
    if (control.type === 'text') return valueLabel(localeOf(this), 'unreadableDate');
    if (control.validity.badInput) return valueLabel(localeOf(this), NOT_DATE[input.type]);
    const isSkipped = fromNative(control.value, this.#original, input) === undefined;
    return isSkipped ? valueLabel(localeOf(this), 'skippedTime') : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isFromAgent = changed.has('value') && this.value !== this.#lastEdit;
    if (isFromAgent) this.#original = toDateTime(this.value) ?? this.#original;
    if (changed.has('agentValue')) this.#original = toDateTime(this.agentValue) ?? this.#original;
  }

  /** A half-typed date reads as blank. `live` does not write that blank, which would wipe it. */
  protected override render(): TemplateResult {
    const input = this.#input;
    const value = toDateTime(this.value);
    const native = toNative(value, input);
    const unreadable = native ? '' : (this.value ?? '');
    const bounds = {min: toDateTime(this.min), max: toDateTime(this.max)};
    const {min, max} = nativeBounds(bounds, this.#original, input);
    return html`${this.renderLabel()}
      <input
        id="control"
        class="control"
        part="input"
        min=${min || nothing}
        max=${max || LATEST[input.type] || nothing}
        type=${unreadable ? 'text' : input.type}
        ${attributes(this.controlAttributes)}
        .value=${live(native || unreadable)}
        @input=${this.#onInput}
        @keyup=${this.reviewFault}
      />
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #onInput(event: Event): void {
    const {value} = event.target as HTMLInputElement;
    this.#lastEdit = fromNative(value, this.#original, this.#input) ?? value;
    this.value = this.#lastEdit;
    emit(this, 'a2ui-input', {value: this.value});
  }
}
