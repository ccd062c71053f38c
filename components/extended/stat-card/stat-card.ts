import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toNumber, toText} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import type {Accessibility} from '../../contract.js';
import {clip, formatValue, numberFormat} from '../../base/format-value.js';
import {defineLabels} from '../../base/labels.js';
import {baseStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {statCardStyles} from './stat-card.styles.js';

const label = defineLabels({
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

  private get direction(): Trend | undefined {
    if (typeof this.trend === 'string' && Object.hasOwn(TRENDS, this.trend))
      return this.trend as Trend;
    const text = clip(toText(this.change)).trim();
    const amount = toNumber(this.change) ?? toNumber(text.replace(/^\+|\s*%$/g, ''));
    if (amount !== undefined) return amount > 0 ? 'up' : amount < 0 ? 'down' : 'flat';
    return /^\+./.test(text) ? 'up' : /^[-−]./.test(text) ? 'down' : undefined;
  }

  private renderChange(locale: string): TemplateResult | typeof nothing {
    const {direction, change, goodTrend = 'up'} = this;
    // A fall of 3% is also written as change 3, trend down: "+3%" would contradict the arrow.
    const signDisplay = direction === 'down' ? 'negative' : 'exceptZero';
    const text =
      typeof change === 'number'
        ? numberFormat(locale, {style: 'percent', maximumFractionDigits: 2, signDisplay}).format(
            change / 100,
          )
        : clip(toText(change));
    if (!text && !direction) return nothing;
    const tone =
      !direction || direction === 'flat' || goodTrend === 'none'
        ? ''
        : direction === goodTrend
          ? 'good'
          : 'bad';
    return html`<span class="change ${tone}" part="stat-change"
      >${
        direction
          ? html`
              <svg
                viewBox="0 0 24 24"
                role="img"
                aria-label=${label(locale, TRENDS[direction].name)}
              >
                <path d=${TRENDS[direction].path} />
              </svg>
            `
          : nothing
      }${text ? html`<bdi>${text}</bdi>` : nothing}</span
    >`;
  }

  protected override render(): TemplateResult {
    const locale = localeOf(this);
    // "007" and "1.50" stay as written, unless a format says that they are amounts.
    const isAmount = typeof this.value === 'number' || this.format || this.currency;
    const amount = isAmount ? toNumber(this.value) : undefined;
    const text =
      amount === undefined ? clip(toText(this.value)) : formatValue(amount, this, locale);
    const change = this.renderChange(locale);
    return html` <div
      class="card"
      part="stat-card"
      role="group"
      aria-label=${this.accessibility?.label || this.label || nothing}
      aria-description=${this.accessibility?.description || nothing}
    >
      <div class="label" part="stat-label">${this.label}</div>
      <div class="value ${text ? '' : 'missing'}" part="stat-value"><bdi>${text || '–'}</bdi></div>
      <div class="footer" ?hidden=${change === nothing && !this.description}>
        ${change}${this.description ? html`<span part="stat-description">${this.description}</span>` : nothing}
      </div>
    </div>`;
  }
}
