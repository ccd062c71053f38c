import {html, LitElement, nothing} from 'lit';
import type {CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult} from 'lit';
import type {Accessibility, ComponentState} from '../contract.js';
import {fieldStyles} from './field.styles.js';
import {defineLabels} from './labels.js';
import {setAttribute} from './set-attribute.js';
import {baseStyles, controlStyles} from './styles.js';
import {localeOf} from './surface-of.js';

const fieldLabel = defineLabels({
  en: {badFormat: 'This is not in the expected format.', field: 'Value'},
  de: {badFormat: 'Das Format stimmt nicht.', field: 'Wert'},
  es: {badFormat: 'El formato no es válido.', field: 'Valor'},
  fr: {badFormat: 'Le format n’est pas valide.', field: 'Valeur'},
});

/**
 * The base of every input: a label, a control, and messages that are tied to the control and announced.
 * A subclass renders `renderLabel()`, an element with `id="control"`, then `renderMessages()`.
 * The control's name, description and `aria-invalid` are set here.
 */
export abstract class Field extends LitElement implements ComponentState {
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

  protected get control(): HTMLElement | null {
    return this.renderRoot?.querySelector('#control') ?? null;
  }

  /** Names the control when the agent gave it no label. */
  protected get fallbackName(): string {
    return fieldLabel(localeOf(this), 'field');
  }

  /** What is shown under the control. A subclass may add faults that only it can see. */
  protected get messages(): readonly string[] {
    return this.validationMessages ?? [];
  }

  protected get hasError(): boolean {
    return !!this.invalid;
  }

  override focus(options?: FocusOptions): void {
    // A row that was built for this very call has not rendered yet.
    if (this.isConnected) this.performUpdate();
    this.focusTarget?.focus(options);
  }

  /** For a control that is a group, a subclass names one of its members. */
  protected get focusTarget(): HTMLElement | null {
    return this.control;
  }

  protected renderLabel(): TemplateResult | typeof nothing {
    return this.label ? html`<label class="label" part="label" for="control">${this.label}</label>` : nothing;
  }

  /** The live region is always there: one that arrives together with its text is not announced. */
  protected renderMessages(): TemplateResult {
    return html`<div id="messages" aria-live="polite">${this.messages.map((message) => html`
      <div class="note ${this.hasError ? 'error' : ''}" part="message">${message || fieldLabel(localeOf(this), 'badFormat')}</div>
    `)}</div>`;
  }

  protected override updated(_changed?: PropertyValues): void {
    const {control, accessibility} = this;
    if (!control) return;
    const label = this.label?.trim();
    // A `<label>` names only native controls; a group needs the text repeated.
    setAttribute(control, 'aria-label', accessibility?.label || (label ? !('labels' in control) && label : this.fallbackName));
    setAttribute(control, 'aria-invalid', this.hasError && 'true');
    setAttribute(control, 'aria-description', accessibility?.description);
    setAttribute(control, 'aria-describedby', this.messages.length > 0 && 'messages');
  }
}
