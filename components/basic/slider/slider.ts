import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {live} from 'lit/directives/live.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {labelText} from '../../base/label-text.js';
import {localeOf} from '../../base/surface-of.js';
import {withUnit} from '../../base/with-unit.js';
import {emit} from '../../contract.js';
import {sliderStyles} from './slider.styles.js';
import {decimalsOf, DEFAULT_MAX, dividedStep, formatStop, roundStop, stepDecimals} from './step.js';

const DECIMAL_POINT_CH = 0.5;
const NO_VALUE = '–';
/** At an end of the track, these move nothing. */
const MOVING_KEY = /^(Arrow|Home|End|Page)/;

/**
 * A native range input with its value beside it. Without `step` or `steps` it moves in whole numbers, in
 * hundredths on a range of at most 2, and more finely where the bounds or the agent's value have
 * more decimals. Without a value it shows a dash, since none would be sent.
 *
 * @tag a2ui-slider
 * @csspart label - The label.
 * @csspart slider - The `<input>`.
 * @csspart slider-value - The number beside it.
 * @csspart slider-ends - The line with the labels of its two ends.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a number.
 */
export class A2uiSlider extends FieldElement {
  static tag = 'a2ui-slider';
  static override parts = [...FieldElement.parts, 'slider', 'slider-value', 'slider-ends'];
  static override styles = [FieldElement.styles, sliderStyles];
  static override properties: PropertyDeclarations = {
    value: {type: Number},
    min: {type: Number},
    max: {type: Number},
    step: {type: Number},
    steps: {type: Number},
    minLabel: {},
    maxLabel: {},
    unit: {},
  };

  value?: number;
  min?: number;
  max?: number;
  step?: number;
  /** The number of divisions. */
  steps?: number;
  minLabel?: string;
  maxLabel?: string;
  unit?: string;

  /** The most seen in any value, so that the step does not grow again on passing a whole number. */
  #valueDecimals = 0;
  #stepDecimals = 0;
  /** Room for the longest value, or the track would change length under the pointer. */
  #valueWidthCh = 0;

  protected override willUpdate(): void {
    const {min = 0, max = DEFAULT_MAX} = this;
    this.#valueDecimals = Math.max(this.#valueDecimals, decimalsOf(this.value ?? 0));
    this.#stepDecimals = this.step
      ? Math.max(decimalsOf(this.step), decimalsOf(min))
      : stepDecimals(min, max, this.#valueDecimals);
    const wholeWidths = [min, max].map((bound) => this.#format(Math.trunc(bound)).length);
    const fractionWidth = this.#stepDecimals ? this.#stepDecimals + DECIMAL_POINT_CH : 0;
    this.#valueWidthCh = Math.max(...wholeWidths) + fractionWidth + withUnit('', this.unit).length;
  }

  /** The value is bound after the bounds and the step, since the input fits it to them. */
  protected override render(): TemplateResult {
    const {min = 0, max = DEFAULT_MAX, value, steps} = this;
    const text = value === undefined ? NO_VALUE : withUnit(this.#format(value), this.unit);
    const endLabel = (value === min && this.minLabel) || (value === max && this.maxLabel);
    const spoken = endLabel ? `${text}, ${endLabel}` : this.unit && text;
    return html`${this.renderLabel()}
      <div class="line">
        <input
          id="control"
          part="slider"
          type="range"
          min=${min}
          max=${max}
          step=${steps ? dividedStep(max - min, steps) : (this.step ?? `1e-${this.#stepDecimals}`)}
          ${attributes({...this.controlAttributes, 'aria-valuetext': spoken})}
          .value=${live(String(value ?? min))}
          @input=${this.#onInput}
          @click=${this.#takeThumb}
          @keyup=${this.#takeThumb}
        />
        <span class="value" part="slider-value" aria-hidden="true"><bdi>${text}</bdi></span>
        ${this.#renderEnds()}
      </div>
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #renderEnds(): TemplateResult | typeof nothing {
    if (!this.minLabel && !this.maxLabel) return nothing;
    return html`<div class="ends" part="slider-ends">
      <span>${labelText(this.minLabel)}</span><span>${labelText(this.maxLabel)}</span>
    </div>`;
  }

  /** A strict CSP refuses a `style` attribute from a template, but allows these calls. */
  protected override updated(): void {
    const {min = 0, max = DEFAULT_MAX} = this;
    const input = this.control as HTMLInputElement;
    const fraction = (input.valueAsNumber - min) / (max - min) || 0;
    const line = input.parentElement;
    line?.style.setProperty('--_fraction', String(fraction));
    line?.style.setProperty('--_digits', `${this.#valueWidthCh}ch`);
  }

  #format(number: number): string {
    return formatStop(number, localeOf(this));
  }

  /** A thumb rests as near as it can to a value that it cannot take. A press picks that place. */
  #takeThumb(event: Event): void {
    if (event instanceof KeyboardEvent && !MOVING_KEY.test(event.key)) return;
    const {min = 0, max = DEFAULT_MAX, value} = this;
    const isOffStep = this.step && value !== (event.target as HTMLInputElement).valueAsNumber;
    if (value === undefined || value < min || value > max || isOffStep) this.#onInput(event);
  }

  #onInput(event: Event): void {
    const {min = 0, max = DEFAULT_MAX, steps} = this;
    const input = event.target as HTMLInputElement;
    let value = input.valueAsNumber;
    if (steps) {
      // The input's step is rounded down, so the exact value comes from the number of steps taken.
      const stepsTaken = Math.round((value - min) / Number(input.step));
      value = min + ((max - min) * stepsTaken) / steps;
    }
    this.value = roundStop(value);
    emit(this, 'a2ui-input', {value: this.value});
  }
}
