// The live data model, the picked component and the action log.
import {jsonLanguage} from '@codemirror/lang-json';
import {classHighlighter, highlightCode} from '@lezer/highlight';
import {html, nothing, render} from 'lit';
import {parsePath, valueAt} from './kit.js';

const MOST_ITEMS = 50;
const MOST_CHARACTERS = 20_000;
const MOST_ACTIONS = 50;

const abridge = (key, value) =>
  Array.isArray(value) && value.length > MOST_ITEMS
    ? [...value.slice(0, MOST_ITEMS), `… ${value.length - MOST_ITEMS} more`]
    : value;

function jsonBlock(value) {
  const whole = JSON.stringify(value ?? {}, abridge, 2);
  const text = whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}…` : whole;
  const pieces = [];
  const addToken = (token, classes) => pieces.push(html`<span class=${classes}>${token}</span>`);
  const addBreak = () => pieces.push('\n');
  highlightCode(text, jsonLanguage.parser.parse(text), classHighlighter, addToken, addBreak);
  return html`<pre>${pieces}</pre>`;
}

function dataBlocks(surfaces) {
  if (surfaces.length === 0) return html`<p class="empty">There is no surface.</p>`;
  if (surfaces.length === 1) return jsonBlock(surfaces[0].data.value);
  return surfaces.map(
    ({id, data}) =>
      html`<h3>${id}</h3>
        ${jsonBlock(data.value)}`,
  );
}

export function showData(surfaces) {
  render(dataBlocks(surfaces), document.querySelector('#data'));
}

function pickedData({surfaceId, path, props}, surfaces) {
  const data = surfaces.find(({id}) => id === surfaceId)?.data.value;
  const row = html`<h3>Row ${path}</h3>
    ${jsonBlock(valueAt(data, parsePath(path).keys))}`;
  return html`${path ? row : nothing}
    <h3>Values</h3>
    ${jsonBlock(props)}
    <h3>Data model</h3>
    ${jsonBlock(data)}`;
}

/** Shows what `surface.inspect` gave, or how to pick something. */
export function showPicked(picked, surfaces) {
  const hint = html`<p class="empty">
    Click something in the preview, or step through it with the arrow keys. Escape ends this.
  </p>`;
  const name = picked ? [picked.record.id, picked.path].filter(Boolean).join(' in ') : '';
  render(name, document.querySelector('#picked'));
  render(picked ? jsonBlock(picked.record) : hint, document.querySelector('#record'));
  render(picked ? pickedData(picked, surfaces) : nothing, document.querySelector('#values'));
}

const log = document.querySelector('#actions');

export function logAction({name, timestamp, context, ...sender}) {
  const entry = document.createElement('article');
  render(
    html`<h3>
        ${name} <time datetime=${timestamp}>${new Date(timestamp).toLocaleTimeString()}</time>
      </h3>
      ${jsonBlock({context, ...sender})}`,
    entry,
  );
  log.prepend(entry);
  log.children[MOST_ACTIONS]?.remove();
  log.scrollTop = 0;
}

export function clearActions() {
  log.replaceChildren();
}
