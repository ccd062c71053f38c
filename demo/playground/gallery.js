import {html, nothing, render} from 'lit';
import {live} from 'lit/directives/live.js';
import {examples, groups} from '../examples/index.js';
import {componentGroups, components} from './reference.js';
import {ownDocuments, workOn} from './work.js';

const isEdited = ({id, original}) => !original && workOn(id)?.isEdited;

function linkGroup([name, items], current) {
  const labelId = `group-${items[0].id}`;
  const link = (item) =>
    html`<li>
      <a href="#${item.id}" aria-current=${item.id === current.id}>
        ${item.title} ${isEdited(item) ? html`<small>edited</small>` : nothing}
      </a>
    </li>`;
  return html`
    <p id=${labelId}>${name}</p>
    <ul aria-labelledby=${labelId}>
      ${items.map(link)}
    </ul>
  `;
}

function optionGroup([name, items], current) {
  const option = (item) =>
    html`<option value=${item.id} .selected=${live(item.id === current.id)}>
      ${item.title}${isEdited(item) ? ' (edited)' : ''}
    </option>`;
  return html`<optgroup label=${name}>${items.map(option)}</optgroup>`;
}

function openChosen({target}) {
  location.hash = target.value;
}

/** What was last open in each half of the gallery, so that a look at the other loses no place. */
const lastOpen = {Examples: examples[0], Components: components[0]};
let shownId;

/** Links on a wide screen, and a menu on a narrow one. `current` is the open document. */
export function showGallery(current) {
  const own = ownDocuments();
  const halves = {
    Examples: Object.entries({...(own.length && {'Your documents': own}), ...groups}),
    Components: Object.entries(componentGroups),
  };
  const half = components.includes(current) ? 'Components' : 'Examples';
  const hasMoved = current.id !== shownId;
  shownId = current.id;
  lastOpen[half] = current;
  const halfLink = ([name, {id}]) =>
    html`<a href="#${id}" aria-current=${name === half}>${name}</a>`;
  const allGroups = Object.values(halves).flat();
  const gallery = html`
    <div class="links">
      <div class="halves">${Object.entries(lastOpen).map(halfLink)}</div>
      ${halves[half].map((group) => linkGroup(group, current))}
    </div>
    <select aria-label="Example" @change=${openChosen}>
      ${allGroups.map((group) => optionGroup(group, current))}
    </select>
  `;
  const nav = document.querySelector('#gallery');
  render(gallery, nav);
  // Not `scrollIntoView`, which would also move the place where Tab starts.
  const {top, bottom} = nav.querySelector('li [aria-current=true]')?.getBoundingClientRect() ?? {};
  const box = nav.getBoundingClientRect();
  const isOutOfView = top < box.top || bottom > box.bottom;
  if (hasMoved && isOutOfView) nav.scrollTop += top - box.top - box.height / 2;
}
