import {
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type {Accessibility, ComponentState} from '../contract.js';
import {fieldStyles} from '../styles/field.styles.js';
import {baseStyles, controlStyles} from '../styles/styles.js';
import type {Attributes} from './attributes.js';
import {labelText} from './label-text.js';
import {defineLabels} from './labels.js';
import {localeOf} from './surface-of.js';

const fieldLabel = defineLabels({
  en: {field: 'Value'},
  de: {field: 'Wert'},
  es: {field: 'Valor'},
  fr: {field: 'Valeur'},
});

/**
 * The base of every input. A subclass's template has, in this order:
 * 1. `renderLabel()`, or a label of its own.
 * 2. An element with `id="control"`, which has `attributes(this.controlAttributes)`.
 * 3. `<div id="messages" aria-live="polite">` around `renderMessages()`. It must always be there,
 *    because a live region that arrives together with its text is not announced.
 */
export abstract class FieldElement extends LitElement implements ComponentState {
  static parts: readonly string[] = ['label', 'message'];
  static override styles: CSSResultGroup = [baseStyles, controlStyles, fieldStyles];
  static override properties: PropertyDeclarations = {
    label: {},
    accessibility: {attribute: false},
    validationMessages: {attribute: false},
    invalid: {type: Boolean},
    disabled: {type: Boolean},
  };

  label?: string;
  accessibility?: Accessibility;
  validationMessages?: readonly string[];
  invalid?: boolean;
  disabled?: boolean;

  override focus(options?: FocusOptions): void {
    // A row that was built for this very call has not been rendered yet.
    if (this.isConnected) this.performUpdate();
    this.focusTarget?.focus(options);
  }

  /** Undefined until the first render. */
  protected get control(): HTMLElement | undefined {
    return this.shadowRoot?.getElementById('control') ?? undefined;
  }

  /** For a control that is a group, a subclass names one of its members. */
  protected get focusTarget(): HTMLElement | undefined {
    return this.control;
  }

  /** Names the control when the agent gave it no label. */
  protected get fallbackName(): string {
    return fieldLabel(localeOf(this), 'field');
  }

  /** Undefined when the `<label>` names the control. */
  protected get controlName(): string | undefined {
    if (this.accessibility?.label) return this.accessibility.label;
    return this.label?.trim() ? undefined : this.fallbackName;
  }

  /** What is shown under the control. A subclass may add faults that only it can see. */
  protected get messages(): readonly string[] {
    return this.validationMessages ?? [];
  }

  protected get hasError(): boolean {
    return Boolean(this.invalid);
  }

  protected get controlAttributes(): Attributes {
    return {
      'aria-label': this.controlName,
      'aria-description': this.accessibility?.description,
      'aria-invalid': this.hasError && 'true',
      'aria-describedby': this.messages.length > 0 && 'messages',
      disabled: this.disabled,
    };
  }

  protected renderLabel(): TemplateResult | typeof nothing {
    if (!this.label) return nothing;
    return html`<label class="label" part="label" for="control">${labelText(this.label)}</label>`;
  }

  protected renderMessages(): TemplateResult[] | typeof nothing {
    const {messages} = this;
    if (!messages.length) return nothing;
    const classes = this.hasError ? 'note error' : 'note';
    return messages.map(
      (message) => html`<div class=${classes} part="message"><bdi>${message}</bdi></div>`,
    );
  }

  /**
   * Keeps the focus inside the field while `change` moves or replaces the focused control and
   * focuses its successor. Otherwise the surface would see the person leave, and show its checks.
   */
  protected holdFocusDuring(change: () => void): void {
    const holder = this.shadowRoot?.getElementById('messages');
    holder?.setAttribute('tabindex', '-1');
    holder?.focus({preventScroll: true});
    change();
    holder?.removeAttribute('tabindex');
  }
}
