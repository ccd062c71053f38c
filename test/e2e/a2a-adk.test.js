// Answers in the orders in which Google's ADK and the A2UI samples send them.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import * as kit from 'a2ui-surface/agent';
import {
  artifact,
  byArtifacts,
  byStatuses,
  eventAgent,
  response,
  status,
  thought,
  toolCall,
  ui,
  words,
  working,
} from '../support/adk-agent.js';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {executorApp} from '../support/executor-app.js';
import {converse, idle, nameForm, note, press, sees, transcriptOf} from '../support/live.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat agent="/agent"></a2ui-chat>', handle}));

const CARD = ui(note('The card'));
const BLOCK = `<a2ui-json>${JSON.stringify(note('Ready.Set go'))}</a2ui-json>`;
const cut = (text) => text.match(/.{1,7}/gs);
const done = status('completed');
const PRICE = ['It costs $', '1,', '250.', '00 in the U', '.', 'S.'];

/** What a model says, and what the chat must then show. */
const RESPONSES = {
  'words and a card': [[response([], [words('Here.'), ...CARD])], ['Here.', '[note]']],
  'only a card': [[response([], CARD)], ['[note]']],
  tokens: [[response(PRICE)], [PRICE.join('')]],
  Chinese: [[response(['你', '好', '。', '欢迎', '光临'])], ['你好。欢迎光临']],
  'a single token': [[response(['Hello!'])], ['Hello!']],
  thoughts: [
    [
      response(
        [thought('Floor: '), thought('40.'), 'Hi', '!'],
        [thought('Floor: 40.'), words('Hi!')],
      ),
    ],
    ['Hi!'],
  ],
  'words around a tool call': [
    [
      response(['I will', ' look'], [words('I will look'), toolCall]),
      response(['it', ' is sunny.']),
    ],
    ['I will look', 'it is sunny.'],
  ],
  'the same words twice': [
    [response(['Well', ' done.']), response([], [words('Well done.')])],
    ['Well done.', 'Well done.'],
  ],
  'two agents that agree': [
    [response([], [words('yes')], 'first'), response([], [words('yes')], 'second')],
    ['yes', 'yes'],
  ],
  'a block in its words': [[response(cut(`Here.${BLOCK}More?`))], ['Here.', '[note]', 'More?']],
  'a block that the whole has as data': [
    [response(cut(`${BLOCK}More?`), [...ui(note('Ready.Set go')), words('More?')])],
    ['[note]', 'More?'],
  ],
};

const OTHER_ORDERS = {
  'a first token that comes twice': [byStatuses(response(['哈', '哈', '！'])), ['哈哈！']],
  'tokens with no whole': [[...working(...PRICE), done], [PRICE.join('')]],
  'tokens that spell those before them': [
    [...working('Call ', '1', '0', '10'), done],
    ['Call 1010'],
  ],
  'remarks on its progress': [
    [...working('Searching…', '3 found.', 'Checking prices', 'Booking the room'), done],
    ['Searching…', '3 found.', 'Checking prices', 'Booking the room'],
  ],
  'a remark that comes twice': [
    [...working('Tick.', 'Tick.'), done],
    ['Tick.', 'Tick.'],
  ],
  'tokens, and all of them in the last status': [
    [...working('Hel', 'lo', 'Hello'), status('input-required', [words('HelloHello')])],
    ['Hello'],
  ],
  'parts one by one, and all of them in the last status': [
    [
      ...working('Here', ' it is.'),
      ...CARD.map((part) => status('working', [part])),
      status('input-required', [words('Here it is.'), ...CARD]),
    ],
    ['Here it is.', '[note]'],
  ],
  'tokens around a card, and then all of it again part by part': [
    [
      ...working('Here', ' it is.'),
      status('working', CARD),
      ...working('Anything', ' else?', 'Here it is.'),
      status('working', CARD),
      ...working('Anything else?'),
      status('input-required', []),
    ],
    ['Here it is.', '[note]', 'Anything else?'],
  ],
  'an artifact, and the same in the last status': [
    [artifact([words('Done.')]), status('completed', [words('Done.')])],
    ['Done.'],
  ],
  'words that start as JSON or an event does': [
    [...working('data: ', '[1] and {x}'), done],
    ['data: [1] and {x}'],
  ],
};

async function checkAnswers(t, cases, options) {
  let events;
  const agent = eventAgent(() => events, options);
  const page = await chatWith(t, agent);
  for (const [name, script, expected] of cases) {
    await t.test(name, async () => {
      events = script;
      agent.requests.length = 0;
      await page.locator('a2ui-chat').evaluate((chat) => chat.reset());
      await converse(page, 'Hi');
      const shown = (await transcriptOf(page)).map((text) => text.trim());
      assert.deepEqual(shown, ['Hi', ...expected]);
      assert.equal(agent.requests.length, 1);
      await assertClean(page);
    });
  }
}

for (const order of [byStatuses, byArtifacts]) {
  for (const streaming of [true, false]) {
    test(`ADK's answer ${order.name}, ${streaming ? 'streamed' : 'as a task'}, shows once`, (t) => {
      const cases = Object.entries(RESPONSES).map(([name, [responses, expected]]) => {
        // ADK asks its model for tokens only if it is told to.
        const sent = streaming ? responses : responses.map((each) => ({...each, tokens: []}));
        // A task's history does not say who spoke.
        const lacksAuthors = !streaming && order === byStatuses && name.includes('two agents');
        return lacksAuthors ? [] : [[name, order(...sent), expected]];
      });
      return checkAnswers(t, cases.flat(), {streaming});
    });
  }
}

test('other orders of events', (t) =>
  checkAnswers(
    t,
    Object.entries(OTHER_ORDERS).map(([name, each]) => [name, ...each]),
  ));

test('a surface id that each turn uses again is a new card, with nothing of the old', async (t) => {
  const agent = eventAgent((count) => [
    status('input-required', [words('A form.'), ...ui(nameForm().slice(0, count === 1 ? 3 : 2))]),
  ]);
  const page = await chatWith(t, agent);
  await converse(page, 'One');
  await page.getByLabel('Name').fill('Ada');
  await converse(page, 'Two');
  assert.deepEqual(await transcriptOf(page), ['One', 'A form.', 'Two', 'A form.', '[main]']);
  assert.equal(await page.getByLabel('Name').inputValue(), '');
  for (const count of [3, 4]) {
    await page.getByLabel('Name').fill(`Try ${count}`);
    await press(page, 'Save');
    await idle(page);
    assert.equal(agent.requests.length, count);
  }
  await assertClean(page);
});

test('a block of notation in the words is drawn once, and its button works', async (t) => {
  const answer = 'Here.\n<a2ui>\nroot = Button(Text("Book"), Event("book"))\n</a2ui>\nMore?';
  const agent = eventAgent((count) => byStatuses(response(cut(count === 1 ? answer : 'Booked.'))));
  const page = await chatWith(t, agent);
  await converse(page, 'Hi');
  await press(page, 'Book');
  await sees(page, 'Booked.');
  assert.match((await transcriptOf(page)).join('|'), /^Hi\|Here.\s*\|\[\S+\]\|\s*More\?\|Booked.$/);
  await assertClean(page);
});

test("our executor's words are only words", async (t) => {
  const respond = ({text}) => `You said ${text}`;
  const page = await chatWith(t, executorApp(kit, {catalogs: [kit.basicCatalog], respond}));
  await converse(page, BLOCK);
  assert.deepEqual(await transcriptOf(page), [BLOCK, `You said ${BLOCK}`]);
});

test('a file is a link, or a picture if that came with it', async (t) => {
  const dot = 'R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
  const parts = [
    words('Attached:'),
    {kind: 'file', file: {uri: 'https://example.com/a (1).pdf', name: '*Plan*].pdf'}},
    {url: 'https://example.com/b.csv', filename: 'Costs.csv'},
    {url: 'gs://bucket/c', filename: 'Stored.txt'},
    {raw: dot, mediaType: 'image/gif', filename: 'Dot'},
  ];
  const page = await chatWith(
    t,
    eventAgent(() => byStatuses(response([], parts))),
  );
  await converse(page, 'Hi');
  const hrefOf = (name) => page.getByRole('link', {name}).getAttribute('href');
  assert.equal(await hrefOf('*Plan*].pdf'), 'https://example.com/a%20(1).pdf');
  assert.equal(await hrefOf('Costs.csv'), 'https://example.com/b.csv');
  assert.equal(await page.getByRole('link').count(), 2);
  await sees(page, 'Stored.txt');
  await page.getByRole('img', {name: 'Dot'}).waitFor();
  await assertClean(page);
});
