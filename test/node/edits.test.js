import assert from 'node:assert/strict';
import {test} from 'node:test';
import {MessageList} from '../../src/engine/message-list.ts';
import {start} from '../support/engine.js';
import {bind, labelledButton, record, setData, surfaceOf, template} from '../support/messages.js';

const field = (path) => record('TextField', 'field', {label: 'Note', value: bind(path)});
const form = (data) =>
  surfaceOf([field('/note'), labelledButton('Send', {note: bind('/note')})], data);

/** Types into the second row, lets the agent replace the root, and gives each row's note. */
function notesAfter(before, after) {
  const page = start(
    surfaceOf([record('List', 'list', {children: template('/rows', 'field')}), field('note')], {
      rows: before,
    }),
  );
  page.type('field', 'mine', 1);
  page.send(setData('/', {rows: after}));
  return page
    .nodes()
    .slice(2)
    .map(({view}) => view.props.value);
}

test('an unsent edit survives a repeat, and yields to a new value', () => {
  const page = start(form({note: '', step: 1}));
  page.type('field', 'mine');
  page.send(setData('/', {note: '', step: 2}));
  assert.deepEqual(page.data(), {note: 'mine', step: 2});
  page.send(setData('/', {note: 'theirs', step: 2}));
  assert.equal(page.data().note, 'theirs');
});

test('a sent edit yields to a repeat, so the agent can empty the form', () => {
  const page = start(form({note: ''}));
  page.type('field', 'mine');
  page.press('Send');
  page.send(setData('/', {note: ''}));
  assert.deepEqual([page.actions[0].context, page.data()], [{note: 'mine'}, {note: ''}]);
});

test('a field is left alone during IME composition', () => {
  const page = start(form({note: ''}));
  page.compose('field', true);
  page.type('field', 'にほ');
  page.send(setData('/note', 'x'), setData('/', {note: 'y'}));
  assert.equal(page.data().note, 'にほ');
  page.compose('field', false);
  page.send(setData('/note', 'z'));
  assert.equal(page.data().note, 'z');
});

test('a refused write does not end a composition', () => {
  const page = start(
    surfaceOf([record('Column', 'list', {children: template('/rows', 'field')}), field('note')], {
      rows: [{id: 1, note: ''}],
    }),
    {limits: {elements: 5}},
  );
  page.compose('field', true);
  page.type('field', 'にほ');
  page.send(
    setData(
      '/rows',
      [2, 3, 4, 5, 6].map((id) => ({id})),
    ),
    setData('/rows/0/note', 'x'),
  );
  assert.deepEqual(
    [page.errors.map(({code}) => code), page.data().rows],
    [['LIMIT_EXCEEDED'], [{id: 1, note: 'にほ'}]],
  );
});

const row = (name, more) => ({name, note: '', ...more});

test('an edit follows its row', () => {
  assert.deepEqual(
    notesAfter([row('a', {id: 1}), row('b', {id: 2})], [row('B', {id: 2}), row('a', {id: 1})]),
    ['mine', ''],
  );
  assert.deepEqual(notesAfter([row('a'), row('b')], [row('c'), row('a'), row('b')]), [
    '',
    '',
    'mine',
  ]);
  assert.deepEqual(
    notesAfter([row('a'), row('b', {state: 'new'})], [row('a'), row('b', {state: 'paid'})]),
    ['', 'mine'],
  );
  const task = (name, n) => ({type: 'task', team: 'red', ...row(name), n});
  assert.deepEqual(notesAfter([task('a', 1), task('b', 1)], [task('b', 2), task('a', 2)]), [
    'mine',
    '',
  ]);
  assert.deepEqual(
    notesAfter(
      [
        {seat: 1, price: 5},
        {seat: 2, price: 5},
      ],
      [
        {seat: 1, price: 6},
        {seat: 2, price: 6},
      ],
    ),
    ['', 'mine'],
  );
  assert.deepEqual(notesAfter([row('Alpha'), row('Be')], [row('Alpha'), row('Beta')]), [
    '',
    'mine',
  ]);
  assert.deepEqual(
    notesAfter(
      [
        {id: 1, key: 'a'},
        {id: 1, key: 'b'},
      ],
      [
        {id: 1, key: 'b', n: 1},
        {id: 1, key: 'a', n: 1},
      ],
    ),
    ['mine', ''],
  );
});

test('an edit never lands on another record', () => {
  assert.deepEqual(
    notesAfter([row('a', {id: 1}), row('b', {id: 2})], [row('a', {id: 1}), row('b', {id: 3})]),
    ['', ''],
  );
  assert.deepEqual(notesAfter([row('a'), row('b')], [row('a'), row('c')]), ['', '']);
  assert.deepEqual(
    notesAfter(
      [row('a', {key: 'k'}), row('b', {key: 'k'})],
      [row('a', {key: 'k'}), row('c', {key: 'k'})],
    ),
    ['', ''],
  );
  const page = start(surfaceOf([field('/customer/note')], {customer: {id: 1, note: ''}}));
  page.type('field', 'mine');
  page.send(setData('/customer', {id: 2, note: ''}));
  assert.deepEqual(page.data(), {customer: {id: 2, note: ''}});
});

test("typing into a row's own id keeps its node", () => {
  const page = start(
    surfaceOf([record('List', 'list', {children: template('/rows', 'field')}), field('id')], {
      rows: [{id: 'a'}, {id: 'b'}],
    }),
  );
  const node = page.find('field', 0);
  page.type('field', 'b', 0);
  assert.equal(page.find('field', 0), node);
});

test('an edit that its path cannot take is kept in the field, and reported', () => {
  const page = start(surfaceOf([field('/note/text')], {note: 'plain'}));
  page.type('field', 'mine');
  assert.deepEqual([page.find('field').view.props.value, page.errors.length], ['mine', 1]);
});

test("the agent's write inside an edit changes a list, and is refused by text", () => {
  const page = start(form({}));
  page.type('field', ['a']);
  page.send(setData('/note/1', 'b'));
  assert.deepEqual(page.data(), {note: ['a', 'b']});
  page.send(setData('/note'));
  page.type('field', 'text');
  page.send(setData('/note/by', 'desk'));
  assert.deepEqual([page.data(), page.errors.map(({path}) => path)], [{note: 'text'}, ['/path']]);
});

test('a snapshot has what was sent, and drafts only on request', () => {
  const page = start(form({note: ''}));
  const noteIn = (options) => start(page.engine.snapshot(options)).data().note;
  page.type('field', 'sent');
  page.press('Send');
  page.type('field', 'draft');
  assert.deepEqual([noteIn(), noteIn({drafts: true})], ['sent', 'draft']);
});

test('a list that is assigned again keeps nodes and unsent edits, and repeats no error', () => {
  const page = start();
  const list = new MessageList(page.engine.core);
  const messages = [{bogus: {}}, ...form({note: '', step: 1})];
  list.assign(messages);
  const node = page.find('field');
  page.type('field', 'mine');
  messages[3].updateDataModel.value.step = 2;
  list.assign(messages);
  assert.deepEqual(
    [page.data(), page.find('field') === node, page.errors.length],
    [{note: 'mine', step: 2}, true, 1],
  );
  list.assign(messages.slice(0, 3));
  list.assign(messages);
  assert.equal(page.data().note, 'mine');
  list.assign(null);
  assert.equal(page.engine.surfaces.size, 0);
});
