import {html, nothing, render} from 'lit';

const box = document.querySelector('#notice');

export const clearNotice = () => render(nothing, box);

/** Says what has happened, until it is dismissed. `offer` is a button's `label` and what to `run`. */
export function notify(content, offer) {
  function accept() {
    clearNotice();
    offer.run();
  }
  render(
    html`<p>${content}</p>
      ${offer ? html`<button class="button" @click=${accept}>${offer.label}</button>` : nothing}
      <button class="button quiet" aria-label="Dismiss" @click=${clearNotice}>
        <svg aria-hidden="true"><use href="icons.svg#close" /></svg>
      </button>`,
    box,
  );
}
