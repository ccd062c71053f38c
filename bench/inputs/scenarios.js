import {ALL_BLOCKS, button, card, FIELDS, STATIC_BLOCKS, textField} from './blocks.js';
import {List} from './list.js';
import {markdown} from './markdown.js';
import {times} from './random.js';
import {Surface} from './surface.js';

/**
 * Each export takes a context, `{random, origin}`, and returns a scenario.
 *
 * @typedef {object} Scenario
 * @property {Step[]} [setup] Run before the clock starts.
 * @property {Step[]} steps Timed one by one, each in a task of its own.
 * @property {object} expected What the page must hold when the last step ends: see `verify`.
 * @property {boolean} [timesLoading] Whether the first step includes loading the script.
 * @property {string} [end] The mark to scroll to.
 *
 * @typedef {object} Step
 * @property {string} [action] A gesture, or a method of the contender: `process` by default.
 * @property {string} input
 * @property {object} [options] The method's second argument.
 * @property {Until} [until]
 *
 * @typedef {object} Until When a step is over.
 * @property {string} [first] A mark that is near the start of the page.
 * @property {string} [last] A mark that is near its end.
 * @property {string} [gone] A mark that is no longer near its start.
 * @property {{mark: string, from?: string, to: string}[]} [changes] Texts that have changed where
 *   `mark` was after the setup.
 * @property {'drawn' | 'filled'} [screen] What is in view is laid out, or also reaches the foot
 *   of the screen.
 */

/** Fewer rows than any layout shows on the first screen. */
const SURELY_IN_VIEW = 5;

const send = (messages, until) => ({input: JSON.stringify(messages), until});
const expectedOf = (surface) => ({...surface.expected, drawn: surface.lastMark});

function showOnce(surface, children) {
  const until = {first: surface.firstMark, last: surface.lastMark, screen: 'drawn'};
  return {steps: [send(surface.messages(children), until)], expected: expectedOf(surface)};
}

function formChildren(surface, fieldCount) {
  const nextField = surface.random.mix(FIELDS);
  return [
    surface.addMarked('h2'),
    ...times(fieldCount, () => nextField()(surface)),
    button(surface),
    surface.addMarked(),
  ];
}

export function form(context, fieldCount) {
  const surface = new Surface(context);
  return showOnce(surface, formChildren(surface, fieldCount));
}

export const loadAndShowForm = (context) => ({
  ...form(context, context.random.int(3, 5)),
  timesLoading: true,
});

export function keystrokes(context, fieldCount, keyCount) {
  const surface = new Surface(context);
  const mark = context.random.mark();
  const keys = times(keyCount, () => context.random.word()[0]);
  const after = (count) => mark + keys.slice(0, count).join('');
  const field = textField(surface, mark);
  const echo = surface.add('Text', {text: surface.records.at(-1).value});
  surface.shows(after(keyCount));
  const {steps: setup, expected} = showOnce(surface, [
    field,
    echo,
    ...formChildren(surface, fieldCount - 1),
  ]);
  return {
    setup: [...setup, {action: 'focus', input: mark}],
    steps: keys.map((input, index) => ({
      action: 'type',
      input,
      until: {changes: [{mark, from: after(index), to: after(index + 1)}]},
    })),
    expected: {...expected, values: expected.values.with(0, after(keyCount))},
  };
}

export function gallery(context, surfaceCount) {
  const nextBlock = context.random.mix(ALL_BLOCKS);
  const surfaces = times(surfaceCount, (index) => new Surface(context, `surface-${index}`));
  const messages = surfaces.flatMap((surface) =>
    surface.messages([card(surface, nextBlock, context.random.int(3, 9))]),
  );
  const all = (key) => surfaces.flatMap((surface) => surface.expected[key]);
  const last = surfaces.at(-1).lastMark;
  return {
    steps: [send(messages, {first: surfaces[0].firstMark, last, screen: 'drawn'})],
    expected: {
      texts: all('texts'),
      values: all('values'),
      pictures: all('pictures').reduce((a, b) => a + b),
      drawn: last,
    },
  };
}

/** Adds cards with no bindings to `surface` until `isEnough()`, and returns their ids. */
function staticCards(surface, isEnough) {
  const nextBlock = surface.random.mix(STATIC_BLOCKS);
  const cards = [];
  while (!isEnough()) cards.push(card(surface, nextBlock, surface.random.int(2, 6)));
  return cards;
}

export function staticComponents(context, recordCount) {
  const surface = new Surface(context);
  return showOnce(
    surface,
    staticCards(surface, () => surface.records.length >= recordCount),
  );
}

export function oneComponentEach(context, messageCount) {
  const surface = new Surface(context);
  const nextVariant = context.random.mix([undefined, undefined, 'body', 'caption', 'h4']);
  const children = [];
  const steps = times(messageCount, () => {
    children.push(surface.addMarked(nextVariant()));
    return send(surface.update(children, surface.records.slice(-1)), {last: surface.lastMark});
  });
  return {setup: [send(surface.create())], steps, expected: expectedOf(surface)};
}

/** Each chunk adds a block and a line to the last card, and repeats every record so far. */
export function resentRecords(context, chunkCount) {
  const surface = new Surface(context);
  const nextBlock = context.random.mix(STATIC_BLOCKS);
  const cards = [];
  let content;
  const steps = times(chunkCount, (index) => {
    if (index === 0 || context.random.chance(0.25)) {
      content = [];
      cards.push(surface.add('Card', {child: surface.add('Column', {children: content})}));
    }
    content.push(nextBlock()(surface), surface.addMarked());
    return send(surface.update(cards), {last: surface.lastMark});
  });
  return {setup: [send(surface.create())], steps, expected: expectedOf(surface)};
}

export function growingMarkdown(context, length, updateCount) {
  const surface = new Surface(context);
  const {source, texts, marks} = markdown(context.random, length, updateCount);
  const text = surface.bind('');
  return {
    setup: [
      send(surface.messages([surface.addMarked('h2'), surface.add('Text', {text})]), {
        first: surface.firstMark,
      }),
    ],
    steps: marks.map((mark) =>
      send(surface.write(text.path, source.slice(0, source.indexOf(mark) + mark.length)), {
        last: mark,
      }),
    ),
    expected: {texts, drawn: marks.at(-1)},
  };
}

const buildAll = (list) => ({
  input: list.text,
  until: {last: list.items.at(-1).id, screen: 'drawn'},
});

export function listFirstScreen(context, rowCount) {
  const list = new List(context, rowCount);
  return {
    steps: [{input: list.text, until: {first: list.items[0].id, screen: 'filled'}}],
    expected: list.expected(SURELY_IN_VIEW),
    end: list.items.at(-1).id,
  };
}

export function listEveryRow(context, rowCount) {
  const list = new List(context, rowCount);
  return {steps: [buildAll(list)], expected: list.expected()};
}

/** Gives `count` different rows a new status, and returns their indexes and changes. */
function changeStatuses(list, count) {
  const {random} = list.surface;
  return random
    .shuffle([...list.items.keys()])
    .slice(0, count)
    .map((index) => {
      const change = {mark: list.items[index].status, to: random.mark()};
      list.items[index].status = change.to;
      return {index, change};
    });
}

export function cellUpdates(context, rowCount) {
  const list = new List(context, rowCount);
  const steps = changeStatuses(list, rowCount).map(({index, change}) =>
    send(list.surface.write(`/items/${index}/status`, change.to), {changes: [change]}),
  );
  return {setup: [buildAll(list)], steps, expected: list.expected()};
}

export function rowsChanged(context, rowCount, changeCount) {
  const list = new List(context, rowCount);
  const changes = changeStatuses(list, changeCount).map(({change}) => change);
  return {
    setup: [buildAll(list)],
    steps: [send(list.surface.write('/items', list.items), {changes})],
    expected: {...list.expected(), absent: changes.map(({mark}) => mark)},
  };
}

export function rowPutInFront(context, rowCount) {
  const list = new List(context, rowCount);
  list.items.unshift(list.newItem());
  const until = {first: list.items[0].id, last: list.items.at(-1).id, screen: 'drawn'};
  return {
    setup: [buildAll(list)],
    steps: [send(list.surface.write('/items', list.items), until)],
    expected: list.expected(),
  };
}

export function listDeleted(context, rowCount) {
  const list = new List(context, rowCount);
  const ids = [list.items[0].id, list.items[Math.floor(rowCount / 2)].id, list.items.at(-1).id];
  return {
    setup: [buildAll(list)],
    steps: [send(list.surface.message('deleteSurface'), {gone: ids[0]})],
    expected: {absent: ids},
  };
}

/**
 * One message of about `bytes`, fed to `action` at the `pace`. Each parent comes before its
 * children, as a model writes them.
 */
function streamedCards(context, bytes, action, pace) {
  const surface = new Surface(context);
  const ordered = [];
  let size = 0;
  const cards = staticCards(surface, () => {
    const added = surface.records.slice(ordered.length);
    const byId = new Map(added.map((record) => [record.id, record]));
    const subtree = (record) => [
      record,
      ...[record.child ?? record.children ?? []].flat().flatMap((id) => subtree(byId.get(id))),
    ];
    if (added.length) ordered.push(...subtree(added.at(-1)));
    size += JSON.stringify(added).length;
    return size >= bytes;
  });
  const step = {...send(surface.update(cards, ordered)), action, options: pace};
  return {surface, setup: [send(surface.create())], step};
}

export function streamFirstContent(context, bytes, action, pace) {
  const {surface, setup, step} = streamedCards(context, bytes, action, pace);
  const {firstMark} = surface;
  return {
    setup,
    steps: [{...step, until: {first: firstMark, screen: 'drawn'}}],
    expected: {texts: [firstMark], drawn: firstMark},
  };
}

export function streamWhole(context, bytes, pace) {
  // Longer texts keep 5 MB under the limit on records.
  context.random.wordiness *= 8;
  const {surface, setup, step} = streamedCards(context, bytes, 'consume', pace);
  return {
    setup,
    steps: [{...step, until: {last: surface.lastMark, screen: 'drawn'}}],
    expected: expectedOf(surface),
  };
}
