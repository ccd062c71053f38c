import assert from 'node:assert/strict';
import {describe, test} from 'node:test';
import {MessageList} from '../../src/engine/message-list.ts';
import {restoreSurface, saveSurface} from '../../src/engine/saved-surface.ts';
import {ActivityReader} from '../../src/transports/ag-ui/activities.ts';
import {connect} from '../support/connected.js';
import {start} from '../support/engine.js';
import {
  bind,
  deleteSurface,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';

const field = (path, props) =>
  record('TextField', 'field', {label: 'Note', value: bind(path), ...props});
const ticket = (id, reply = '') => ({ticket: {id}, reply});
const SEND = labelledButton('Send', {ticket: bind('/ticket/id'), reply: bind('/reply')});
const replyForm = (data = ticket(1), send = SEND) =>
  surfaceOf([field('/reply'), labelledButton('Skip'), send], data);

const listOf = (rows) =>
  surfaceOf(
    [
      record('Column', 'list', {children: template('/rows', 'row')}),
      record('Row', 'row', {children: ['field', 'Clear']}),
      field('note'),
      labelledButton('Clear'),
      labelledButton('Add'),
      labelledButton('Send', {rows: bind('/rows')}),
    ],
    {rows},
  );
const visit = (time, patientId, more) => ({time, patientId, note: '', ...more});
const named = (name, note = '') => ({name, note});
const [A, B, C] = ['Ann', 'Bo', 'Cy'].map((name) => named(name));
const BLANK = {note: ''};

const fieldsOf = (page) => page.nodes().filter(({id}) => id === 'field');
const valuesOf = (page) => fieldsOf(page).map(({view}) => view.props.value);

/** A page with "mine" typed in its first field. */
function typedIn(messages, options) {
  const page = start(messages, options);
  page.type('field', 'mine');
  return page;
}

async function typedInConnected(messages, options) {
  const page = await connect(messages, options);
  page.type('field', 'mine');
  return page;
}

describe('a draft in the first row', () => {
  const whole = (rows) => [setData('/rows', rows)];
  const cases = {
    "is not given to the next day's patient": [
      [visit('9:00', 11), visit('10:00', 12)],
      whole([visit('9:00', 13), visit('10:00', 14)]),
      ['', ''],
    ],
    'follows its patient to another time': [
      [visit('9:00', 11), visit('10:00', 12)],
      whole([visit('9:00', 12), visit('10:00', 11)]),
      ['', 'mine'],
    ],
    "does not follow a doctor's id to another patient": [
      [visit('9:00', 11, {doctorId: 1})],
      whole([visit('9:00', 13, {doctorId: 1})]),
      [''],
    ],
    'stays when an id beside its own id changes': [
      [{id: 1, ownerId: 1, note: ''}],
      whole([{id: 1, ownerId: 2, note: ''}]),
      ['mine'],
    ],
    'follows a swap that is written row by row': [
      [A, B],
      [setData('/rows/0', B), setData('/rows/1', A)],
      ['', 'mine'],
    ],
    'follows a swap that starts with the other row': [
      [A, B],
      [setData('/rows/1', A), setData('/rows/0', B)],
      ['', 'mine'],
    ],
    'follows a swap that is written field by field': [
      [visit('9:00', 11), visit('10:00', 12)],
      [setData('/rows/0/patientId', 12), setData('/rows/1/patientId', 11)],
      ['', 'mine'],
    ],
    'follows a removal and an addition': [
      [A, B],
      [setData('/rows/0'), setData('/rows/2', A)],
      ['', 'mine'],
    ],
    'waits for a list that streams in again': [
      [A, B],
      [...whole([]), ...whole([B]), ...whole([B, A])],
      ['', 'mine'],
    ],
    'is dropped when its id is written by its own path': [
      [visit('9:00', 11)],
      [setData('/rows/0/patientId', 13)],
      [''],
    ],
    'stays when the id arrives late, and goes by it from then on': [
      [A, B],
      [setData('/rows/0/id', 7), ...whole([B, {...named('Anna'), id: 7}])],
      ['', 'mine'],
    ],
    'ends for good when the agent gives it a new value': [
      [A],
      [...whole([named('Ann', 'theirs')]), ...whole([A])],
      [''],
    ],
    'stays when only a number changes': [[{...A, n: 1}], whole([B, {...A, n: 2}]), ['', 'mine']],
    'does not go to another row of only numbers': [
      [{hour: 9, patient: 11}],
      whole([{hour: 9, patient: 13}]),
      [''],
    ],
    'stays in a blank row when another is added': [[BLANK], whole([BLANK, BLANK]), ['mine', '']],
    'is dropped when one of two equal rows goes': [[A, A], whole([A]), ['']],
    'does not turn up in a later blank row': [
      [BLANK],
      [...whole([A]), ...whole([A, BLANK])],
      ['', ''],
    ],
    'follows its id to another key of a map': [
      {a: {id: 1}, b: {id: 2}},
      whole({a: {id: 2}, b: {id: 1}}),
      ['', 'mine'],
    ],
    'stays under its key in a map': [{a: A, b: B}, whole({b: B, a: C}), ['', 'mine']],
    'follows its text in a map whose keys only count': [
      {0: A, 1: B},
      whole({0: B, 1: A}),
      ['', 'mine'],
    ],
  };
  for (const [name, [rows, writes, expected]] of Object.entries(cases)) {
    test(name, () => {
      const page = typedIn(listOf(rows));
      for (const write of writes) {
        page.send(write);
        page.nodes();
      }
      assert.deepEqual(valuesOf(page), expected);
    });
  }

  test('follows its row in a list inside a row that moves too', () => {
    const orders = record('Column', 'orders', {children: template('/orders', 'lines')});
    const lines = record('Column', 'lines', {children: template('lines', 'field')});
    const order = (id, skus) => ({id, lines: skus.map((sku) => ({sku, note: ''}))});
    const page = typedIn(
      surfaceOf([orders, lines, field('note')], {orders: [order(1, ['a', 'b'])]}),
    );
    page.send(setData('/orders', [order(2, ['a']), order(1, ['b', 'a'])]));
    assert.deepEqual(valuesOf(page), ['', '', 'mine']);
  });

  test('does not come back once the person has sent something without it', () => {
    const page = typedIn(listOf([A]));
    page.send(setData('/rows', [B]));
    page.press('Send');
    page.send(setData('/rows', [A]));
    assert.deepEqual(valuesOf(page), ['']);
  });

  test('stays while the person changes the id of its row', () => {
    const page = typedIn(listOf([{id: 'a', note: ''}]));
    page.engine.surfaces.get('main').edit({keys: ['rows', '0', 'id'], value: 'b', isTyped: true});
    page.send(setData('/rows', [C, {id: 'a', note: ''}]));
    assert.deepEqual(page.data().rows[1], {id: 'b', note: 'mine'});
  });
});

describe('a reply does not go to another ticket', () => {
  const withLiteral = (id) => labelledButton('Send', {ticket: id, reply: bind('/reply')});
  const cases = {
    'when the root is replaced': [replyForm(), setData('/', ticket(2))],
    'when the id is written by its own path': [replyForm(), setData('/ticket/id', 2)],
    'when a literal changes': [replyForm(ticket(1), withLiteral(1)), setComponents(withLiteral(2))],
    'when another button, with another literal, takes the place of the first': [
      replyForm(ticket(1), withLiteral(1)),
      setComponents([
        record('Column', 'root', {children: [field('/reply').id, 'Next']}),
        ...labelledButton('Next', withLiteral(2)[0].action.event.context),
      ]),
    ],
    'when the action is bound to another id': [
      replyForm({reply: '', queue: [{id: 1}, {id: 2}]}, withLiteral(bind('/queue/0/id'))),
      setComponents(withLiteral(bind('/queue/1/id'))),
    ],
    'when the id is inside what is sent': [
      replyForm(ticket(1), withLiteral(bind('/ticket'))),
      setData('/ticket', {id: 2}),
    ],
    'when the whole data model is sent': [
      surfaceOf([field('/reply'), labelledButton('Send')], ticket(1), {sendDataModel: true}),
      setData('/ticket/id', 2),
    ],
  };
  for (const [name, [messages, change]] of Object.entries(cases)) {
    test(name, () => {
      const page = typedIn(messages);
      page.send(change);
      assert.deepEqual(valuesOf(page), ['']);
    });
  }

  test('but it stays when the id arrives late, or another button does', () => {
    const page = typedIn(replyForm({reply: ''}));
    page.send(setData('/ticket/id', 1), setComponents([{...withLiteral(5)[0], id: 'Other'}]));
    assert.deepEqual(valuesOf(page), ['mine']);
  });
});

describe("a write to a field's own path", () => {
  test('leaves a draft alone only if it is the first value', () => {
    const page = typedIn(replyForm({}));
    page.send(setData('/reply', 'first'));
    assert.deepEqual(valuesOf(page), ['mine']);
    page.send(setData('/reply', 'first'));
    assert.deepEqual(valuesOf(page), ['first']);
  });

  test('is not the first after the agent has taken one away', () => {
    const page = typedIn([...replyForm(), setData('/', {})]);
    page.send(setData('/reply', 'theirs'));
    assert.deepEqual(valuesOf(page), ['theirs']);
  });
});

describe('an answer', () => {
  test('is the first write over a draft, if there is no transport', () => {
    const page = typedIn(replyForm());
    page.press('Skip');
    page.send(setData('/status', 'working'));
    assert.deepEqual(valuesOf(page), ['mine']);
    page.send(setData('/', ticket(1)));
    assert.deepEqual(valuesOf(page), ['']);
  });

  test('clears the form, where a refresh in the meantime does not', async () => {
    const page = await typedInConnected(replyForm());
    const turn = await page.submit('Skip');
    page.push(setData('/', ticket(1)));
    assert.deepEqual(valuesOf(page), ['mine']);
    await turn.answer(setData('/', ticket(1)));
    assert.deepEqual(valuesOf(page), ['']);
  });

  test('clears the row of its action and no other, if it changes the list', async () => {
    const page = await typedInConnected(listOf([A, B]));
    page.type('field', 'other', 1);
    const turn = await page.submit('Clear');
    await turn.answer(setData('/rows', [A, B, C]));
    assert.deepEqual(valuesOf(page), ['', 'other', '']);
  });

  test('clears every row if it changes nothing else', async () => {
    const page = await typedInConnected(listOf([A, B]));
    const turn = await page.submit('Add');
    await turn.answer(setData('/rows', [A, B]));
    assert.deepEqual(valuesOf(page), ['', '']);
  });

  const waysToAdd = {
    'row by row': [setData('/rows/0', A), setData('/rows/1', B)],
    'and then repeats the list': [setData('/rows/1', B), setData('/rows', [A, B])],
    'by creating the surface again': [deleteSurface(), ...listOf([A, B])],
  };
  for (const [way, writes] of Object.entries(waysToAdd)) {
    test(`loses nothing when it adds a row ${way}`, async () => {
      const page = await typedInConnected(listOf([A]));
      const turn = await page.submit('Add');
      await turn.answer(writes);
      assert.deepEqual(valuesOf(page), ['mine', '']);
    });

    test(`loses nothing when a page with no transport adds a row ${way}`, () => {
      const page = typedIn(listOf([A]));
      page.press('Add');
      page.send(writes);
      assert.deepEqual(valuesOf(page), ['mine', '']);
    });
  }

  const echoes = {
    'the list': [setData('/rows', [named('Ann', 'mine')])],
    'the field': [setData('/rows/0/note', 'mine'), setData('/rows/0/note', 'mine')],
    'the surface': [deleteSurface(), ...listOf([named('Ann', 'mine')])],
  };
  for (const [what, writes] of Object.entries(echoes)) {
    test(`that echoes ${what} leaves what was typed meanwhile`, async () => {
      const page = await typedInConnected(listOf([A]));
      const turn = await page.submit('Send');
      page.type('field', 'mine, and more');
      await turn.answer(writes);
      assert.deepEqual(valuesOf(page), ['mine, and more']);
    });
  }

  test('that echoes an untouched field leaves what was typed there meanwhile', async () => {
    const page = await connect(replyForm());
    const turn = await page.submit('Send');
    page.type('field', 'mine');
    await turn.answer(setData('/reply', ''));
    assert.deepEqual(valuesOf(page), ['mine']);
  });

  test('that creates the surface again clears the form', async () => {
    const page = await typedInConnected(replyForm());
    const turn = await page.submit('Send');
    await turn.answer(deleteSurface(), replyForm());
    assert.deepEqual(valuesOf(page), ['']);
  });

  test("is a page's list that is assigned again", () => {
    const page = start();
    const list = new MessageList(page.engine.core);
    list.assign(replyForm());
    page.type('field', 'mine');
    page.press('Send');
    list.assign(replyForm({...ticket(1), status: 'Thank you'}));
    assert.deepEqual(valuesOf(page), ['']);
  });
});

describe('over AG-UI, the answer to an action', () => {
  async function valuesAfter(operations) {
    const page = await connect([]);
    const activities = new Map();
    function run(replies, messages, a2ui_operations) {
      const turn = {replies, hasSurface: () => true};
      const event = {type: 'ACTIVITY_SNAPSHOT', activityType: 'a2ui-surface', messageId: 'form'};
      new ActivityReader(activities, turn, {messages}).readEvent({
        ...event,
        content: {a2ui_operations},
      });
    }
    run([], page.push, replyForm());
    page.type('field', 'mine');
    const turn = await page.submit('Send');
    run([{action: turn.action}], turn.write, operations);
    return valuesOf(page);
  }

  test('resets the form with the same blank snapshot', async () => {
    assert.deepEqual(await valuesAfter(replyForm()), ['']);
  });

  test('leaves the form alone if it only adds a message', async () => {
    assert.deepEqual(await valuesAfter([...replyForm(), setData('/error', 'Too short')]), ['mine']);
  });
});

describe('a send that fails', () => {
  for (const failure of ['refuse', 'drop']) {
    test(`leaves a draft a draft (${failure})`, async () => {
      const page = await typedInConnected(replyForm());
      const turn = await page.submit('Send');
      await turn[failure]();
      page.push(setData('/', ticket(1)));
      assert.deepEqual(valuesOf(page), ['mine']);
    });
  }

  test('gives back a draft that yielded to a write which was taken for its answer', async () => {
    const page = await typedInConnected(replyForm(), {answersByLink: true});
    const turn = await page.submit('Send');
    page.push(setData('/', ticket(1)));
    await turn.refuse();
    assert.deepEqual(valuesOf(page), ['mine']);
  });

  test('does not carry later typing when its values go out under a new id', async () => {
    const page = await typedInConnected(replyForm());
    const turn = await page.submit('Send');
    await turn.drop();
    page.type('field', 'later');
    const {data} = page.surface();
    data.carry({id: 'new', resends: turn.id, row: [], paths: [['reply']], takesNextWrite: false});
    data.settle('new', 'answered');
    assert.equal(data.withoutDrafts.reply, 'mine');
  });

  test('does not carry later typing when it is tried again, even after a reload', async () => {
    const first = await connect(replyForm());
    await (await first.submit('Send')).refuse();
    const page = await first.reload();
    page.type('field', 'mine');
    await (await page.retry()).answer(setData('/', ticket(1)));
    assert.deepEqual(valuesOf(page), ['mine']);
  });
});

describe('a replay', () => {
  const onSocket = {answersByLink: true};
  const isMarkedSent = (page) => page.find('Send').buttonStates.some(({state}) => state === 'sent');
  const history = [
    ...replyForm(ticket(1, 'old')),
    setData('/ticket/id', 2),
    setData('/reply', 'new'),
  ];

  test('with a write for each field keeps a draft', async () => {
    const page = await typedInConnected(replyForm(), onSocket);
    page.replay(setData('/ticket/id', 1), setData('/reply', ''));
    assert.deepEqual(valuesOf(page), ['mine']);
  });

  test('of older values and records keeps a draft', async () => {
    const page = await typedInConnected(history, onSocket);
    page.replay(history);
    assert.deepEqual(valuesOf(page), ['mine']);
  });

  test('that deletes and creates the surface keeps a draft', async () => {
    const page = await typedInConnected(replyForm(), onSocket);
    page.replay(deleteSurface(), replyForm({...ticket(1), online: 3}));
    assert.deepEqual(valuesOf(page), ['mine']);
  });

  test('that creates the surface for another ticket does not', async () => {
    const page = await typedInConnected(replyForm(), onSocket);
    const [create, components, data] = replyForm(ticket(2));
    page.replay(deleteSurface(), create, data, components);
    assert.deepEqual(valuesOf(page), ['']);
  });

  test('gives way to news', async () => {
    const page = await typedInConnected(replyForm(), onSocket);
    page.replay(setData('/reply', 'theirs'));
    assert.deepEqual(valuesOf(page), ['theirs']);
  });

  test('leaves a button sent, until there is news', async () => {
    const page = await typedInConnected(history, onSocket);
    await (await page.submit('Send')).answer();
    page.replay(history, setData('/ticket', {id: 2}));
    assert.ok(isMarkedSent(page));
    page.replay(setData('/online', 3));
    assert.ok(!isMarkedSent(page));
  });
});

describe('a bookmark', () => {
  function bookmarked(rows, options) {
    const page = start(listOf(rows), options);
    return {page, bookmark: page.engine.surfaces.get('main').data.follow(['rows', '1'])};
  }

  test('follows a swap that is read between its writes', () => {
    const {page, bookmark} = bookmarked([A, B]);
    page.send(setData('/rows/0', B));
    assert.deepEqual(bookmark.keys, ['rows', '1']);
    page.send(setData('/rows/1', A));
    assert.deepEqual(bookmark.keys, ['rows', '0']);
  });

  test('has no place while another record has its position', () => {
    const {page, bookmark} = bookmarked([A, B]);
    page.send(setData('/rows/1/name', 'Cy'));
    assert.equal(bookmark.keys, undefined);
  });

  test('is not moved by a refused write', () => {
    const {page, bookmark} = bookmarked([A, B], {limits: {elements: 20}});
    assert.equal(page.send(setData('/rows', [B, A, C, C, C, C])).length, 1);
    assert.deepEqual(bookmark.keys, ['rows', '1']);
  });

  test('knows its row in an echo of what was typed', async () => {
    const page = await typedInConnected(listOf([A]));
    const bookmark = page.surface().data.follow(['rows', '0']);
    await (await page.submit('Send')).answer(setData('/rows', [B, named('Ann', 'mine')]));
    assert.deepEqual(bookmark.keys, ['rows', '1']);
  });
});

describe('the nodes of a row', () => {
  function keepsField(before, after) {
    const page = start(listOf(before));
    const node = page.find('field');
    page.send(setData('/rows', after));
    return fieldsOf(page).includes(node);
  }

  test('do not pass to another record', () => {
    assert.ok(!keepsField([A, B], [C, B]));
    assert.ok(!keepsField([visit('9:00', 11)], [visit('9:00', 13)]));
    assert.ok(!keepsField({0: A}, {0: B}));
    assert.ok(!keepsField({a: {id: 1}}, {a: {id: 2}}));
  });

  test('stay through an update', () => {
    assert.ok(keepsField([{...A, status: 'new'}], [{...A, status: 'paid'}]));
    assert.ok(keepsField([named('Ann', 'sent')], [A]));
    assert.ok(keepsField([visit('9:00', 11)], [C, visit('10:00', 11)]));
  });

  test('are used again for other text if they hold nothing of the person', () => {
    const list = record('Column', 'list', {children: template('/rows', 'name')});
    const page = start(
      surfaceOf([list, record('Text', 'name', {text: bind('name')})], {rows: [A]}),
    );
    const node = page.find('name');
    page.send(setData('/rows', [B]));
    assert.equal(page.find('name'), node);
  });
});

describe('after a reload', () => {
  test('a draft is a draft again', async () => {
    const page = await (await typedInConnected(replyForm())).reload();
    page.push(setData('/', ticket(1)));
    assert.deepEqual(valuesOf(page), ['mine']);
    assert.equal(page.surface().data.withoutDrafts.reply, '');
  });

  for (const drafts of [true, false]) {
    test(`a sent value still counts as typed (drafts: ${drafts})`, async () => {
      const first = await typedInConnected(replyForm());
      await (await first.submit('Send')).answer();
      const {data} = (await first.reload({drafts})).surface();
      assert.deepEqual([data.value.reply, data.untyped.reply], ['mine', '']);
    });
  }

  test('nothing that was in an obscured field has been saved', async () => {
    const secret = field('/reply', {variant: 'obscured'});
    const page = await connect(surfaceOf([secret, SEND], ticket(1, 'secret 0')));
    page.type('field', 'secret 1');
    await (await page.submit('Send')).answer();
    page.type('field', 'secret 2');
    await (await page.submit('Send')).drop();
    assert.doesNotMatch(JSON.stringify(saveSurface(page.surface(), {drafts: true})), /secret \d/);
  });

  test('damaged edits are refused with their cause', () => {
    const surface = start(replyForm()).engine.surfaces.get('main');
    const restore = (edits) => () => restoreSurface(surface, {edits});
    assert.throws(restore({}), /must be a list/);
    assert.throws(restore([null]), /index 0 has no valid "keys"/);
    assert.throws(restore([{keys: ['reply'], isTyped: true, carried: [1]}]), /"carried"/);
    assert.throws(
      restore([{keys: ['reply', 'x'], isTyped: true}]),
      /Nothing can be written inside/,
    );
  });
});
