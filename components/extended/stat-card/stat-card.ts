import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toText} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import type {Accessibility} from '../../contract.js';
import {figureStyles, renderFigure, renderWithFigures} from '../../base/figures.js';
import {clip} from '../../base/format-value.js';
import {baseStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {amountOf, unitAfter} from './amount.js';
import {formatChange, shownTrend, type Trend, wordForTrend} from './change.js';
import {ShrinkToFit} from './shrink-to-fit.js';
import {statCardStyles} from './stat-card.styles.js';

const ARROWS: Record<Trend, string> = {
  up: 'M7 17 17 7M8 7h9v9',
  down: 'M7 7l10 10M17 8v9H8',
  // A bare line would read as a minus sign.
  flat: 'M5 12h14M13 6l6 6-6 6',
};

/** Undefined for a value that is missing or blank. */
function renderAsWritten(value: Value): TemplateResult | undefined {
  const text = clip(toText(value));
  return text ? renderWithFigures(text) : undefined;
}

function toneOf(trend: Trend | undefined, goodTrend = 'up'): 'good' | 'bad' | '' {
  if (!trend || trend === 'flat' || goodTrend === 'none') return '';
  return trend === goodTrend ? 'good' : 'bad';
}

function renderArrow(trend: Trend, locale: string): TemplateResult {
  return html`
    <svg viewBox="0 0 24 24" role="img" aria-label=${wordForTrend(trend, locale)}>
      <path d=${ARROWS[trend]} />
    </svg>
  `;
}

/**
 * One key figure, and how it changed.
 *
 * @tag a2ui-stat-card
 * @csspart stat-card - The card.
 * @csspart stat-label - What is measured.
 * @csspart stat-value - The figure.
 * @csspart stat-unit - The unit after it.
 * @csspart stat-change - The badge with the arrow and the change.
 * @csspart stat-description - The note beside the badge.
 */
export class A2uiStatCard extends LitElement {
  static tag = 'a2ui-stat-card';
  static parts = [
    'stat-card',
    'stat-label',
    'stat-value',
    'stat-unit',
    'stat-change',
    'stat-description',
  ];
  static override styles = [baseStyles, figureStyles, statCardStyles];
  static override properties: PropertyDeclarations = {
    label: {},
    value: {},
    format: {},
    currency: {},
    decimals: {type: Number},
    unit: {},
    change: {},
    trend: {},
    goodTrend: {},
    description: {},
    accessibility: {attribute: false},
  };

  label?: string;
  value?: Value;
  format?: string;
  currency?: string;
  decimals?: number;
  unit?: string;
  change?: Value;
  trend?: Value;
  goodTrend?: string;
  description?: string;
  accessibility?: Accessibility;

  constructor() {
    super();
    this.addController(new ShrinkToFit(this, '.value'));
  }

  #renderValue(locale: string): TemplateResult | undefined {
    const figure = this.#renderFigure(locale);
    // A long unit may go to the next line.
    const unit = unitAfter(this).replace(/^\s/, ' ');
    if (!figure || !unit) return figure;
    return html`<bdi class="measure"
      >${figure}<wbr /><span class="unit" part="stat-unit">${unit}</span></bdi
    >`;
  }

  #renderFigure(locale: string): TemplateResult | undefined {
    const amount = amountOf(this, locale);
    return amount === undefined ? renderAsWritten(this.value) : renderFigure(amount);
  }

  #renderChange(locale: string): TemplateResult | typeof nothing {
    const {change} = this;
    const trend = shownTrend(this);
    const amount =
      typeof change === 'number'
        ? renderFigure(formatChange(change, trend, locale))
        : renderAsWritten(change);
    if (!amount && !trend) return nothing;
    const tone = toneOf(trend, this.goodTrend);
    const arrow = trend ? renderArrow(trend, locale) : nothing;
    return html`<span class="change ${tone}" part="stat-change">${arrow}${amount}</span>`;
  }

  protected override render(): TemplateResult {
    const locale = localeOf(this);
    const value = this.#renderValue(locale);
    const change = this.#renderChange(locale);
    const note = this.description
      ? html`<span part="stat-description">${renderWithFigures(this.description)}</span>`
      : nothing;
    return html` <div
      class="card"
      part="stat-card"
      role="group"
      aria-label=${this.accessibility?.label || this.label || nothing}
      aria-description=${this.accessibility?.description || nothing}
    >
      <div class="label" part="stat-label">${renderWithFigures(this.label)}</div>
      <div class="value ${value ? '' : 'missing'}" part="stat-value">
        <span>${value ?? '–'}</span>
      </div>
      <div class="footer" ?hidden=${change === nothing && note === nothing}>${change}${note}</div>
    </div>`;
  }
}
