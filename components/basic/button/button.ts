import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {type Attributes, attributes} from '../../base/attributes.js';
import {defineLabels} from '../../base/labels.js';
import {describeSendState, renderSendMark, sendMarkStyles} from '../../base/send-mark.js';
import {localeOf} from '../../base/surface-of.js';
import {renderToneMark, wordForTone} from '../../base/tone.js';
import {emit, type Accessibility, type ButtonState, type ComponentState} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {toneStyles} from '../../styles/tone.styles.js';
import {ownStyles} from './button.styles.js';

const label = defineLabels({
  en: {button: 'Button'},
  de: {button: 'Schaltfläche'},
  es: {button: 'Botón'},
  fr: {button: 'Bouton'},
});

/**
 * A native button around its child. While `busy` it keeps the focus and raises nothing. It
 * shows when its action was sent, or has failed.
 *
 * @tag a2ui-button
 * @slot - The label: a Text, an Icon, or a Row of both.
 * @csspart button - The `<button>`.
 * @csspart button-primary - The same, in the primary variant.
 * @csspart button-borderless - The same, in the borderless variant.
 * @csspart button-danger - The same, in the danger variant.
 * @fires a2ui-activate - When it is pressed.
 */
export class A2uiButton extends LitElement implements ComponentState {
  static tag = 'a2ui-button';
  static parts = ['button', 'button-primary', 'button-borderless', 'button-danger'];
  static override styles = [baseStyles, buttonStyles, sendMarkStyles, toneStyles, ownStyles];
  static override properties: PropertyDeclarations = {
    variant: {},
    accessibility: {attribute: false},
    validationMessages: {attribute: false},
    disabled: {type: Boolean},
    busy: {type: Boolean},
    buttonStates: {attribute: false},
  };

  variant?: 'default' | 'primary' | 'borderless' | 'danger';
  accessibility?: Accessibility;
  /** Why it is disabled. Shown as its tooltip. */
  validationMessages?: readonly string[];
  disabled?: boolean;
  busy?: boolean;
  buttonStates?: readonly ButtonState[];

  /** Only a button that depends on what its child is watches its slot, so most render just once. */
  #watchesSlot = false;

  override focus(options?: FocusOptions): void {
    this.#renderedButton()?.focus(options);
  }

  override click(): void {
    this.#renderedButton()?.click();
  }

  protected override willUpdate(): void {
    if ((this.firstChild && !this.#isDanger) || this.#watchesSlot) return;
    this.#watchesSlot = true;
    this.renderRoot.addEventListener('slotchange', () => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    const {variant} = this;
    const isPlain = !variant || variant === 'default';
    // A trigger opens its dialog whatever became of its action.
    const state = this.#isTrigger ? undefined : this.buttonStates?.[0]?.state;
    const locale = state ? localeOf(this) : '';
    return html`<button
      class=${isPlain ? 'button' : `button ${variant}`}
      part=${isPlain ? 'button' : `button button-${variant}`}
      ${attributes(this.#stateAttributes(describeSendState(state, locale)))}
      @click=${this.#onClick}
    >
      ${this.#needsShape ? html`<span class="shape">${renderToneMark('danger')}</span>` : nothing}<slot
      ></slot>${renderSendMark(state, locale)}
    </button>`;
  }

  #stateAttributes(sendState: string | undefined): Attributes {
    return {
      title: this.validationMessages?.join('\n'),
      'aria-label': this.#name,
      'aria-description': sendState ?? this.#description,
      'aria-haspopup': this.#isTrigger && 'dialog',
      'aria-busy': this.busy && 'true',
      'aria-disabled': this.busy && 'true',
      disabled: this.disabled,
    };
  }

  get #isDanger(): boolean {
    return this.variant === 'danger';
  }

  /** An icon of its own is shape enough. */
  get #needsShape(): boolean {
    return this.#isDanger && !this.querySelector('a2ui-icon');
  }

  get #description(): string | undefined {
    const given = this.accessibility?.description;
    if (!this.#isDanger) return given;
    return [wordForTone('danger', localeOf(this)), given].filter(Boolean).join('. ');
  }

  get #isTrigger(): boolean {
    return this.slot === 'trigger';
  }

  /** Undefined when its child names it. */
  get #name(): string | undefined {
    if (this.accessibility?.label) return this.accessibility.label;
    return this.firstChild ? undefined : label(localeOf(this), 'button');
  }

  #renderedButton(): HTMLButtonElement | null {
    this.performUpdate();
    return this.renderRoot.querySelector('button');
  }

  #onClick(): void {
    if (!this.busy && !this.disabled) {
      emit(this, 'a2ui-activate');
    }
  }
}
