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
import {runInTurn} from '../../../src/util/scheduler.js';
import {figureStyles, renderWithFigures} from '../../base/figures.js';
import {Printing} from '../../base/printing.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import type {Accessibility} from '../../contract.js';
import {baseStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {readChartData, type ChartData} from './chart-data.js';
import {chartLabel} from './chart-labels.js';
import {isRound, toChartType, type ChartType} from './chart-type.js';
import {chartStyles} from './chart.styles.js';
import {choosePlot, DEFAULT_HEIGHT, sizeFor} from './choose-plot.js';
import {renderPieLegend, renderSeriesLegend} from './legend.js';
import {measureIn} from './measure-text.js';
import {notesOn} from './note.js';
import type {Plot, Size, Stop} from './plot.js';
import {summarize} from './summary.js';
import {renderValueTable} from './text-alternative.js';
import {placeTooltip, renderTooltip, stopAfterKey} from './tooltip.js';
import {toPie, type Pie} from './wedges.js';

const DATA_PROPS = ['type', 'data', 'xKey', 'xLabel', 'series', 'format'];
/** The size of the labels, as the styles set it, in ems. */
const LABEL_SIZE = 0.75;
/** Paper cannot be measured before it prints. Where it has less room, the drawing is scaled down. */
const PAPER_WIDTH = 720;

/**
 * A line, area, bar, scatter, pie or doughnut chart that follows its container's width. Arrow keys
 * read each value, and screen readers also get a summary and a table.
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
  static override styles = [baseStyles, wideStyles, figureStyles, chartStyles];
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
    unit: {},
    height: {type: Number},
    accessibility: {attribute: false},
    boxWidth: {state: true},
    isPrinted: {state: true},
    switchedOff: {state: true},
    activeStop: {state: true},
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
  unit?: string;
  height?: number;
  accessibility?: Accessibility;

  private boxWidth = 0;
  private isPrinted = false;
  /** The keys of the series that were switched off in the legend. */
  private switchedOff: readonly string[] = [];
  /** The index of the stop under the pointer or the keyboard's cursor. */
  private activeStop?: number;

  #isUsingKeyboard = false;
  #labelFont = '';
  #firstMeasurement?: Promise<void>;
  #resizeObserver?: ResizeObserver;
  readonly #printing: Printing = new Printing(this, () => {
    this.isPrinted = this.#printing.isActive;
    // The browser prints as soon as its event returns.
    this.performUpdate();
  });

  // `willUpdate` works these out, each from the ones before it.
  #locale = '';
  #timeZone?: string;
  #chartData!: ChartData;
  /** Set for a pie or a doughnut. */
  #pie?: Pie;
  /** Blank if there is nothing to draw. */
  #summary = '';
  #plot?: Plot;
  #stop?: Stop;

  get #chartType(): ChartType {
    return toChartType(this.type);
  }

  get #width(): number {
    return this.isPrinted ? Math.min(this.boxWidth || PAPER_WIDTH, PAPER_WIDTH) : this.boxWidth;
  }

  get #size(): Size {
    const height = this.#plot?.height ?? this.height;
    return sizeFor({type: this.#chartType, width: this.#width, height});
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Drawing can change the height, which an observer's own callback must not do.
    this.#resizeObserver ??= new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    this.#resizeObserver.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver?.disconnect();
  }

  /** A template can repeat a chart thousands of times, and the page must go on responding. */
  protected override scheduleUpdate(): Promise<void> | undefined {
    return runInTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const locale = localeOf(this);
    const timeZone = surfaceOf(this)?.timeZone;
    const isNewReader = locale !== this.#locale || timeZone !== this.#timeZone;
    const isNewData = isNewReader || DATA_PROPS.some((name) => changed.has(name));
    const isNewLook = [...changed.keys()].some((name) => name !== 'activeStop');
    this.#locale = locale;
    this.#timeZone = timeZone;
    if (isNewData) this.#readData();
    if (isNewData || isNewLook) {
      const isEmptyPie = this.#pie?.wedges.length === 0;
      this.#summary = isEmptyPie ? '' : summarize(this.#chartData, {format: this, locale});
      this.#plot = this.#summary && this.#width ? this.#layOut() : undefined;
    }
    const index = this.activeStop;
    const hasStop = index !== undefined && index < (this.#plot?.stopCount ?? 0);
    this.#stop = hasStop ? this.#plot?.stop(index) : undefined;
  }

  /** Waits for a microtask, so that charts that arrive together are measured in one layout. */
  protected override firstUpdated(): void {
    this.#firstMeasurement = Promise.resolve().then(() => this.#measure());
  }

  protected override updated(changed: PropertyValues): void {
    const emptyBox = this.renderRoot.querySelector<HTMLElement>('.empty');
    if (emptyBox) emptyBox.style.height = `${this.height ?? DEFAULT_HEIGHT}px`;
    const tooltip = this.renderRoot.querySelector<HTMLElement>('.tooltip');
    if (tooltip && this.#stop) placeTooltip(tooltip, this.#stop, this.#size, this);
    // Horizontal bars can run far past the screen.
    const hasStepped = this.#isUsingKeyboard && changed.has('activeStop');
    if (hasStepped) tooltip?.scrollIntoView({block: 'nearest'});
  }

  /** The drawing comes in a second update, once the width is known. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#firstMeasurement;
    return super.getUpdateComplete();
  }

  #measure(): void {
    const {fontSize, fontFamily} = getComputedStyle(this);
    this.#labelFont = `${parseFloat(fontSize) * LABEL_SIZE}px ${fontFamily}`;
    this.boxWidth = this.clientWidth;
  }

  #readData(): void {
    const type = this.#chartType;
    const locale = this.#locale;
    const data = readChartData(this, type, {locale, timeZone: this.#timeZone});
    this.#chartData = isRound(type) ? {...data, series: data.series.slice(0, 1)} : data;
    this.#pie = isRound(type) ? toPie(data, locale) : undefined;
  }

  #layOut(): Plot {
    const {height, stacked, xLabel, yLabel, switchedOff} = this;
    const text = {format: this, locale: this.#locale, measure: measureIn(this.#labelFont)};
    const shape = {type: this.#chartType, pie: this.#pie, width: this.#width, height, stacked};
    return choosePlot(this.#chartData, {...text, ...shape, xLabel, yLabel, switchedOff});
  }

  #onPointer(event: PointerEvent & {currentTarget: Element}): void {
    const {left, top} = event.currentTarget.getBoundingClientRect();
    this.#isUsingKeyboard = false;
    this.activeStop = this.#plot?.stopAt(event.clientX - left, event.clientY - top);
  }

  /** A finger leaves as soon as it lifts, so its tooltip stays until the focus moves on. */
  #onPointerLeave({pointerType}: PointerEvent): void {
    if (pointerType !== 'touch') this.activeStop = undefined;
  }

  #onBlur(): void {
    this.activeStop = undefined;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const target = stopAfterKey(event.key, this.activeStop, this.#plot?.stopCount ?? 0);
    const closesTooltip = event.key === 'Escape' && this.#stop;
    if (target === undefined && !closesTooltip) return;
    event.preventDefault();
    this.#isUsingKeyboard = true;
    this.activeStop = target;
  }

  #toggleSeries(key: string): void {
    this.switchedOff = this.switchedOff.includes(key)
      ? this.switchedOff.filter((other) => other !== key)
      : [...this.switchedOff, key];
  }

  get #typeName(): string {
    return chartLabel(this.#locale, `${this.#chartType}Chart`);
  }

  protected override render(): TemplateResult {
    const name = this.accessibility?.label || this.title || this.#typeName;
    return html`<figure
      part="chart"
      aria-label=${name}
      aria-description=${this.accessibility?.description || nothing}
    >
      <figcaption part="chart-title" ?hidden=${!this.title}>
        ${renderWithFigures(this.title)}
      </figcaption>
      ${this.#summary ? this.#renderContent(name) : this.#renderEmpty()}
      ${guard([this.#chartData], () => this.#renderNotes())}
    </figure>`;
  }

  #renderContent(name: string): TemplateResult {
    const data = this.#chartData;
    const table = guard([data, this.#summary, name], () =>
      renderValueTable(data, name, {format: this, locale: this.#locale}),
    );
    return html`
      <p class="visually-hidden">${this.#summary}</p>
      <div class=${this.#pie ? 'round' : ''}>${this.#renderPlot(name)}${this.#renderLegend()}</div>
      ${table}
    `;
  }

  #renderPlot(name: string): TemplateResult {
    const {width, height} = this.#size;
    // As an application it gets the arrow keys, which a screen reader would otherwise keep.
    return html`<div
      class="plot"
      part="chart-plot"
      tabindex="0"
      role="application"
      aria-label=${name}
      aria-roledescription=${this.#typeName}
      aria-description=${chartLabel(this.#locale, 'chartKeys')}
      @pointermove=${this.#onPointer}
      @pointerdown=${this.#onPointer}
      @pointerleave=${this.#onPointerLeave}
      @blur=${this.#onBlur}
      @keydown=${this.#onKeyDown}
    >
      <svg
        width=${this.#pie ? width : '100%'}
        height=${height}
        viewBox="0 0 ${width} ${height}"
        preserveAspectRatio="xMidYMin"
        aria-hidden="true"
      >
        ${guard([this.#plot], () => this.#plot?.drawing)}${this.#stop?.highlight}
      </svg>
      <div aria-live=${this.#isUsingKeyboard ? 'polite' : 'off'} aria-atomic="true">
        ${this.#stop ? renderTooltip(this.#stop) : nothing}
      </div>
    </div>`;
  }

  #renderLegend(): TemplateResult | typeof nothing {
    if (this.#pie) return renderPieLegend(this.#pie.wedges, this.#locale);
    const {series} = this.#chartData;
    if (series.length < 2) return nothing;
    return renderSeriesLegend(series, this.switchedOff, (key) => this.#toggleSeries(key));
  }

  #renderEmpty(): TemplateResult {
    return html`<div class="empty" part="chart-empty">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 4v16h16M9 16v-3M13.5 16V8M18 16v-5" /></svg
      >${chartLabel(this.#locale, 'noData')}
    </div>`;
  }

  #renderNotes(): TemplateResult[] {
    const notes = notesOn(this.#chartData, this.#chartType, this.#locale);
    return notes.map((note) => html`<div class="note" dir="auto">${note}</div>`);
  }
}
