import {emit, type Accessibility, type ComponentState} from '../../contract.js';
import {blueprint} from '../../base/blueprint.js';
import {DirectElement} from '../../base/direct-element.js';
import {defineLabels} from '../../base/labels.js';
import {setAttribute, setName} from '../../../src/util/dom/write-dom.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {ownStyles} from './button.styles.js';

const label = defineLabels({
  en: {button: 'Button'},
  de: {button: 'Schaltfläche'},
  es: {button: 'Botón'},
  fr: {button: 'Bouton'},
});

const makeButton = blueprint('button', {class: 'button', part: 'button'});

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
export class A2uiButton extends DirectElement implements ComponentState {
  static tag = 'a2ui-button';
  static parts = ['button', 'button-primary', 'button-borderless'];
  static override styles = [baseStyles, buttonStyles, ownStyles];
  static override properties = {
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

  readonly #button = this.root.appendChild(makeButton());

  constructor() {
    super();
    this.#button.append(document.createElement('slot'));
    this.#button.addEventListener('click', this);
  }

  override focus(options?: FocusOptions): void {
    this.#button.focus(options);
  }

  override click(): void {
    this.#button.click();
  }

  /** Listens for the button's clicks, and for the arrival of a label that came late. */
  handleEvent(event: Event): void {
    if (event.type === 'slotchange') this.requestUpdate();
    else if (!this.busy && !this.disabled) emit(this, 'a2ui-activate');
  }

  protected draw(): void {
    const button = this.#button;
    const {variant, accessibility, busy, firstChild} = this;
    const isPlain = !variant || variant === 'default';
    const className = isPlain ? 'button' : `button ${variant}`;
    if (button.className !== className)
      Object.assign(button, {className, part: className.replace(' ', ' button-')});
    button.disabled = !!this.disabled;
    if (!firstChild) button.addEventListener('slotchange', this);
    setName(
      button,
      accessibility?.label || (!firstChild && label(localeOf(this), 'button')),
      accessibility?.description,
    );
    setAttribute(button, 'aria-haspopup', this.slot === 'trigger' && 'dialog');
    setAttribute(button, 'aria-busy', busy && 'true');
    setAttribute(button, 'aria-disabled', busy && 'true');
    setAttribute(button, 'title', this.validationMessages?.join('\n'));
  }
}
