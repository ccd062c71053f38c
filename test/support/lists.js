// Long lists, and what of them is in view.
import {nextFrame, waitUntil} from '@open-wc/testing';
import {bind, record, setData, surfaceOf, template} from './messages.js';

export const rowsOf = (count) => Array.from({length: count}, (_, id) => ({id, name: `row ${id}`}));
export const range = (start, end) => Array.from({length: end - start}, (_, at) => start + at);
export const removals = (indexes) => indexes.map((index) => setData(`/rows/${index}`));

/** `rows` is the data, or how many rows to make. `props` may name another `component`. */
export const list = (rows, props, row = record('Text', 'row', {text: bind('name')})) =>
  surfaceOf([record('List', 'root', {children: template('/rows', 'row'), ...props}), row], {
    rows: Array.isArray(rows) ? rows : rowsOf(rows),
  });

export const stackOf = (page) => page.find('a2ui-list, a2ui-column');
export const built = (page) => [...stackOf(page).children];
export const viewport = () => ({top: 0, left: 0, bottom: innerHeight, right: innerWidth});

export function isWithin(element, {top, bottom, left, right} = viewport()) {
  const box = element.getBoundingClientRect();
  return box.bottom > top && box.top < bottom && box.right > left && box.left < right;
}

export const rowsInView = (page, view) => built(page).filter((row) => isWithin(row, view));
export const inView = (page, view) => rowsInView(page, view).map((row) => row.text);
export const eventually = (isReady, message) => waitUntil(isReady, message, {timeout: 10_000});

/** A list answers a change within two frames, and then holds its place for a few more. */
const STILL_FRAMES = 5;
const MOST_FRAMES = 300;

/** Resolves once the list has stopped building rows, resizing and scrolling. */
export async function atRest(page) {
  const measure = () => {
    const rows = built(page);
    const {x, y} = rows[0]?.getBoundingClientRect() ?? {};
    return [x, y, document.documentElement.scrollHeight, rows.length, rows[0]?.text].join();
  };
  for (let frame = 0, stillFrames = 0; stillFrames < STILL_FRAMES; frame++) {
    if (frame > MOST_FRAMES) throw new Error('The list does not come to rest.');
    const before = measure();
    await nextFrame();
    stillFrames = measure() === before ? stillFrames + 1 : 0;
  }
}
