import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import {emit, type Accessibility, type ComponentState} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {ownStyles} from './button.styles.js';

const label = defineLabels({
  en: {button: 'Button'},
  de: {button: 'Schaltfläche'},
  es: {button: 'Botón'},
  fr: {button: 'Bouton'},
});

/**
 * A native button around its child. While `busy` it keeps the focus and raises nothing.
 *
 * @tag a2ui-button
 * @slot - The label: a Text, an Icon, or a Row of both.
 * @csspart button - The `<button>`.
 * @csspart button-primary - The same, in the primary variant.
 * @csspart button-borderless - The same, in the borderless variant.
 * @fires a2ui-activate - When it is pressed.
 */
export class A2uiButton extends LitElement implements ComponentState {
  static tag = 'a2ui-button';
  static parts = ['button', 'button-primary', 'button-borderless'];
  static override styles = [baseStyles, buttonStyles, ownStyles];
  static override properties: PropertyDeclarations = {
    variant: {},
    accessibility: {attribute: false},
    validationMessages: {attribute: false},
    disabled: {type: Boolean},
    busy: {type: Boolean},
  };

  variant?: 'default' | 'primary' | 'borderless';
  accessibility?: Accessibility;
  /** Why it is disabled. Shown as its tooltip. */
  validationMessages?: readonly string[];
  disabled?: boolean;
  busy?: boolean;

  /** Only a button that has been without its child watches its slot, so most render just once. */
  #watchesSlot = false;

  override focus(options?: FocusOptions): void {
    this.#renderedButton()?.focus(options);
  }

  override click(): void {
    this.#renderedButton()?.click();
  }

  protected override willUpdate(): void {
    if (!this.firstChild) this.#watchesSlot = true;
  }

  protected override render(): TemplateResult {
    const {variant, busy} = this;
    const isPlain = !variant || variant === 'default';
    return html`<button
      class=${isPlain ? 'button' : `button ${variant}`}
      part=${isPlain ? 'button' : `button button-${variant}`}
      title=${this.validationMessages?.join('\n') || nothing}
      aria-label=${this.#name ?? nothing}
      aria-description=${this.accessibility?.description || nothing}
      aria-haspopup=${this.slot === 'trigger' ? 'dialog' : nothing}
      aria-busy=${busy ? 'true' : nothing}
      aria-disabled=${busy ? 'true' : nothing}
      ?disabled=${this.disabled}
      @click=${this.#onClick}
      @slotchange=${this.#watchesSlot ? this.#onSlotChange : nothing}
    >
      <slot></slot>
    </button>`;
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
    if (!this.busy && !this.disabled) emit(this, 'a2ui-activate');
  }

  #onSlotChange(): void {
    this.requestUpdate();
  }
}
