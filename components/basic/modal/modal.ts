import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {shownInside} from '../../../src/util/dom/flat-tree.js';
import {hasOpenPopup} from '../../../src/util/dom/popup.js';
import {MediaElement} from '../../base/media-element.js';
import {localeOf} from '../../base/surface-of.js';
import type {Accessibility, ComponentElement} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {glyph, glyphStyles} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {modalLabel} from './modal-labels.js';
import {modalStyles} from './modal.styles.js';

const CONTROLS = 'button, a[href], input, select, textarea, [tabindex]';
const MAIN_MOUSE_BUTTON = 0;

function withDescendants(element: HTMLElement): ComponentElement[] {
  return [element, ...element.querySelectorAll<HTMLElement>('*')];
}

/**
 * A trigger that opens its content in a native modal dialog. A Button trigger raises its own action
 * as well. A trigger with no control in it, such as a Text, becomes a button. Escape, the backdrop
 * and the close button close it.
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
  static override properties: PropertyDeclarations = {
    accessibility: {attribute: false},
    isPlainTrigger: {state: true},
  };

  accessibility?: Accessibility;
  /** The trigger holds no control, so the box around it acts as the button. */
  private isPlainTrigger = false;

  readonly #triggerObserver = new MutationObserver(() => this.#inspectTrigger());
  /** The last key was an Escape that is meant for an open list inside the dialog. */
  #isEscapeTaken = false;
  readonly #keyListener = {
    capture: true,
    handleEvent: ({key}: KeyboardEvent): void => {
      this.#isEscapeTaken = key === 'Escape' && shownInside(this.#dialog!).some(hasOpenPopup);
    },
  };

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
    return html`<div
        id="trigger"
        part="modal-trigger"
        role=${isPlainTrigger ? 'button' : nothing}
        tabindex=${isPlainTrigger ? 0 : nothing}
        aria-haspopup=${isPlainTrigger ? 'dialog' : nothing}
        @click=${this.#onTriggerClick}
        @keydown=${this.#onTriggerKeyDown}
      >
        <slot name="trigger" @slotchange=${this.#inspectTrigger}></slot>
      </div>
      <dialog
        part="dialog"
        aria-label=${accessibility?.label || nothing}
        aria-labelledby=${accessibility?.label ? nothing : 'trigger'}
        aria-description=${accessibility?.description || nothing}
        @mousedown=${this.#onDialogMouseDown}
        @keydown=${this.#keyListener}
        @cancel=${this.#onCancel}
        @close=${this.#pauseMedia}
      >
        <div class="content" part="dialog-content"><slot name="content"></slot></div>
        <button
          class="button quiet"
          part="dialog-close"
          aria-label=${modalLabel(localeOf(this), 'close')}
          @click=${this.dismiss}
        >
          ${glyph(outlines.close)}
        </button>
      </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.shadowRoot?.querySelector('dialog');
  }

  get #trigger(): ComponentElement | null {
    return this.querySelector(':scope > [slot=trigger]');
  }

  /** The trigger's own children may arrive later, and one of them may be a control. */
  async #inspectTrigger(): Promise<void> {
    this.#triggerObserver.disconnect();
    const trigger = this.#trigger;
    if (trigger) this.#triggerObserver.observe(trigger, {childList: true, subtree: true});
    const elements = trigger ? withDescendants(trigger) : [];
    await Promise.all(elements.map((element) => element.updateComplete));
    const shown = trigger ? [trigger, ...shownInside(trigger)] : [];
    this.isPlainTrigger = trigger !== null && !shown.some((element) => element.matches(CONTROLS));
  }

  #onTriggerClick(event: Event): void {
    if (!event.defaultPrevented && !this.#trigger?.disabled) this.#open();
  }

  #onTriggerKeyDown(event: KeyboardEvent): void {
    const isPress = event.key === 'Enter' || event.key === ' ';
    if (!this.isPlainTrigger || !isPress) return;
    event.preventDefault();
    this.#open();
  }

  /**
   * Closes on a press of the backdrop, since Safari has no `closedby`. A click would not do,
   * because a selection that is dragged out of the dialog ends in one.
   */
  #onDialogMouseDown(event: MouseEvent): void {
    const isOnBackdrop = event.target === this.#dialog;
    if (!isOnBackdrop || event.button !== MAIN_MOUSE_BUTTON) return;
    // The focus goes back to the trigger, and the press must not take it away.
    event.preventDefault();
    this.dismiss();
  }

  #onCancel(event: Event): void {
    if (this.#isEscapeTaken) event.preventDefault();
    this.#isEscapeTaken = false;
  }

  #open(): void {
    const dialog = this.#dialog;
    if (!this.isConnected || !dialog || dialog.open) return;
    // The class is there only for this moment, or the dialog would fade in again when it is moved.
    dialog.classList.add('opening');
    dialog.showModal();
    // Asking for its visibility computes its style, which starts the fade.
    dialog.checkVisibility();
    dialog.classList.remove('opening');
  }

  #pauseMedia(): void {
    for (const element of shownInside(this)) {
      if (element instanceof MediaElement) element.pause();
    }
  }
}
