import {html, LitElement, type PropertyDeclarations, type TemplateResult} from 'lit';
import type {Value} from '../../../src/util/json.js';
import {figureStyles, renderWithFigures} from '../../base/figures.js';
import {clip} from '../../base/format-value.js';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {baseStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {factText} from './fact-text.js';
import {factsStyles} from './facts.styles.js';

export interface Fact {
  label?: string;
  value?: Value;
}

const LONGEST_VALUE = 10_000;

const factsLabel = defineLabels({
  en: {noValue: 'No value'},
  de: {noValue: 'Keine Angabe'},
  es: {noValue: 'Sin valor'},
  fr: {noValue: 'Aucune valeur'},
});

/** The dash is the slot's fallback, so a child takes its place. */
function renderValue(value: Value, slot: string, locale: string): TemplateResult {
  const text = clip(factText(value, locale), LONGEST_VALUE);
  if (text) {
    return html`<span class="value">${renderWithFigures(text)}</span><slot name=${slot}></slot>`;
  }
  return html`<slot name=${slot}>
    <span class="missing" role="img" aria-label=${factsLabel(locale, 'noValue')}>–</span>
  </slot>`;
}

/**
 * A description list. A value is text, a number, Yes or No, a list or a child, and a missing one is
 * a dash. Facts that follow each other read as one.
 *
 * @tag a2ui-facts
 * @slot facts/N/child - The child of the fact at index N.
 * @csspart facts - The `<dl>`.
 * @csspart fact - A label with its value.
 * @csspart fact-label - A label.
 * @csspart fact-value - A value.
 */
export class A2uiFacts extends LitElement {
  static tag = 'a2ui-facts';
  static parts = ['facts', 'fact', 'fact-label', 'fact-value'];
  static override styles = [baseStyles, wideStyles, figureStyles, factsStyles];
  static override properties: PropertyDeclarations = {facts: {attribute: false}};

  facts?: readonly Fact[];

  protected override render(): TemplateResult {
    const locale = localeOf(this);
    const facts = this.facts?.map(
      ({label, value}, index) =>
        html`<div class="fact" part="fact">
          <dt part="fact-label">${renderWithFigures(label)}</dt>
          <dd part="fact-value">${renderValue(value, `facts/${index}/child`, locale)}</dd>
        </div>`,
    );
    return html`<dl part="facts">${facts}</dl>`;
  }
}
