import type {Accessibility, ComponentElement} from '../../contract.js';
import {glyph, glyphStyles} from '../icon/glyph.js';
import {outlines} from '../icon/icons.compiled.js';
import {blueprint} from '../../base/blueprint.js';
import {DirectElement} from '../../base/direct-element.js';
import {defineLabels} from '../../base/labels.js';
import {Media} from '../../base/media.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {setAttribute, setName} from '../../../src/util/dom/write-dom.js';
import {modalStyles} from './modal.styles.js';

const label = defineLabels({
  en: {close: 'Close'},
  de: {close: 'Schließen'},
  es: {close: 'Cerrar'},
  fr: {close: 'Fermer'},
});

const CONTROLS = 'button, a[href], input, select, textarea, [tabindex]';
const withDescendants = (element: Element | null): ComponentElement[] =>
  element ? [element as HTMLElement, ...element.querySelectorAll<HTMLElement>('*')] : [];

const makeTriggerBox = blueprint('div', {id: 'trigger', part: 'modal-trigger'});
const makeDialog = blueprint('dialog', {part: 'dialog'});
const makeContent = blueprint('div', {class: 'content', part: 'dialog-content'});
const makeClose = blueprint('button', {class: 'button quiet', part: 'dialog-close'});
const slot = (name: string): HTMLSlotElement =>
  Object.assign(document.createElement('slot'), {name});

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
export class A2uiModal extends DirectElement {
  static tag = 'a2ui-modal';
  static parts = ['modal-trigger', 'dialog', 'dialog-content', 'dialog-close'];
  static override styles = [baseStyles, buttonStyles, glyphStyles, modalStyles];
  static override properties = {accessibility: {attribute: false}, isPlainTrigger: {state: true}};

  accessibility?: Accessibility;
  private isPlainTrigger = false;
  readonly #triggerBox = this.root.appendChild(makeTriggerBox());
  readonly #dialog = this.root.appendChild(makeDialog());
  readonly #close = makeClose();
  readonly #observer = new MutationObserver(() => this.#inspectTrigger());

  constructor() {
    super();
    const [triggerBox, dialog, content] = [this.#triggerBox, this.#dialog, makeContent()];
    triggerBox.append(slot('trigger'));
    triggerBox.addEventListener('slotchange', () => this.#inspectTrigger());
    triggerBox.addEventListener('click', (event) => this.#onTriggerClick(event));
    triggerBox.addEventListener('keydown', (event) => this.#onTriggerKey(event));
    content.append(slot('content'));
    this.#close.append(glyph(outlines.close));
    this.#close.addEventListener('click', () => this.dismiss());
    dialog.append(content, this.#close);
    dialog.addEventListener('mousedown', (event) => this.#onPress(event));
    dialog.addEventListener('close', () => this.#pauseMedia());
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
    this.#dialog.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A dialog that is moved with its row stays open but stops being modal.
    const dialog = this.#dialog;
    if (dialog.open && !dialog.matches(':modal')) {
      dialog.open = false;
      dialog.showModal();
    }
  }

  protected draw(): void {
    const {isPlainTrigger, accessibility} = this;
    setAttribute(this.#triggerBox, 'role', isPlainTrigger && 'button');
    setAttribute(this.#triggerBox, 'tabindex', isPlainTrigger && '0');
    setAttribute(this.#triggerBox, 'aria-haspopup', isPlainTrigger && 'dialog');
    setName(this.#dialog, accessibility?.label, accessibility?.description);
    setAttribute(this.#dialog, 'aria-labelledby', !accessibility?.label && 'trigger');
    setAttribute(this.#close, 'aria-label', label(localeOf(this), 'close'));
  }

  /** The trigger's own children may arrive later, and one of them may be a control. */
  async #inspectTrigger(): Promise<void> {
    const trigger = this.#trigger;
    this.#observer.disconnect();
    if (trigger) this.#observer.observe(trigger, {childList: true, subtree: true});
    const elements = withDescendants(trigger);
    await Promise.all(elements.map((element) => element.updateComplete));
    this.isPlainTrigger =
      !!trigger &&
      !elements.some(
        (element) => element.matches(CONTROLS) || element.shadowRoot?.querySelector(CONTROLS),
      );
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
    const dialog = this.#dialog;
    if (!this.isConnected || dialog.open) return;
    // It fades in now, and not again when its row is moved.
    dialog.className = 'opening';
    dialog.showModal();
    dialog.checkVisibility();
    dialog.className = '';
  }

  #pauseMedia(): void {
    for (const element of withDescendants(this)) if (element instanceof Media) element.pause();
  }
}
