// What the surface does for a component that knows nothing of it.
import {html, nothing, render} from 'lit';
import {boxesAround, shownInside} from '../../util/dom/flat-tree.js';
import {focusedElement} from '../../util/dom/focus.js';

const FIELD = 'input, select, textarea, [contenteditable]';
/** In the order of their claim to the focus. A label may have a help button before its field. */
const FOCUS_TARGETS = [
  `:is(${FIELD})[aria-invalid=true]`,
  '[type=radio]:checked',
  FIELD,
  ':is(button, a[href], summary, [tabindex]):not([tabindex="-1"])',
];

export function focusInside(outlet: Element, options?: FocusOptions): void {
  const shown = shownInside(outlet).filter((element) => element instanceof HTMLElement);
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
export function showMessages(
  outlet: HTMLElement,
  messages: readonly string[],
  isError: boolean,
): void {
  const slot = outlet.querySelector('slot');
  const content = slot && messages.length ? shownInside(slot) : [];
  const isShown = messages.some((message) =>
    content.some(({textContent}) => textContent?.includes(message)),
  );
  const notes = messages.map(
    (message) =>
      html`<div class=${isError ? 'note error' : 'note'} part="message" role="alert">
        <bdi>${message}</bdi>
      </div>`,
  );
  render(isShown ? nothing : notes, outlet);
}
