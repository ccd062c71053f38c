// The head of Steps, which shows where the person is.
import {html, nothing, type TemplateResult} from 'lit';
import {labelText} from '../../base/label-text.js';
import type {Panel} from '../../base/panels.js';
import {glyph} from '../../basic/icon/glyph.js';
import {stepLabel} from './step-labels.js';
import {TRAIL_WIDTHS} from './trail.styles.js';

const TICK = 'M5 13l4 4L19 7';
/** In `rem`: a step's number with its gaps and its line, and a character of its title. */
const STEP_WIDTH = 5;
const CHARACTER_WIDTH = 0.5;
/** A longer title may wrap. */
const LONGEST_LINE = 20;

export interface Trail {
  readonly steps: readonly Panel[];
  readonly present: Panel;
  readonly locale: string;
  onChoose(step: Panel): void;
}

/** The width from which all titles show. It is judged by counting, so that nothing is measured. */
function widthFor(steps: readonly Panel[]): number | undefined {
  const characters = steps.reduce((sum, {title}) => sum + Math.min(title.length, LONGEST_LINE), 0);
  const needed = steps.length * STEP_WIDTH + characters * CHARACTER_WIDTH;
  return TRAIL_WIDTHS.find((width) => width >= needed);
}

function renderStep(step: Panel, number: number, trail: Trail): TemplateResult {
  const {present, locale} = trail;
  const isPresent = step === present;
  const isDone = step.index < present.index;
  const content = html`<span class="number" part="step-number">
      ${isDone ? glyph(TICK) : number.toLocaleString(locale)}
    </span>
    <bdi class="title">${labelText(step.title)}</bdi>
    ${isDone ? html`<span class="visually-hidden">${stepLabel(locale, 'stepDone')}</span>` : nothing}`;
  return html`<li
    class=${isDone ? 'done' : nothing}
    part=${isPresent ? 'step step-current' : 'step'}
    aria-current=${isPresent ? 'step' : nothing}
  >
    ${
      isPresent
        ? html`<span class="stop">${content}</span>`
        : html`<button class="stop" @click=${() => trail.onChoose(step)}>${content}</button>`
    }
  </li>`;
}

export function renderTrail(trail: Trail): TemplateResult {
  const {steps, present, locale} = trail;
  const place = stepLabel(locale, 'stepOf', {
    number: (steps.indexOf(present) + 1).toLocaleString(locale),
    count: steps.length.toLocaleString(locale),
  });
  return html`<div class="trail" data-width=${widthFor(steps) ?? nothing}>
    <ol part="step-list" role="list">
      ${steps.map((step, position) => renderStep(step, position + 1, trail))}
    </ol>
    <h3 class="place" part="step-title" tabindex="-1">
      <small>${place}</small> <bdi>${labelText(present.title)}</bdi>
    </h3>
  </div>`;
}
