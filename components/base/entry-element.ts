import {FieldElement} from './field-element.js';

/**
 * An input whose control can hold what its value cannot, such as half a date. No check sees that,
 * so the element reports the fault itself, in the place of the checks' messages.
 */
export abstract class EntryElement extends FieldElement {
  #showsFault = false;

  get hasOwnFault(): boolean {
    return this.ownFault !== undefined;
  }

  showOwnFault(): void {
    this.#showsFault = true;
    this.requestUpdate();
  }

  /** What is wrong with the control's content at this moment. */
  protected abstract get ownFault(): string | undefined;

  protected override get messages(): readonly string[] {
    const fault = this.#shownFault;
    return fault ? [fault] : super.messages;
  }

  protected override get hasError(): boolean {
    return super.hasError || this.#shownFault !== undefined;
  }

  get #shownFault(): string | undefined {
    return this.#showsFault ? this.ownFault : undefined;
  }

  protected override updated(): void {
    this.reviewFault();
  }

  /** Takes the message away once the fault is gone. The next one waits until the field is left. */
  protected reviewFault(): void {
    if (!this.#showsFault || this.hasOwnFault) return;
    this.#showsFault = false;
    this.requestUpdate();
  }
}
