import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {isSubmitKey} from '../../../src/util/dom/submit-key.js';
import {labelText} from '../../base/label-text.js';
import {
  followPlace,
  indexOfSlot,
  isShown,
  nearestPanel,
  type Panel,
  panelsOf,
  type Titles,
} from '../../base/panels.js';
import {describeSendState, renderSendMark, sendMarkStyles} from '../../base/send-mark.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {glyphStyles} from '../../basic/icon/glyph.js';
import {type ButtonState, type ComponentState, emit} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {stepLabel} from './step-labels.js';
import {stepsStyles} from './steps.styles.js';
import {renderTrail} from './trail.js';
import {trailStyles} from './trail.styles.js';

/** The second click of a double click would be on a step that the person has not seen. */
function onSingleClick(act: () => void): (event: MouseEvent) => void {
  return ({detail}) => {
    if (detail <= 1) act();
  };
}

/**
 * A form in steps, with Back and Next. A step is left forwards only if its inputs pass their checks,
 * and the last has a button that raises the action. Enter in a single-line field goes on. A step
 * whose child is hidden is skipped. `disabled` holds back only the action. On paper all steps show.
 *
 * @tag a2ui-steps
 * @slot steps/0/child - The first step's content, and so on.
 * @csspart step-list - The list of steps. With little room it is a bar.
 * @csspart step - Each step in that list.
 * @csspart step-current - The present step in it.
 * @csspart step-number - A step's number, or its tick.
 * @csspart step-title - "Step 2 of 3" and the title, shown when there is little room.
 * @csspart step-panel - The box around a step's content.
 * @csspart button - Back, Next and the last button.
 * @csspart button-primary - Next and the last button.
 * @fires a2ui-check - For each step that is left forwards.
 * @fires a2ui-activate - When the last button is pressed, and all steps pass.
 */
export class A2uiSteps extends LitElement implements ComponentState {
  static tag = 'a2ui-steps';
  static parts = [
    'step-list',
    'step',
    'step-current',
    'step-number',
    'step-title',
    'step-panel',
    'button',
    'button-primary',
  ];
  static override styles = [
    baseStyles,
    wideStyles,
    buttonStyles,
    sendMarkStyles,
    glyphStyles,
    trailStyles,
    stepsStyles,
  ];
  static override properties: PropertyDeclarations = {
    steps: {attribute: false},
    finishLabel: {},
    disabled: {type: Boolean},
    buttonStates: {attribute: false},
    hiddenSlots: {attribute: false},
    place: {state: true},
  };

  steps?: Titles;
  finishLabel?: string;
  disabled?: boolean;
  buttonStates?: readonly ButtonState[];
  hiddenSlots?: readonly string[];
  /** The index of the step that the person is at. While that is hidden, another stands in. */
  private place = 0;
  #shown: readonly Panel[] = [];

  /** Goes to the step that holds this slot, at once. */
  reveal(slot: string): void {
    // A pending change of the steps goes first, or it would move the new place.
    this.performUpdate();
    this.place = indexOfSlot(slot);
    this.performUpdate();
  }

  get #present(): Panel | undefined {
    return nearestPanel(this.#shown, this.place);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('steps')) {
      this.place = followPlace(this.place, changed.get('steps'), this.steps);
    }
    this.#shown = panelsOf('steps', this.steps, this.hiddenSlots).filter(isShown);
  }

  protected override render(): TemplateResult | typeof nothing {
    const steps = this.#shown;
    const present = this.#present;
    if (!present) return nothing;
    const locale = localeOf(this);
    const previous = steps[steps.indexOf(present) - 1];
    const onChoose = (step: Panel): void => this.#goTo(step);
    return html`${renderTrail({steps, present, locale, onChoose})}
      <div @keydown=${this.#onKeyDown}>
        ${repeat(
          steps,
          ({slot}) => slot,
          (step) => this.#renderPanel(step, step === present),
        )}
      </div>
      <div class="buttons">
        ${previous ? this.#renderBack(previous, locale) : nothing}
        ${present === steps.at(-1) ? this.#renderFinish(locale) : this.#renderNext(locale)}
      </div>`;
  }

  #renderPanel({index, title, slot}: Panel, isPresent: boolean): TemplateResult {
    return html`<div
      class=${isPresent ? 'panel present' : 'panel'}
      part="step-panel"
      @focusin=${() => this.#settleAt(index)}
    >
      <h3 class="paper-title">${labelText(title)}</h3>
      <slot name=${slot}></slot>
    </div>`;
  }

  #renderBack(previous: Panel, locale: string): TemplateResult {
    return html`<button
      class="button"
      part="button"
      @click=${onSingleClick(() => this.#goTo(previous))}
    >
      ${stepLabel(locale, 'back')}
    </button>`;
  }

  #renderNext(locale: string): TemplateResult {
    return html`<button
      class="button primary"
      part="button button-primary"
      @click=${onSingleClick(() => this.#goOn())}
    >
      ${stepLabel(locale, 'next')}
    </button>`;
  }

  #renderFinish(locale: string): TemplateResult {
    const state = this.buttonStates?.[0]?.state;
    return html`<button
      class="button primary"
      part="button button-primary"
      aria-description=${describeSendState(state, locale) ?? nothing}
      aria-busy=${state === 'busy' || nothing}
      aria-disabled=${state === 'busy' || nothing}
      ?disabled=${this.disabled}
      @click=${onSingleClick(() => this.#finish())}
    >
      <span>${labelText(this.#finishWords(locale))}</span>${renderSendMark(state, locale)}
    </button>`;
  }

  /** While steps are still arriving, it is disabled and has no label, and must not look like the end. */
  #finishWords(locale: string): string {
    const mayGrow = this.disabled && !surfaceOf(this)?.disabled;
    return this.finishLabel || stepLabel(locale, mayGrow ? 'next' : 'finish');
  }

  /** A step that only stood in becomes the person's place once they work in it. */
  #settleAt(index: number): void {
    this.place = index;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const path = event.composedPath();
    const isInDialog = path
      .slice(0, path.indexOf(this))
      .some((each) => each instanceof HTMLDialogElement);
    if (isInDialog || !isSubmitKey(event)) return;
    event.preventDefault();
    this.#goOn();
  }

  #goOn(): void {
    const next = this.#shown[this.#shown.findIndex((step) => step === this.#present) + 1];
    if (next) this.#goTo(next);
    else this.#finish();
  }

  #goTo(target: Panel): void {
    const passed = this.#shown.filter(({index}) => index >= this.place && index < target.index);
    if (!passed.every((step) => this.#passes(step))) return;
    this.reveal(target.slot);
    // A screen reader then says which step this is, and Tab leads into it.
    this.renderRoot.querySelector<HTMLElement>('.place')?.focus({preventScroll: true});
    this.renderRoot.querySelector('.trail')?.scrollIntoView({block: 'nearest'});
  }

  /** Every step is checked again, since a later answer or the agent may have changed an earlier one. */
  #finish(): void {
    if (this.disabled || !this.#shown.every((step) => this.#passes(step))) return;
    emit(this, 'a2ui-activate');
  }

  /** If it fails, the surface reveals the field at fault. */
  #passes({slot}: Panel): boolean {
    let passes = true;
    const onResult = (result: boolean): void => {
      passes = result;
    };
    emit(this, 'a2ui-check', {slot, onResult});
    return passes;
  }
}
