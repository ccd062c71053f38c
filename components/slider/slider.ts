import {html, type PropertyValues, type TemplateResult} from 'lit';
import {memoize} from '../../src/protocol/memoize.js';
import {emit} from '../contract.js';
import {Field} from '../shared/field.js';
import {localeOf} from '../shared/surface-of.js';
import {sliderStyles} from './slider.styles.js';

const formatterFor = memoize((locale) => new Intl.NumberFormat(locale, {maximumFractionDigits: 6}));
/** A page's first use of Intl takes some 10 ms, and a small whole number looks the same everywhere. */
const display = (number: number, locale: string): string => (/^\d{1,3}$/.test(`${number}`) ? `${number}` : formatterFor(locale).format(number));
const decimalsOf = (number: number): number => number.toFixed(6).replace(/0+$/, '').split('.')[1]?.length ?? 0;

/** Rounded down, because a step that is a hair too long would put the last stop past the end. */
function divide(range: number, steps: number): string {
  const scale = 8 - Math.floor(Math.log10(range / steps));
  return `${Math.floor((range / steps) * 10 ** scale + 1e-6)}e${-scale}`;
}

/**
 * A native range input with its value beside it. Without `steps` it moves in whole numbers, in hundredths on a range
 * of at most 2, and more finely where the bounds or the agent's value have more decimals.
 *
 * @tag a2ui-slider
 * @csspart label - The label.
 * @csspart slider - The `<input>`.
 * @csspart slider-value - The number beside it.
 * @csspart message - Each validation message.
 * @fires a2ui-input - With `value`, a number.
 */
export class A2uiSlider extends Field {
  static tag = 'a2ui-slider';
  static override parts = [...Field.parts, 'slider', 'slider-value'];
  static override styles = [Field.styles, sliderStyles];
  static override properties = {value: {type: Number}, min: {type: Number}, max: {type: Number}, steps: {type: Number}};

  value?: number;
  min?: number;
  max?: number;
  /** The number of divisions. */
  steps?: number;
  /** The most seen in any value, so that the step does not grow again on passing a whole number. */
  #valueDecimals = 0;

  get #decimals(): number {
    const {min = 0, max = 100} = this;
    const magnitude = max > min ? Math.floor(Math.log10(max - min)) : 0;
    // A value such as 1/3 must not make the arrow keys useless.
    const forValue = Math.min(this.#valueDecimals, 2 - magnitude);
    return Math.max(max - min > 2 ? 0 : 2 - magnitude, decimalsOf(min), decimalsOf(max), forValue);
  }

  protected override willUpdate(): void {
    this.#valueDecimals = Math.max(this.#valueDecimals, decimalsOf(this.value ?? 0));
  }

  protected override render(): TemplateResult {
    const {min = 0, max = 100, value = min, steps} = this;
    return html`
      ${this.renderLabel()}
      <div class="line">
        <input id="control" part="slider" type="range" min=${min} max=${max} step=${steps ? divide(max - min, steps) : `1e-${this.#decimals}`}
          ?disabled=${this.disabled} @input=${this.#onInput}>
        <span class="value" part="slider-value" aria-hidden="true">${display(value, localeOf(this))}</span>
      </div>
      ${this.renderMessages()}`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const {min = 0, max = 100, value = min} = this;
    const control = this.control as HTMLInputElement;
    control.value = String(value);
    const {style} = control.parentElement!;
    style.setProperty('--_fraction', String((control.valueAsNumber - min) / (max - min) || 0));
    // Room for the longest value, or the track would change length under the pointer.
    const widest = Math.max(...[min, max].map((bound) => display(Math.trunc(bound), localeOf(this)).length));
    style.setProperty('--_digits', `${widest + (this.#decimals && this.#decimals + 0.5)}ch`);
  }

  #onInput({target}: {target: HTMLInputElement}): void {
    const {min = 0, max = 100, steps} = this;
    const position = target.valueAsNumber;
    const value = steps ? min + ((max - min) * Math.round((position - min) / Number(target.step))) / steps : position;
    emit(this, 'a2ui-input', {value: (this.value = Number(value.toPrecision(14)))});
  }
}
