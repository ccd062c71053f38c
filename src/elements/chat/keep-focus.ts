import type {ReactiveController, ReactiveElement} from 'lit';
import {focusedElement, holdFocus} from '../../util/dom/focus.js';

/**
 * An answer may move or remove the entry that has the focus. The focus then stays where it was if
 * that is still there, and otherwise goes to the newest entry.
 */
export class KeepFocus implements ReactiveController {
  readonly #host: ReactiveElement;
  /** What last had the focus among the entries, unless the person has taken it elsewhere. */
  #focused: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const active = this.#host.shadowRoot?.activeElement;
    this.#focused = active?.closest('.entry') ? focusedElement() : null;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    this.#focused = null;
    if (!(focused instanceof HTMLElement) || document.activeElement !== document.body) return;
    focused.focus({preventScroll: true});
    if (focusedElement() === focused) return;
    const entries = this.#host.renderRoot.querySelectorAll<HTMLElement>('.log, .entry');
    holdFocus(entries[entries.length - 1]);
  }
}
