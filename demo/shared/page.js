import './page.css';

export const byId = (id) => document.getElementById(id);

export const sizeOf = (text) => new Blob([text]).size;

export const formatBytes = (bytes) => `${bytes.toLocaleString('en')} B`;

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), {className});
  made.append(...children);
  return made;
}

/** Adds a line to the page's log. Pressing it shows `detail`. */
export function log(title, note, detail, className = '') {
  const summary = element('summary', '', element('span', '', title), element('small', '', note));
  const json = element('pre', '', JSON.stringify(detail, undefined, 2));
  json.tabIndex = 0;
  byId('log').append(element('li', className, element('details', '', summary, json)));
}

export async function showModel() {
  const response = await fetch('model');
  const {name} = await response.json();
  if (name) byId('model').textContent = `The model is ${name}.`;
  byId('model').hidden = false;
}
