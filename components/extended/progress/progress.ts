import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toText} from '../../../src/util/coerce.js';
import {figureStyles, renderFigure, renderWithFigures} from '../../base/figures.js';
import {clip} from '../../base/format-value.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {renderToneMark, toTone, wordForTone} from '../../base/tone.js';
import type {Accessibility} from '../../contract.js';
import {baseStyles} from '../../styles/styles.js';
import {toneStyles} from '../../styles/tone.styles.js';
import {formatProgress, fractionOf} from '../tone/progress-value.js';
import {progressBarStyles, renderProgressBar} from '../tone/progress-view.js';
import {progressStyles} from './progress.styles.js';

const progressLabel = defineLabels({
  en: {progress: 'Progress'},
  de: {progress: 'Fortschritt'},
  es: {progress: 'Progreso'},
  fr: {progress: 'Progression'},
});

/**
 * A native progress bar, with its label and its percentage. With no value it is indeterminate. A
 * value beyond `max` fills the bar, and shows as more than 100%.
 *
 * @tag a2ui-progress
 * @csspart progress-label - The label.
 * @csspart progress-amount - The percentage, with the tone's shape.
 * @csspart progress-bar - The `<progress>`. Its `color` fills it.
 */
export class A2uiProgress extends LitElement {
  static tag = 'a2ui-progress';
  static parts = ['progress-label', 'progress-amount', 'progress-bar'];
  static override styles = [
    baseStyles,
    figureStyles,
    toneStyles,
    progressBarStyles,
    progressStyles,
  ];
  static override properties: PropertyDeclarations = {
    value: {type: Number},
    label: {},
    max: {type: Number},
    tone: {},
    accessibility: {attribute: false},
  };

  value?: number;
  label?: string;
  /** The default is 1. */
  max?: number;
  tone?: string;
  accessibility?: Accessibility;

  protected override render(): TemplateResult {
    const locale = localeOf(this);
    const fraction = fractionOf(this);
    const tone = toTone(this.tone);
    const label = clip(toText(this.label).trim());
    const name = this.accessibility?.label || label || progressLabel(locale, 'progress');
    const notes = [wordForTone(tone, locale), this.accessibility?.description];
    const description = notes.filter(Boolean).join('. ');
    const mark = renderToneMark(tone);
    const amount =
      fraction === undefined ? nothing : renderFigure(formatProgress(fraction, locale));
    return html`<div class="progress ${label ? 'labelled' : ''}" data-tone=${tone ?? nothing}>
      <div class="label" part="progress-label" ?hidden=${!label}>${renderWithFigures(label)}</div>
      <div
        class="amount"
        part="progress-amount"
        aria-hidden="true"
        ?hidden=${mark === nothing && amount === nothing}
      >
        ${mark}${amount}
      </div>
      ${renderProgressBar({fraction, name, description, tone}, locale)}
    </div>`;
  }
}
