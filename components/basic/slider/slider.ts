import {memoize} from '../../../src/util/memoize.js';
import {emit} from '../../contract.js';
import {blueprint} from '../../base/blueprint.js';
import {Field} from '../../base/field.js';
import {localeOf} from '../../base/surface-of.js';
import {setText} from '../../../src/util/dom/write-dom.js';
import {sliderStyles} from './slider.styles.js';

const formatterFor = memoize((locale) => new Intl.NumberFormat(locale, {maximumFractionDigits: 6}));
const decimalsOf = (number: number): number =>
  number.toFixed(6).replace(/0+$/, '').split('.')[1]?.length ?? 0;

/** Rounded down, because a step that is a hair too long would put the last stop past the end. */
function divide(range: number, steps: number): string {
  const scale = 8 - Math.floor(Math.log10(range / steps));
  return `${Math.floor((range / steps) * 10 ** scale + 1e-6)}e${-scale}`;
}

const makeLine = blueprint('div', {class: 'line'});
const makeRange = blueprint('input', {id: 'control', part: 'slider', type: 'range'});
const makeNumber = blueprint('span', {class: 'value', part: 'slider-value', 'aria-hidden': 'true'});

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
  static override properties = {
    value: {type: Number},
    min: {type: Number},
    max: {type: Number},
    steps: {type: Number},
  };

  value?: number;
  min?: number;
  max?: number;
  /** The number of divisions. */
  steps?: number;

  readonly #line = this.root.insertBefore(makeLine(), this.messageBox);
  readonly #range = this.#line.appendChild(makeRange());
  readonly #number = this.#line.appendChild(makeNumber());
  /** The most seen in any value, so that the step does not grow again on passing a whole number. */
  #valueDecimals = 0;

  get #decimals(): number {
    const {min = 0, max = 100} = this;
    const magnitude = max > min ? Math.floor(Math.log10(max - min)) : 0;
    // A value such as 1/3 must not make the arrow keys useless.
    const forValue = Math.min(this.#valueDecimals, 2 - magnitude);
    return Math.max(max - min > 2 ? 0 : 2 - magnitude, decimalsOf(min), decimalsOf(max), forValue);
  }

  constructor() {
    super();
    this.#range.addEventListener('input', this);
  }

  handleEvent(): void {
    const {min = 0, max = 100, steps} = this;
    const position = this.#range.valueAsNumber;
    const value = steps
      ? min + ((max - min) * Math.round((position - min) / Number(this.#range.step))) / steps
      : position;
    emit(this, 'a2ui-input', {value: (this.value = Number(value.toPrecision(14)))});
  }

  protected drawControl(): HTMLElement {
    const {min = 0, max = 100, value = min, steps} = this;
    this.#valueDecimals = Math.max(this.#valueDecimals, decimalsOf(this.value ?? 0));
    const decimals = this.#decimals;
    const range = Object.assign(this.#range, {
      min,
      max,
      step: steps ? divide(max - min, steps) : `1e-${decimals}`,
      disabled: !!this.disabled,
      value,
    });
    setText(this.#number, this.#display(value));
    const {style} = this.#line;
    style.setProperty('--_fraction', String((range.valueAsNumber - min) / (max - min) || 0));
    // Room for the longest value, or the track would change length under the pointer.
    const widest = Math.max(...[min, max].map((bound) => this.#display(Math.trunc(bound)).length));
    style.setProperty('--_digits', `${widest + (decimals && decimals + 0.5)}ch`);
    return range;
  }

  /** A page's first use of Intl takes some 10 ms, and a small whole number looks the same everywhere. */
  #display(number: number): string {
    return /^\d{1,3}$/.test(`${number}`)
      ? `${number}`
      : formatterFor(localeOf(this)).format(number);
  }
}
