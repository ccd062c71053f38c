import {expect, nextFrame} from '@open-wc/testing';
import {event, record, surfaceOf, template} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, text} from './support.js';

let count = 0;
const newId = () => `c${count++}`;

// Each of these returns its own record, followed by those of its descendants. A string or a binding
// stands for a Text.
export const leaf = (component, props) => [record(component, newId(), props)];
export const words = (value, props) => [text(newId(), value, props)];
const recordsOf = (child) => (Array.isArray(child) ? child : words(child));

function group(component, children, props) {
  const trees = children.map(recordsOf);
  return [...leaf(component, {children: trees.map(([{id}]) => id), ...props}), ...trees.flat()];
}

function around(component, child, propsFor) {
  const tree = recordsOf(child);
  return [...leaf(component, propsFor(tree[0].id)), ...tree];
}

export const row = (children, props) => group('Row', children, props);
export const column = (children, props) => group('Column', children, props);
export const card = (child, props) => around('Card', child, (id) => ({child: id, ...props}));
export const button = (label) => around('Button', label, (child) => ({child, action: event('go')}));
export const list = (path, child) =>
  around('List', child, (id) => ({children: template(path, id)}));

export async function showAt(width, records, data) {
  const markup = `<a2ui-surface style="width: ${width}px"></a2ui-surface>`;
  const page = await show(surfaceOf(records, data), markup);
  expect(page.errors).to.deep.equal([]);
  await nextFrame();
  return page;
}

/** How many different values the elements have for one side or size of their boxes. */
export const variety = (elements, measure) =>
  new Set(elements.map((element) => Math.round(box(element)[measure]))).size;

/** How many of the elements are on each line. */
export const lineLengths = (elements) =>
  [...Map.groupBy(elements, (element) => box(element).top).values()].map(({length}) => length);
