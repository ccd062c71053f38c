// What the surface does for a component that knows nothing of it.
import {html, nothing, render} from 'lit';
import {boxesAround, shownInside} from '../../util/dom/flat-tree.js';
import {focusedElement} from '../../util/dom/focus.js';

const FIELD = 'input, select, textarea, [contenteditable], [role=combobox]';
/** In the order of their claim to the focus. A label may have a help button before its field. */
const FOCUS_TARGETS = [
  `:is(${FIELD})[aria-invalid=true]`,
  '[type=radio]:checked',
  FIELD,
  ':is(button, a[href], summary, [tabindex]):not([tabindex="-1"])',
];

export function focusInside(outlet: Element, options?: FocusOptions): void {
  // A select may keep its value in an input that nobody is meant to reach.
  const shown = shownInside(outlet)
    .filter((element) => element instanceof HTMLElement)
    .filter(({ariaHidden}) => ariaHidden !== 'true');
  for (const selector of FOCUS_TARGETS) {
    for (const target of shown.filter((element) => element.matches(selector))) {
      target.focus(options);
      // One that is hidden or disabled takes none.
      const focused = focusedElement();
      if (focused && boxesAround(focused).includes(outlet)) return;
    }
  }
}

/** Shows the messages of failing checks below the content, unless that shows one of them itself. */
export class MessageNotes {
  readonly #outlet: HTMLElement;
  /** A component may show its own a moment later. */
  readonly #observer = new MutationObserver(() => this.#render());
  #messages: readonly string[] = [];
  #isError = false;

  constructor(outlet: HTMLElement) {
    this.#outlet = outlet;
  }

  show(messages: readonly string[], isError: boolean): void {
    this.#messages = messages;
    this.#isError = isError;
    this.#observer.disconnect();
    for (const element of this.#content) {
      this.#observer.observe(element, {subtree: true, childList: true, characterData: true});
    }
    this.#render();
  }

  get #content(): Element[] {
    const slot = this.#outlet.querySelector('slot');
    return slot && this.#messages.length ? slot.assignedElements({flatten: true}) : [];
  }

  #render(): void {
    const content = this.#content.flatMap((element) => [element, ...shownInside(element)]);
    const isShown = this.#messages.some((message) =>
      content.some(({textContent}) => textContent?.includes(message)),
    );
    const notes = this.#messages.map(
      (message) =>
        html`<div class=${this.#isError ? 'note error' : 'note'} part="message" role="alert">
          <bdi>${message}</bdi>
        </div>`,
    );
    render(isShown ? nothing : notes, this.#outlet);
  }
}
