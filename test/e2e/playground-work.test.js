// Nothing that a person does in the playground is lost.
import assert from 'node:assert/strict';
import {text as readAll} from 'node:stream/consumers';
import {test} from 'node:test';
import {deflateRawSync} from 'node:zlib';
import {press} from '../support/live.js';
import {
  create,
  jsonLines,
  openFile,
  paste,
  ready,
  rootText,
  see,
  update,
  usePlayground,
  violations,
  visit,
} from '../support/playground.js';

const {openPlayground} = usePlayground();

const saying = (words) => jsonLines(create, rootText(words));
const fragmentOf = (held) => `doc1=${deflateRawSync(JSON.stringify(held)).toString('base64url')}`;
const follow = (page, fragment) => page.evaluate((hash) => location.assign(hash), `#${fragment}`);

test('an edit survives a reload, another example and Reset, and so does its history', async (t) => {
  const page = await openPlayground(t);
  await paste(page, saying('My work'));
  await page.reload();
  await see(page.surface, 'My work');
  await visit(page, {id: 'ferry-times', title: 'Ferry times'});
  await page.getByRole('link', {name: 'Cabin booking edited'}).click();
  await see(page.surface, 'My work');

  await press(page, 'Reset');
  await see(page.surface, 'Stillwater Cabin');
  await page.reload();
  await see(page.surface, 'Stillwater Cabin');
  await press(page, 'Undo');
  await see(page.surface, 'My work');
  await press(page, 'Redo');
  await see(page.surface, 'Stillwater Cabin');
  assert.deepEqual(page.problems, []);
});

test('new documents and opened files are kept, and a deleted one can be brought back', async (t) => {
  const page = await openPlayground(t);
  await openFile(page, 'reply.jsonl', `\uFEFF${saying('First')}\r\n`);
  await openFile(page, 'reply.jsonl', saying('Second'));
  await see(page.locator('#title'), 'reply.jsonl (2)');
  await press(page, 'New');
  await see(page.locator('#verdict'), 'Empty');
  await page.locator('.cm-focused').waitFor();
  await paste(page, saying('Third'));
  await page.reload();
  await see(page.surface, 'Third');
  await page.getByRole('link', {name: 'reply.jsonl', exact: true}).click();
  await see(page.surface, 'First');

  await press(page, 'Delete');
  await see(page.surface, 'Third');
  assert.deepEqual(await violations(page), []);
  await press(page, 'Bring it back');
  await see(page.surface, 'First');
});

test('Download saves the text as it is', async (t) => {
  const page = await openPlayground(t);
  const text = saying('Grüße');
  await paste(page, text);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  assert.equal(file.suggestedFilename(), 'cabin-booking.jsonl');
  assert.equal(await readAll(await file.createReadStream()), text);
});

test('a link holds the document and its results, and replaces nobody’s work', async (t) => {
  const author = await openPlayground(t, 'bakery-reply');
  await paste(author, '<a2ui>root = Text("Grüße, ${count($/stock)} loaves")</a2ui>');
  await press(author, 'Copy link');
  await see(author.locator('#notice'), 'The link is copied');
  const link = new URL(await author.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.search, '');

  const reader = await openPlayground(t, 'bakery-reply');
  await paste(reader, saying('My work'));
  await follow(reader, link.hash.slice(1));
  await see(reader.surface, 'Grüße, 3 loaves');
  await paste(reader, saying('My change to the copy'));
  await reader.goto('about:blank');
  await reader.goto(link.href);
  await see(reader.surface, 'Grüße, 3 loaves');
  await reader.getByRole('link', {name: 'A model’s reply', exact: true}).click();
  await see(reader.surface, 'My change to the copy');
  await reader.getByRole('link', {name: 'A model’s reply edited'}).click();
  await see(reader.surface, 'My work');
});

test('a link gives only text: no markup, no setting and no trusted origin', async (t) => {
  const title = '<img src=x onerror="window.ran = true">';
  const text = jsonLines(
    create,
    update({id: 'root', component: 'Image', url: 'https://pictures.example/a.png'}),
  );
  const extras = {id: 'cabin-booking', trustedOrigins: '*', settings: {validation: 'lenient'}};
  const page = await openPlayground(t, fragmentOf({title, text, results: '', ...extras}));
  await page.getByRole('button', {name: 'Load from pictures.example'}).waitFor();
  assert.equal(await page.textContent('#title'), title);
  assert.equal(await page.getByLabel('Validation').inputValue(), 'strict');
  assert.equal(await page.evaluate(() => window.ran), undefined);
  await visit(page, {id: 'cabin-booking', title: 'Cabin booking'});
  await see(page.surface, 'Stillwater Cabin');
  assert.deepEqual(page.problems, []);
});

test('a link that is cut off or too large says so, and the work stays', async (t) => {
  const page = await openPlayground(t);
  await paste(page, saying('My work'));
  const held = {title: 'Shared', text: saying('Theirs'), results: ''};
  const links = [
    [fragmentOf(held).slice(0, -20), 'cut off'],
    [fragmentOf({...held, text: ' '.repeat(3_000_000)}), 'at most 2 MB'],
    [fragmentOf({...held, text: 1}), 'damaged'],
  ];
  for (const [fragment, reason] of links) {
    await follow(page, fragment);
    await see(page.locator('#notice'), reason);
    await see(page.surface, 'My work');
  }
  assert.deepEqual(page.problems, []);
});

test('two tabs on one document follow each other', async (t) => {
  const first = await openPlayground(t);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await paste(await ready(second), saying('From the second'));
  await see(first.surface, 'From the second');
  await press(first, 'Undo');
  await see(second.surface, 'Stillwater Cabin');
});

test('work that the browser cannot store is kept in the page, with a warning', async (t) => {
  const page = await openPlayground(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await paste(page, saying('My work'));
  await page.getByText('Download it before you leave.').waitFor();
  await visit(page, {id: 'ferry-times', title: 'Ferry times'});
  await page.goBack();
  await see(page.surface, 'My work');
});

test('the settings survive a reload', async (t) => {
  const page = await openPlayground(t, 'faulty');
  const chosen = {Theme: 'paper', Width: 'phone', Language: 'de', Validation: 'lenient'};
  for (const [label, value] of Object.entries(chosen)) {
    await page.getByLabel(label).selectOption(value);
  }
  await press(page, 'Dark mode');
  await page.reload();
  await page.getByRole('radio', {name: 'Ramen'}).waitFor();
  for (const [label, value] of Object.entries(chosen)) {
    assert.equal(await page.getByLabel(label).inputValue(), value);
  }
  assert.equal(await page.getAttribute('#dark', 'aria-pressed'), 'true');
  assert.equal((await page.surface.boundingBox()).width, 360);
});
