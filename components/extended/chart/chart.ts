import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {guard} from 'lit/directives/guard.js';
import type {Value} from '../../../src/util/json.js';
import type {Accessibility} from '../../contract.js';
import {formatValue} from '../../base/format-value.js';
import {inTurn} from '../../base/in-turn.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {baseStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import type {Measure} from './axes.js';
import {cartesianPlot} from './cartesian-plot.js';
import {readChartData, type ChartData} from './chart-data.js';
import {chartLabel, renderValueTable, summarize} from './chart-text.js';
import {chartStyles} from './chart.styles.js';
import {piePlot, toSlices, type Slice} from './pie-plot.js';
import {colorClass, type Plot, type Stop} from './plot.js';

const TYPES = ['line', 'area', 'bar', 'pie', 'doughnut'] as const;
const DEFAULT_HEIGHT = 260;

let ruler: CanvasRenderingContext2D | undefined;

/**
 * A line, area, bar, pie or doughnut chart that follows its container's width. Arrow keys read each value,
 * and screen readers also get a summary and a table.
 *
 * @tag a2ui-chart
 * @csspart chart - The whole figure.
 * @csspart chart-title - The title.
 * @csspart chart-plot - The box around the drawing.
 * @csspart chart-legend - The legend.
 * @csspart chart-tooltip - The tooltip.
 * @csspart chart-empty - The box shown when there is nothing to draw.
 * @cssprop --a2ui-color-chart-1 - The first series' colour, and so on to `--a2ui-color-chart-8`.
 */
export class A2uiChart extends LitElement {
  static tag = 'a2ui-chart';
  static parts = [
    'chart',
    'chart-title',
    'chart-plot',
    'chart-legend',
    'chart-tooltip',
    'chart-empty',
  ];
  static override styles = [baseStyles, wideStyles, chartStyles];
  static override properties: PropertyDeclarations = {
    type: {},
    title: {attribute: false},
    data: {attribute: false},
    xKey: {},
    series: {attribute: false},
    stacked: {type: Boolean},
    xLabel: {},
    yLabel: {},
    format: {},
    currency: {},
    decimals: {type: Number},
    height: {type: Number},
    accessibility: {attribute: false},
    boxWidth: {state: true},
    switchedOff: {state: true},
    active: {state: true},
  };

  type?: Value;
  override title = '';
  data?: Value;
  xKey?: string;
  series?: Value;
  stacked?: boolean;
  xLabel?: string;
  yLabel?: string;
  format?: string;
  currency?: string;
  decimals?: number;
  height?: number;
  accessibility?: Accessibility;

  private boxWidth = 0;
  private font = '';
  private measured?: Promise<void>;
  /** The keys of series that were switched off in the legend. */
  private switchedOff: readonly string[] = [];
  /** The stop under the pointer or the keyboard's cursor. */
  private active?: number;
  private isKeyboardActive = false;
  private locale = '';
  private columns!: ChartData;
  private slices?: Slice[];
  private summary = '';
  private plot?: Plot;
  private stop?: Stop;
  private resizes?: ResizeObserver;

  private get kind(): (typeof TYPES)[number] {
    return TYPES.find((type) => type === (this.type === 'donut' ? 'doughnut' : this.type)) ?? 'bar';
  }

  private get size(): [width: number, height: number] {
    const height = this.height ?? DEFAULT_HEIGHT;
    // Where there is room, a pie leaves over half of it to the legend.
    const diameter = Math.round(
      Math.min(height, this.boxWidth * (this.boxWidth < 400 ? 0.66 : 0.44)),
    );
    return this.slices ? [diameter, diameter] : [this.boxWidth, height];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Drawing can change the height, which an observer's own callback must not do.
    this.resizes ??= new ResizeObserver(() => requestAnimationFrame(() => this.measureBox()));
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes?.disconnect();
  }

  private measureBox(): void {
    const {fontSize, fontFamily} = getComputedStyle(this);
    this.font = `${parseFloat(fontSize) * 0.75}px ${fontFamily}`;
    this.boxWidth = this.clientWidth;
  }

  /** Waits a moment, so that charts that arrive together are measured in one layout. */
  protected override firstUpdated(): void {
    this.measured = Promise.resolve().then(() => this.measureBox());
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.measured;
    return super.getUpdateComplete();
  }

  protected override scheduleUpdate(): Promise<void> | void {
    return inTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const locale = localeOf(this);
    const {kind} = this;
    const isNewData =
      locale !== this.locale ||
      ['type', 'data', 'xKey', 'series'].some((name) => changed.has(name));
    this.locale = locale;
    if (isNewData) {
      this.columns = readChartData(this, kind === 'line' || kind === 'area', locale);
      this.slices =
        kind === 'pie' || kind === 'doughnut'
          ? toSlices(this.columns, chartLabel(locale, 'otherSlices'))
          : undefined;
      if (this.slices) this.columns.series.splice(1);
    }
    if (isNewData || changed.size > Number(changed.has('active'))) {
      this.summary = this.slices?.length === 0 ? '' : summarize(this.columns, this, locale);
      this.plot = this.summary && this.boxWidth ? this.layOut() : undefined;
    }
    this.stop =
      this.plot && this.active !== undefined && this.active < this.plot.stopCount
        ? this.plot.stop(this.active)
        : undefined;
  }

  private layOut(): Plot {
    const {
      kind,
      locale,
      columns,
      slices,
      xLabel,
      yLabel,
      size: [width, height],
    } = this;
    const context = (ruler ??= document.createElement('canvas').getContext('2d')!);
    context.font = this.font;
    const measure: Measure = (text) => context.measureText(text.slice(0, 500)).width;
    const common = {format: this, locale, measure};
    if (kind === 'pie' || kind === 'doughnut') {
      return piePlot(slices!, {
        ...common,
        isDoughnut: kind === 'doughnut',
        size: width,
        totalLabel: chartLabel(locale, 'total'),
      });
    }
    // Without a legend there would be no way to switch a series on again.
    const series = columns.series.filter(
      ({key}, _, all) => all.length < 2 || !this.switchedOff.includes(key),
    );
    return cartesianPlot(columns, series, {
      ...common,
      type: kind,
      stacked: !!this.stacked,
      width,
      height,
      xLabel,
      yLabel,
    });
  }

  protected override updated(): void {
    this.renderRoot
      .querySelector<HTMLElement>('.empty')
      ?.style.setProperty('height', `${this.height ?? DEFAULT_HEIGHT}px`);
    const tooltip = this.renderRoot.querySelector<HTMLElement>('.tooltip');
    if (!tooltip || !this.stop) return;
    const {x, y} = this.stop;
    const [width, height] = this.size;
    const within = (wanted: number, room: number): string =>
      `${Math.max(0, Math.min(wanted, room))}px`;
    const {offsetWidth, offsetHeight, style} = tooltip;
    style.setProperty(
      'left',
      within(x > width / 2 ? x - 14 - offsetWidth : x + 14, width - offsetWidth),
    );
    style.setProperty('top', within(y - offsetHeight / 2, height - 24 - offsetHeight));
  }

  private point({clientX, clientY, currentTarget}: PointerEvent): void {
    const {left, top} = (currentTarget as Element).getBoundingClientRect();
    this.isKeyboardActive = false;
    this.active = this.plot?.stopAt(clientX - left, clientY - top);
  }

  /** A finger leaves as soon as it lifts, so its tooltip stays until the focus moves on. */
  private leave(event: PointerEvent | FocusEvent): void {
    if ((event as PointerEvent).pointerType !== 'touch') this.active = undefined;
  }

  private step(event: KeyboardEvent): void {
    const last = (this.plot?.stopCount ?? 0) - 1;
    const at = this.active ?? -1;
    const page = Math.ceil(last / 10);
    const target = new Map([
      ['ArrowRight', at + 1],
      ['ArrowDown', at + 1],
      ['ArrowLeft', at - 1],
      ['ArrowUp', at - 1],
      ['PageDown', at + page],
      ['PageUp', at - page],
      ['Home', 0],
      ['End', last],
    ]).get(event.key);
    if (
      event.altKey ||
      event.metaKey ||
      (target === undefined && !(event.key === 'Escape' && this.stop))
    )
      return;
    event.preventDefault();
    this.isKeyboardActive = true;
    this.active = target === undefined ? undefined : Math.max(0, Math.min(last, target));
  }

  private toggle(key: string): void {
    this.switchedOff = this.switchedOff.includes(key)
      ? this.switchedOff.filter((other) => other !== key)
      : [...this.switchedOff, key];
  }

  private renderLegend(): TemplateResult | typeof nothing {
    const {
      slices,
      columns: {series},
      locale,
    } = this;
    if (slices) {
      return html`<ul class="legend" part="chart-legend">
        ${slices.map(
          ({label, color, share}) =>
            html`<li class="entry">
              <i class=${colorClass(color)}></i><span>${label}</span
              ><b>${formatValue(share, {format: 'percent', decimals: 1}, locale)}</b>
            </li>`,
        )}
      </ul>`;
    }
    return series.length < 2
      ? nothing
      : html`<div class="legend" part="chart-legend">
          ${series.map(
            ({key, label, color}) =>
              html` <button
                type="button"
                class="entry"
                aria-pressed=${!this.switchedOff.includes(key)}
                @click=${() => this.toggle(key)}
              >
                <i class=${colorClass(color)}></i><span>${label}</span>
              </button>`,
          )}
        </div>`;
  }

  private renderPlot(name: string): TemplateResult {
    const {
      plot,
      stop,
      locale,
      size: [width, height],
    } = this;
    // As an application it receives the arrow keys, which a screen reader would otherwise keep for itself.
    return html` <div
      class="plot"
      part="chart-plot"
      tabindex="0"
      role="application"
      aria-label=${name}
      aria-roledescription=${chartLabel(locale, `${this.kind}Chart`)}
      aria-description=${chartLabel(locale, 'chartKeys')}
      @pointermove=${this.point}
      @pointerdown=${this.point}
      @pointerleave=${this.leave}
      @blur=${this.leave}
      @keydown=${this.step}
    >
      <svg width=${this.slices ? width : '100%'} height=${height} aria-hidden="true">
        ${guard([plot], () => plot?.drawing)}${stop?.marks}
      </svg>
      <div aria-live=${this.isKeyboardActive ? 'polite' : 'off'} aria-atomic="true">
        ${
          stop
            ? html` <div class="tooltip" part="chart-tooltip">
                <strong>${stop.name}</strong>
                ${stop.readings.map(
                  ({label, color, text}) =>
                    html` <div class="entry">
                      <i class=${colorClass(color)}></i><span>${label}</span>
                      <b><bdi>${text}</bdi></b>
                    </div>`,
                )}
              </div>`
            : nothing
        }
      </div>
    </div>`;
  }

  private get note(): string {
    const {
      locale,
      columns: {series, seriesCount},
    } = this;
    if (this.slices)
      return series[0]?.values.some((value) => value < 0) ? chartLabel(locale, 'noNegatives') : '';
    const counts = {shown: series.length, total: seriesCount.toLocaleString(locale)};
    return seriesCount > series.length ? chartLabel(locale, 'someSeries', counts) : '';
  }

  protected override render(): TemplateResult {
    const {locale, summary, columns, accessibility} = this;
    const name = accessibility?.label || this.title || chartLabel(locale, `${this.kind}Chart`);
    return html`<figure
      part="chart"
      aria-label=${name}
      aria-description=${accessibility?.description || nothing}
    >
      <figcaption part="chart-title" ?hidden=${!this.title}>${this.title}</figcaption>
      ${
        summary
          ? html`
              <p class="visually-hidden">${summary}</p>
              <div class=${this.slices ? 'round' : ''}>
                ${this.renderPlot(name)}${this.renderLegend()}
              </div>
              ${guard([columns, summary, name], () => renderValueTable(columns, name, this, locale))}
            `
          : html`<div class="empty" part="chart-empty">
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M4 4v16h16M9 16v-3M13.5 16V8M18 16v-5" /></svg
              >${chartLabel(locale, 'noData')}
            </div>`
      }
      ${guard([columns], () => (this.note ? html`<div class="note">${this.note}</div>` : nothing))}
    </figure>`;
  }
}
