import assert from 'node:assert/strict';
import {test} from 'node:test';
import {MessageList} from '../../src/engine/message-list.ts';
import {start} from '../support/engine.js';
import {codesOf, pathsOf} from '../support/errors.js';
import {bind, labelledButton, record, setData, surfaceOf, template} from '../support/messages.js';

const field = (path) => record('TextField', 'field', {label: 'Note', value: bind(path)});
const form = (data) =>
  surfaceOf([field('/note'), labelledButton('Send', {note: bind('/note')})], data);

/** A container with a field for each of `rows`, bound to the row's `path`. */
function fieldPerRow(rows, {path = 'note', container = 'List'} = {}) {
  const list = record(container, 'list', {children: template('/rows', 'field')});
  return surfaceOf([list, field(path)], {rows});
}

/** Types into the second row, lets the agent replace the root, and gives each row's note. */
function notesAfter(before, after) {
  const page = start(fieldPerRow(before));
  page.type('field', 'mine', 1);
  page.send(setData('/', {rows: after}));
  const fields = page.nodes().filter(({id}) => id === 'field');
  return fields.map(({view}) => view.props.value);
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
  assert.deepEqual(page.actions[0].context, {note: 'mine'});
  assert.deepEqual(page.data(), {note: ''});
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
  const messages = fieldPerRow([{id: 1, note: ''}], {container: 'Column'});
  const page = start(messages, {limits: {elements: 5}});
  page.compose('field', true);
  page.type('field', 'にほ');
  const tooManyRows = [2, 3, 4, 5, 6].map((id) => ({id}));
  page.send(setData('/rows', tooManyRows), setData('/rows/0/note', 'x'));
  assert.deepEqual(codesOf(page.errors), ['LIMIT_EXCEEDED']);
  assert.deepEqual(page.data().rows, [{id: 1, note: 'にほ'}]);
});

const row = (name, more) => ({name, note: '', ...more});

test('an edit follows a row with an id that moves and changes', () => {
  const before = [row('a', {id: 1}), row('b', {id: 2})];
  const after = [row('B', {id: 2}), row('a', {id: 1})];
  assert.deepEqual(notesAfter(before, after), ['mine', '']);
});

test('an edit follows a row without an id when another is put in front', () => {
  const before = [row('a'), row('b')];
  const after = [row('c'), row('a'), row('b')];
  assert.deepEqual(notesAfter(before, after), ['', '', 'mine']);
});

test('an edit is dropped when any other text of a row without an id changes', () => {
  const before = [row('a'), row('b', {state: 'new'})];
  const after = [row('a'), row('b', {state: 'paid'})];
  assert.deepEqual(notesAfter(before, after), ['', '']);
});

test('an edit follows its row among rows that share most of their text', () => {
  const task = (name, n) => ({type: 'task', team: 'red', ...row(name), n});
  const before = [task('a', 1), task('b', 1)];
  const after = [task('b', 2), task('a', 2)];
  assert.deepEqual(notesAfter(before, after), ['mine', '']);
});

test('an edit stays with a row that holds only numbers', () => {
  const seatsAt = (price) => [1, 2].map((seat) => ({seat, price}));
  assert.deepEqual(notesAfter(seatsAt(5), seatsAt(6)), ['', 'mine']);
});

test('an edit does not land on a row whose text only starts the same', () => {
  const before = [row('Room 7'), row('Room 1')];
  const after = [row('Room 7'), row('Room 12')];
  assert.deepEqual(notesAfter(before, after), ['', '']);
});

test('an edit follows the key of its row when the ids repeat', () => {
  const before = [
    {id: 1, key: 'a'},
    {id: 1, key: 'b'},
  ];
  const after = [
    {id: 1, key: 'b', n: 1},
    {id: 1, key: 'a', n: 1},
  ];
  assert.deepEqual(notesAfter(before, after), ['mine', '']);
});

test('an edit does not land on a row with another id', () => {
  const before = [row('a', {id: 1}), row('b', {id: 2})];
  const after = [row('a', {id: 1}), row('b', {id: 3})];
  assert.deepEqual(notesAfter(before, after), ['', '']);
});

test('an edit does not land on a row with other text', () => {
  const before = [row('a'), row('b')];
  const after = [row('a'), row('c')];
  assert.deepEqual(notesAfter(before, after), ['', '']);
});

test('an edit does not land on another row through a key that all rows share', () => {
  const before = [row('a', {key: 'k'}), row('b', {key: 'k'})];
  const after = [row('a', {key: 'k'}), row('c', {key: 'k'})];
  assert.deepEqual(notesAfter(before, after), ['', '']);
});

test('an edit does not land on an object with another id', () => {
  const page = start(surfaceOf([field('/customer/note')], {customer: {id: 1, note: ''}}));
  page.type('field', 'mine');
  page.send(setData('/customer', {id: 2, note: ''}));
  assert.deepEqual(page.data(), {customer: {id: 2, note: ''}});
});

test("typing into a row's own id keeps its node", () => {
  const page = start(fieldPerRow([{id: 'a'}, {id: 'b'}], {path: 'id'}));
  const node = page.find('field', 0);
  page.type('field', 'b', 0);
  assert.equal(page.find('field', 0), node);
});

test('an edit that its path cannot take is kept in the field, and reported', () => {
  const page = start(surfaceOf([field('/note/text')], {note: 'plain'}));
  page.type('field', 'mine');
  assert.equal(page.find('field').view.props.value, 'mine');
  assert.equal(page.errors.length, 1);
});

test("the agent's write inside an edit changes a list, and is refused by text", () => {
  const page = start(form({}));
  page.type('field', ['a']);
  page.send(setData('/note/1', 'b'));
  assert.deepEqual(page.data(), {note: ['a', 'b']});
  page.send(setData('/note'));
  page.type('field', 'text');
  page.send(setData('/note/by', 'desk'));
  assert.deepEqual(page.data(), {note: 'text'});
  assert.deepEqual(pathsOf(page.errors), ['/path']);
});

test('a snapshot has what was sent, and drafts only on request', () => {
  const page = start(form({note: ''}));
  const noteIn = (options) => start(page.engine.snapshot(options)).data().note;
  page.type('field', 'sent');
  page.press('Send');
  page.type('field', 'draft');
  assert.equal(noteIn(), 'sent');
  assert.equal(noteIn({drafts: true}), 'draft');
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
  assert.deepEqual(page.data(), {note: 'mine', step: 2});
  assert.equal(page.find('field'), node);
  assert.equal(page.errors.length, 1);
  list.assign(messages.slice(0, 3));
  list.assign(messages);
  assert.equal(page.data().note, 'mine');
  list.assign(null);
  assert.equal(page.engine.surfaces.size, 0);
});
