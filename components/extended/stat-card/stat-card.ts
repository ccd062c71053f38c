import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toNumber, toText} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import type {Accessibility} from '../../contract.js';
import {clip, formatValue, numberFormat} from '../../base/format-value.js';
import {defineLabels} from '../../base/labels.js';
import {baseStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {statCardStyles} from './stat-card.styles.js';

const trendLabel = defineLabels({
  en: {trendUp: 'Up', trendDown: 'Down', trendFlat: 'Unchanged'},
  de: {trendUp: 'Gestiegen', trendDown: 'Gesunken', trendFlat: 'Unverändert'},
  es: {trendUp: 'Sube', trendDown: 'Baja', trendFlat: 'Sin cambios'},
  fr: {trendUp: 'En hausse', trendDown: 'En baisse', trendFlat: 'Stable'},
});

const TRENDS = {
  up: {name: 'trendUp', path: 'M7 17 17 7M8 7h9v9'},
  down: {name: 'trendDown', path: 'M7 7l10 10M17 8v9H8'},
  flat: {name: 'trendFlat', path: 'M6 12h12'},
} as const;
type Trend = keyof typeof TRENDS;

function isTrend(value: Value): value is Trend {
  return typeof value === 'string' && Object.hasOwn(TRENDS, value);
}

/** Reads the direction from a change such as `-2`, `+0.5%` or `+3 tickets`. */
function trendOf(change: Value): Trend | undefined {
  const text = clip(toText(change)).trim();
  const amount = toNumber(change) ?? toNumber(text.replace(/^\+|\s*%$/g, ''));
  if (amount === 0) return 'flat';
  if (amount !== undefined) return amount > 0 ? 'up' : 'down';
  if (/^\+./.test(text)) return 'up';
  return /^[-−]./.test(text) ? 'down' : undefined;
}

/** A number is a percentage. Anything else shows as written. */
function formatChange(change: Value, trend: Trend | undefined, locale: string): string {
  if (typeof change !== 'number') return clip(toText(change));
  // A fall of 3% may be written as change 3 with trend down, and "+3%" would contradict the arrow.
  const signDisplay = trend === 'down' ? 'negative' : 'exceptZero';
  const percent = numberFormat(locale, {style: 'percent', maximumFractionDigits: 2, signDisplay});
  return percent.format(change / 100);
}

function toneOf(trend: Trend | undefined, goodTrend = 'up'): 'good' | 'bad' | '' {
  if (!trend || trend === 'flat' || goodTrend === 'none') return '';
  return trend === goodTrend ? 'good' : 'bad';
}

function renderArrow(trend: Trend, locale: string): TemplateResult {
  const {name, path} = TRENDS[trend];
  return html`
    <svg viewBox="0 0 24 24" role="img" aria-label=${trendLabel(locale, name)}>
      <path d=${path} />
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
 * @csspart stat-change - The badge with the arrow and the change.
 * @csspart stat-description - The note beside the badge.
 */
export class A2uiStatCard extends LitElement {
  static tag = 'a2ui-stat-card';
  static parts = ['stat-card', 'stat-label', 'stat-value', 'stat-change', 'stat-description'];
  static override styles = [baseStyles, statCardStyles];
  static override properties: PropertyDeclarations = {
    label: {},
    value: {},
    format: {},
    currency: {},
    decimals: {type: Number},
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
  change?: Value;
  trend?: Value;
  goodTrend?: string;
  description?: string;
  accessibility?: Accessibility;

  #valueText(locale: string): string {
    // "007" and "1.50" stay as written, unless a format says that they are amounts.
    const isAmount = typeof this.value === 'number' || this.format || this.currency;
    const amount = isAmount ? toNumber(this.value) : undefined;
    return amount === undefined ? clip(toText(this.value)) : formatValue(amount, this, locale);
  }

  #renderChange(locale: string): TemplateResult | typeof nothing {
    const trend = isTrend(this.trend) ? this.trend : trendOf(this.change);
    const text = formatChange(this.change, trend, locale);
    if (!text && !trend) return nothing;
    const tone = toneOf(trend, this.goodTrend);
    const arrow = trend ? renderArrow(trend, locale) : nothing;
    const amount = text ? html`<bdi>${text}</bdi>` : nothing;
    return html`<span class="change ${tone}" part="stat-change">${arrow}${amount}</span>`;
  }

  protected override render(): TemplateResult {
    const locale = localeOf(this);
    const text = this.#valueText(locale);
    const change = this.#renderChange(locale);
    const note = this.description
      ? html`<span part="stat-description">${this.description}</span>`
      : nothing;
    return html` <div
      class="card"
      part="stat-card"
      role="group"
      aria-label=${this.accessibility?.label || this.label || nothing}
      aria-description=${this.accessibility?.description || nothing}
    >
      <div class="label" part="stat-label">${this.label}</div>
      <div class="value ${text ? '' : 'missing'}" part="stat-value"><bdi>${text || '–'}</bdi></div>
      <div class="footer" ?hidden=${change === nothing && note === nothing}>${change}${note}</div>
    </div>`;
  }
}
