import {html, render} from 'lit';
import {live} from 'lit/directives/live.js';
import {groups} from '../examples/index.js';

function linkGroup(name, examples, current) {
  const labelId = `group-${examples[0].id}`;
  const link = ({id, title}) =>
    html`<li><a href="#${id}" aria-current=${id === current.id}>${title}</a></li>`;
  return html`
    <p id=${labelId}>${name}</p>
    <ul aria-labelledby=${labelId}>
      ${examples.map(link)}
    </ul>
  `;
}

function optionGroup(name, examples, current) {
  const option = ({id, title}) =>
    html`<option value=${id} .selected=${live(id === current.id)}>${title}</option>`;
  return html`<optgroup label=${name}>${examples.map(option)}</optgroup>`;
}

function openChosen({target}) {
  location.hash = target.value;
}

/** Links on a wide screen, and a menu on a narrow one. `current` is the open example or file. */
export function showGallery(current) {
  const sections = Object.entries(groups);
  const gallery = html`
    <div class="links">
      ${sections.map(([name, examples]) => linkGroup(name, examples, current))}
    </div>
    <select aria-label="Example" @change=${openChosen}>
      <option hidden .selected=${live(!current.id)}>Choose an example</option>
      ${sections.map(([name, examples]) => optionGroup(name, examples, current))}
    </select>
  `;
  render(gallery, document.querySelector('#gallery'));
}
