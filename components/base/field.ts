import type {CSSResultGroup, PropertyDeclarations, PropertyValues} from 'lit';
import type {Accessibility, ComponentState} from '../contract.js';
import {blueprint} from './blueprint.js';
import {DirectElement} from './direct-element.js';
import {fieldStyles} from '../styles/field.styles.js';
import {defineLabels} from './labels.js';
import {baseStyles, controlStyles} from '../styles/styles.js';
import {localeOf} from './surface-of.js';
import {setAttribute, setName, setText} from '../../src/util/dom/write-dom.js';

const fieldLabel = defineLabels({
  en: {badFormat: 'This is not in the expected format.', field: 'Value'},
  de: {badFormat: 'Das Format stimmt nicht.', field: 'Wert'},
  es: {badFormat: 'El formato no es válido.', field: 'Valor'},
  fr: {badFormat: 'Le format n’est pas valide.', field: 'Valeur'},
});

const makeLabel = blueprint('label', {class: 'label', part: 'label', for: 'control'});
const makeMessages = blueprint('div', {id: 'messages', 'aria-live': 'polite'});
const makeMessage = blueprint('div', {part: 'message'});
export const TEXT_BOX = {id: 'control', class: 'control', part: 'input'};
export const makeTextBox = blueprint('input', TEXT_BOX);

/**
 * The base of every input: a label, a control, and messages that are tied to the control and announced.
 * A subclass puts an element with `id="control"` before `messageBox`. Its name, description and `aria-invalid` are set here.
 */
export abstract class Field extends DirectElement implements ComponentState {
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

  /** The live region is always there: one that arrives together with its text is not announced. */
  protected readonly messageBox = this.root.appendChild(makeMessages());
  protected control: HTMLElement | undefined;
  #label: HTMLElement | undefined;
  /** Most controls never need an ARIA attribute or a message. */
  #isDescribed = false;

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
    // A row that was built for this very call has not been drawn yet.
    if (this.isConnected) this.performUpdate();
    this.focusTarget?.focus(options);
  }

  /** For a control that is a group, a subclass names one of its members. */
  protected get focusTarget(): HTMLElement | null | undefined {
    return this.control;
  }

  /** Brings `control` up to date, and makes it if need be. */
  protected abstract drawControl(changed: PropertyValues): HTMLElement;

  protected drawLabel(text: string): void {
    if (!text) return this.#label?.remove();
    setText((this.#label ??= makeLabel()), text);
    if (!this.#label.parentNode) this.root.prepend(this.#label);
  }

  protected draw(changed: PropertyValues): void {
    const control = (this.control = this.drawControl(changed));
    const {label = '', accessibility, hasError, messageBox} = this;
    this.drawLabel(label);
    // A `<label>` names only native controls; a group needs the text repeated.
    const name =
      accessibility?.label ||
      (label.trim() ? !('labels' in control) && label.trim() : this.fallbackName);
    const messages = this.messages.map(
      (message) => message || fieldLabel(localeOf(this), 'badFormat'),
    );
    if (!this.#isDescribed && !name && !hasError && !accessibility && !messages.length) return;
    setName(control, name, accessibility?.description);
    setAttribute(control, 'aria-invalid', hasError && 'true');
    setAttribute(control, 'aria-describedby', messages.length > 0 && 'messages');
    this.#isDescribed = true;
    // A message that is put in again would be announced again.
    messages.forEach((message, index) => {
      const note = messageBox.children[index] ?? messageBox.appendChild(makeMessage());
      note.className = hasError ? 'note error' : 'note';
      setText(note, message);
    });
    while (messageBox.children[messages.length]) messageBox.lastChild!.remove();
  }
}
