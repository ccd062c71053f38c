import {html, render} from 'lit';
import {live} from 'lit/directives/live.js';
import {groups} from '../examples/index.js';

/** Links on a wide screen, and a menu on a narrow one. `current` is an example, or a file that was opened. */
export function showGallery(current) {
  const sections = Object.entries(groups);
  render(
    html` <div class="links">
        ${sections.map(
          ([name, examples]) =>
            html` <p id="group-${examples[0].id}">${name}</p>
              <ul aria-labelledby="group-${examples[0].id}">
                ${examples.map(
                  ({id, title}) =>
                    html` <li><a href="#${id}" aria-current=${id === current.id}>${title}</a></li>`,
                )}
              </ul>`,
        )}
      </div>
      <select aria-label="Example" @change=${({target}) => (location.hash = target.value)}>
        <option hidden .selected=${live(!current.id)}>Choose an example</option>
        ${sections.map(
          ([name, examples]) =>
            html` <optgroup label=${name}>
              ${examples.map(
                ({id, title}) =>
                  html` <option value=${id} .selected=${live(id === current.id)}>${title}</option>`,
              )}
            </optgroup>`,
        )}
      </select>`,
    document.querySelector('#gallery'),
  );
}
