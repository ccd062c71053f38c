// Scenarios, as in ../inputs/scenarios.js, for a List whose rows are one component of the app's.
import {times} from '../inputs/random.js';
import {Surface} from '../inputs/surface.js';

const SURELY_IN_VIEW = 5;
const UPDATE_COUNT = 100;

function newItem(random) {
  const id = random.mark();
  return {id, title: `${random.words(1, 4)} ${id}`, status: random.mark()};
}

function listOf(context, rowCount) {
  const surface = new Surface(context);
  const items = times(rowCount, () => newItem(context.random));
  const row = surface.add('OrderRow', {
    title: {path: 'title'},
    status: {path: 'status'},
    action: {event: {name: 'open', context: {id: {path: 'id'}}}},
  });
  surface.data.items = items;
  const list = surface.add('List', {children: {componentId: row, path: '/items'}});
  const input = JSON.stringify(surface.messages([list]));
  const until = {last: items.at(-1).id, screen: 'drawn'};
  return {surface, items, buildAll: {input, until}};
}

const expectedOf = (items) => ({
  texts: items.flatMap(({title, status}) => [title, status, 'Open']),
  drawn: items.at(-1).id,
});

export function firstScreen(context, rowCount) {
  const {items, buildAll} = listOf(context, rowCount);
  return {
    steps: [{input: buildAll.input, until: {first: items[0].id, screen: 'filled'}}],
    expected: expectedOf(items.slice(0, SURELY_IN_VIEW)),
  };
}

export function everyRow(context, rowCount) {
  const {items, buildAll} = listOf(context, rowCount);
  return {steps: [buildAll], expected: expectedOf(items)};
}

export function cellUpdates(context, rowCount) {
  const {random} = context;
  const {surface, items, buildAll} = listOf(context, rowCount);
  const indexes = random.shuffle([...items.keys()]).slice(0, UPDATE_COUNT);
  const steps = indexes.map((index) => {
    const change = {mark: items[index].status, to: random.mark()};
    items[index].status = change.to;
    const input = JSON.stringify(surface.write(`/items/${index}/status`, change.to));
    return {input, until: {changes: [change]}};
  });
  return {setup: [buildAll], steps, expected: expectedOf(items)};
}
