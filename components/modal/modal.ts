import {html, LitElement, nothing, type TemplateResult} from 'lit';
import type {Accessibility, ComponentElement} from '../contract.js';
import {glyph, glyphStyles} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {defineLabels} from '../shared/labels.js';
import {Media} from '../shared/media.js';
import {baseStyles, buttonStyles} from '../shared/styles.js';
import {localeOf} from '../shared/surface-of.js';
import {modalStyles} from './modal.styles.js';

const label = defineLabels({en: {close: 'Close'}, de: {close: 'Schließen'}, es: {close: 'Cerrar'}, fr: {close: 'Fermer'}});

const CONTROLS = 'button, a[href], input, select, textarea, [tabindex]';
const withDescendants = (element: Element | null): ComponentElement[] =>
  element ? [element as HTMLElement, ...element.querySelectorAll<HTMLElement>('*')] : [];

/**
 * A trigger that opens its content in a native modal dialog. A Button trigger raises its own action as well.
 * A trigger with no control in it, such as a Text, becomes a button. Escape, the backdrop and the close button close it.
 *
 * @tag a2ui-modal
 * @slot trigger - What opens the dialog.
 * @slot content - What the dialog shows.
 * @csspart modal-trigger - The box around the trigger.
 * @csspart dialog - The `<dialog>`.
 * @csspart dialog-content - The scrolling box inside it.
 * @csspart dialog-close - The close button.
 */
export class A2uiModal extends LitElement {
  static tag = 'a2ui-modal';
  static parts = ['modal-trigger', 'dialog', 'dialog-content', 'dialog-close'];
  static override styles = [baseStyles, buttonStyles, glyphStyles, modalStyles];
  static override properties = {accessibility: {attribute: false}, isPlainTrigger: {state: true}};

  accessibility?: Accessibility;
  private isPlainTrigger = false;
  readonly #observer = new MutationObserver(() => this.#inspectTrigger());

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  get #trigger(): ComponentElement | null {
    return this.querySelector(':scope > [slot=trigger]');
  }

  /** Opens the dialog for its content, and closes it for anything else. */
  reveal(slot: string): void {
    this.performUpdate();
    if (slot === 'content') this.#open();
    else this.dismiss();
  }

  dismiss(): void {
    this.#dialog?.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A dialog that is moved with its row stays open but stops being modal.
    const dialog = this.#dialog;
    if (dialog?.open && !dialog.matches(':modal')) {
      dialog.open = false;
      dialog.showModal();
    }
  }

  protected override render(): TemplateResult {
    const {isPlainTrigger, accessibility} = this;
    return html`
      <div id="trigger" part="modal-trigger" role=${isPlainTrigger ? 'button' : nothing} tabindex=${isPlainTrigger ? 0 : nothing}
        aria-haspopup=${isPlainTrigger ? 'dialog' : nothing} @click=${this.#onTriggerClick} @keydown=${this.#onTriggerKey}>
        <slot name="trigger" @slotchange=${this.#inspectTrigger}></slot>
      </div>
      <dialog part="dialog" aria-label=${accessibility?.label || nothing}
        aria-labelledby=${accessibility?.label ? nothing : 'trigger'} aria-description=${accessibility?.description || nothing}
        @mousedown=${this.#onPress} @close=${this.#pauseMedia}>
        <div class="content" part="dialog-content"><slot name="content"></slot></div>
        <button class="button quiet" part="dialog-close" aria-label=${label(localeOf(this), 'close')} @click=${this.dismiss}>
          ${glyph(outlines.close)}
        </button>
      </dialog>`;
  }

  /** The trigger's own children may arrive later, and one of them may be a control. */
  async #inspectTrigger(): Promise<void> {
    const trigger = this.#trigger;
    this.#observer.disconnect();
    if (trigger) this.#observer.observe(trigger, {childList: true, subtree: true});
    const elements = withDescendants(trigger);
    await Promise.all(elements.map((element) => element.updateComplete));
    this.isPlainTrigger = !!trigger && !elements.some((element) => element.matches(CONTROLS) || element.shadowRoot?.querySelector(CONTROLS));
  }

  #onTriggerClick(event: Event): void {
    if (!event.defaultPrevented && !this.#trigger?.disabled) this.#open();
  }

  #onTriggerKey(event: KeyboardEvent): void {
    if (!this.isPlainTrigger || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    this.#open();
  }

  /** Safari has no `closedby`. A click would not do: a selection that is dragged out of the dialog ends in one. */
  #onPress(event: MouseEvent): void {
    if (event.target !== this.#dialog || event.button) return;
    // The focus goes back to the trigger, and the press must not take it away.
    event.preventDefault();
    this.dismiss();
  }

  #open(): void {
    if (this.isConnected && !this.#dialog!.open) this.#dialog!.showModal();
  }

  #pauseMedia(): void {
    for (const element of withDescendants(this)) if (element instanceof Media) element.pause();
  }
}
