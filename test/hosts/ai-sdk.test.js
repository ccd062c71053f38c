// <a2ui-part> in the AI SDK's own chats: the React demo, Vue's `Chat`, and one with no framework.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {describe, it} from 'node:test';
import {pathToFileURL} from 'node:url';
import {basicCatalog, createSurface, updateComponents, updateDataModel} from 'a2ui-surface/agent';
import {extendedCatalog, streamChat} from 'a2ui-surface/ai-sdk-server';
import {pipeUIMessageStreamToResponse} from 'ai';
import {build} from 'esbuild';
import express from 'express';
import {assertClean, originOf, useBrowser} from '../support/e2e.js';
import {gate, until} from '../support/live.js';
import {pack, ROOT, run, scratchFolder} from '../support/package.js';
import {promptOf, scriptedModel, ui} from '../support/scripted-model.js';

const scratch = scratchFolder();
const open = useBrowser();
const folder = join(scratch, 'demo/ai-sdk');
const secret = 'a test secret of more than 32 characters';

cpSync(join(ROOT, 'demo/ai-sdk'), folder, {
  recursive: true,
  filter: (path) => !/[\\/](node_modules|dist)$/.test(path),
});
const flags = ['--include=dev', '--ignore-scripts', '--prefer-offline'];
await run(folder, 'npm', 'install', ...flags, await pack(scratch));
await run(folder, 'npm', 'run', 'build');
cpSync(join(import.meta.dirname, 'fixtures'), folder, {recursive: true});
cpSync(join(ROOT, 'test/support/sdk-chat.js'), join(folder, 'sdk-chat.js'));
await build({
  entryPoints: ['vue', 'plain'].map((name) => join(folder, `ai-sdk-${name}.js`)),
  bundle: true,
  minify: true,
  outdir: join(folder, 'dist'),
});

const FORM_START = `<a2ui>
$/state = "Open"
root = Column([state, name, note, book])
state = Text($/state)
name = TextField("Name", $/name)
note = TextField("Note", $/note)
`;
const FORM_END = 'book = Button(Text("Book"), action=Event("book", {name: $/name}))\n</a2ui>';
const FORM = FORM_START + FORM_END;
const LOGIN = ui(`root = Column([word, book])
word = TextField("Password", $/word, variant="obscured")
book = Button(Text("Book"), action=Event("enter", {word: $/word}))`);
const stateIs = (state) => ui(`surface("default_surface")\n$/state = "${state}"`);
const never = new Promise(() => {});

const button = (page, name) => page.getByRole('button', {name: new RegExp(`^${name}`)});
const shows = (page, text) => page.getByText(text).first().waitFor();
const storedIn = (page) => page.evaluate(() => sessionStorage.getItem('messages'));
const answersEnded = (page, count) =>
  until(async () => (await storedIn(page))?.split('data-a2ui-end').length === count + 1);

async function say(page, text) {
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
}

async function assertSent(page) {
  await button(page, 'Book').press('Enter');
  await button(page, 'Send again').waitFor();
}

/** Opens a chat whose route answers with `streamOf(body)`, and says something. */
async function openChat(t, path, streamOf) {
  const server = express()
    .post('/api/chat', express.json(), async ({body}, response) => {
      const stopper = new AbortController();
      response.on('close', () => stopper.abort());
      pipeUIMessageStreamToResponse({response, stream: await streamOf(body, stopper.signal)});
    })
    .get('/page/:name', ({params}, response) => {
      const head = '<!doctype html><link rel="icon" href="data:,">';
      response.send(`${head}<main></main><script src="/ai-sdk-${params.name}.js"></script>`);
    })
    .use(express.static(join(folder, 'dist')))
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const page = await open(t, originOf(t, server) + path);
  await say(page, 'A table');
  return page;
}

it('the demo books a table through its own route', async (t) => {
  const {preview} = await import(
    pathToFileURL(join(folder, 'node_modules/vite/dist/node/index.js'))
  );
  const {httpServer} = await preview({root: folder, preview: {host: '127.0.0.1', port: 0}});
  const page = await open(t, originOf(t, httpServer));
  await say(page, 'A table');
  await page.getByLabel('Name').fill('Ada');
  await answersEnded(page, 1);
  await button(page, 'Book').click();
  await shows(page, 'Booked for Friday');
  await assertClean(page);
});

for (const [name, path] of Object.entries({React: '/', Vue: '/page/vue', plain: '/page/plain'})) {
  describe(`a chat in ${name}`, () => {
    async function start(t, answers, options) {
      const model = scriptedModel(...answers);
      const page = await openChat(t, path, ({messages, obscured}, signal) =>
        streamChat({model, secret, messages, obscured, signal, onError() {}, ...options}),
      );
      return {page, model};
    }

    async function book(page) {
      await answersEnded(page, 1);
      await page.getByLabel('Name').fill('Ada');
      await button(page, 'Book').dblclick();
    }

    it('keeps typing, acts once, updates the card, and takes that back', async (t) => {
      const slow = gate();
      const answers = [[FORM_START, slow, FORM_END], stateIs('Booked'), stateIs('Late'), 'Words'];
      const {page, model} = await start(t, answers);
      await page.getByLabel('Note').fill('A draft');
      slow.open();
      await book(page);
      await shows(page, 'Booked');
      await answersEnded(page, 2);
      assert.match(promptOf(model.calls[1]), /Ada/);
      await say(page, 'Later');
      await shows(page, /^Late$/);
      await button(page, 'Regenerate').click();
      await shows(page, 'Booked');
      assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
      assert.equal(await page.getByLabel('Note').inputValue(), 'A draft');
      await shows(page, 'Words');
      assert.equal(model.calls.length, 4);
      await assertClean(page);
    });

    it('offers a retry after Stop and after a failure, also once reopened', async (t) => {
      const half = stateIs('Booked') + ui('surface("receipt")\nroot = Text("Half")');
      const answers = [FORM, [half, never], new Error('Down'), 'Thanks'];
      const {page, model} = await start(t, answers);
      await book(page);
      await shows(page, 'Half');
      await button(page, 'Stop').click();
      await shows(page, 'No answer came');
      await page.getByText('Half').waitFor({state: 'detached'});
      await shows(page, 'Open');
      await assertClean(page);
      await button(page, 'Try again').click();
      await until(() => page.evaluate(() => window.errors.at(-1)?.code === 'SEND_FAILED'));
      await page.reload();
      await button(page, 'Try again').click();
      await answersEnded(page, 2);
      await assertSent(page);
      assert.equal(model.calls.length, 4);
      assert.equal(JSON.parse(await storedIn(page)).length, 4);
    });

    if (name === 'React') {
      it('shows what was submitted when it is reopened', async (t) => {
        const {page, model} = await start(t, [FORM, 'Thanks']);
        await book(page);
        await answersEnded(page, 2);
        await page.reload();
        assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
        await assertSent(page);
        assert.equal(model.calls.length, 2);
        await assertClean(page);
      });

      it('follows a retry that the app makes with regenerate', async (t) => {
        const {page} = await start(t, [FORM, new Error('Down'), 'Thanks']);
        await book(page);
        await shows(page, 'No answer came');
        await button(page, 'Regenerate').click();
        await page.getByText('No answer came').waitFor({state: 'hidden'});
        await answersEnded(page, 2);
        await assertSent(page);
      });

      it('holds an action until the chat is idle, and does not send it after Stop', async (t) => {
        const slow = gate();
        const {page, model} = await start(t, [FORM, ['Hm', never], ['Well', slow], 'Thanks']);
        await answersEnded(page, 1);
        await say(page, 'One');
        await shows(page, 'Hm');
        await button(page, 'Book').press('Enter');
        await button(page, 'Stop').click();
        await shows(page, 'This was not sent');
        await say(page, 'Two');
        await shows(page, 'Well');
        await button(page, 'Try again').press('Enter');
        assert.equal(model.calls.length, 3);
        slow.open();
        await shows(page, 'Thanks');
      });

      it('keeps a password out of the messages', async (t) => {
        const onAction = ({context}) => `It has ${context.word.length} letters.`;
        const {page} = await start(t, [LOGIN], {onAction});
        await answersEnded(page, 1);
        await page.getByLabel('Password', {exact: true}).fill('hunter2');
        await button(page, 'Book').click();
        await shows(page, 'It has 7 letters.');
        assert.doesNotMatch(await storedIn(page), /hunter2/);
      });

      it('says how to send a password again that regenerate has left out', async (t) => {
        const {page} = await start(t, [LOGIN, new Error('Down'), 'Welcome']);
        await answersEnded(page, 1);
        await page.getByLabel('Password', {exact: true}).fill('hunter2');
        await button(page, 'Book').click();
        await shows(page, 'No answer came');
        await button(page, 'Regenerate').click();
        await shows(page, 'send this again from its form');
        await button(page, 'Try again').click();
        await shows(page, 'Welcome');
      });

      it('says that a card of a catalog which it lacks could not be displayed', async (t) => {
        const {page} = await start(t, [FORM], {catalog: extendedCatalog});
        await answersEnded(page, 1);
        await shows(page, 'could not be displayed');
        await page.reload();
        await shows(page, 'could not be displayed');
      });

      it('says why an action was refused, and offers no retry', async (t) => {
        const options = {user: 'ada'};
        const {page} = await start(t, [FORM], options);
        await answersEnded(page, 1);
        options.user = 'bo';
        await book(page);
        await shows(page, 'This form has expired');
        await button(page, 'Book').and(page.locator(':not([aria-busy=true])')).waitFor();
        assert.equal(await button(page, 'Try again').count(), 0);
      });
    } else {
      it('has words for a row’s action and a bound label, and lets a chip speak', async (t) => {
        const card = ui(`$/orders = [{id: "A1"}, {id: "A2"}]
$/label = "Pay all"
root = Column([table, pay, Suggestions(["Tell me more"])])
table = DataTable($/orders, ["id"], rowActions={"Refund": Event("undo")})
pay = Button(Text($/label), action=Event("pay"))`);
        const {page} = await start(t, [card, 'Done'], {catalog: extendedCatalog});
        for (const [index, label] of ['Refund', 'Pay all', 'Tell me more'].entries()) {
          await answersEnded(page, index + 1);
          await button(page, label).last().press('Enter');
        }
        await answersEnded(page, 4);
        const said = JSON.parse(await storedIn(page)).filter(({role}) => role === 'user');
        assert.deepEqual(
          said.slice(1).map(({parts}) => parts.map(({text, type}) => text ?? type)),
          [['Refund', 'data-a2ui-action'], ['Pay all', 'data-a2ui-action'], ['Tell me more']],
        );
        await assertClean(page);
      });

      it('draws a tool’s input as it grows, with no error and no action', async (t) => {
        const action = {event: {name: 'book', context: {name: {path: '/name'}}}};
        const price = {call: 'formatCurrency', args: {value: {path: '/price'}, currency: 'EUR'}};
        const input = {
          messages: [
            createSurface('table', basicCatalog),
            updateComponents('table', [
              {id: 'root', component: 'Column', children: ['book', 'name', 'price', 'last']},
              {id: 'book', component: 'Button', child: 'label', action},
              {id: 'label', component: 'Text', text: 'Book'},
              {id: 'name', component: 'TextField', label: 'Name', value: {path: '/name'}},
              {id: 'price', component: 'Text', text: price},
              {id: 'last', component: 'Text', text: 'The end'},
            ]),
            updateDataModel('table', '/', {price: 1250, name: ''}),
          ],
        };
        const json = JSON.stringify(input);
        const halves = [
          json.slice(0, json.indexOf('The end')),
          json.slice(json.indexOf('The end')),
        ];
        const slow = gate();
        const call = {toolCallId: 'call', toolName: 'show'};
        async function* chunks({messages}) {
          if (messages.length > 1) {
            yield {type: 'text-start', id: 't'};
            yield {
              type: 'text-delta',
              id: 't',
              delta: messages.at(-1).parts.at(-1).data.action.context.name,
            };
            yield {type: 'text-end', id: 't'};
            return;
          }
          yield {type: 'tool-input-start', ...call};
          for (const half of halves) {
            for (const inputTextDelta of half.match(/.{1,4}/g)) {
              yield {type: 'tool-input-delta', toolCallId: 'call', inputTextDelta};
            }
            await slow;
          }
          yield {type: 'tool-input-available', ...call, input};
        }
        const page = await openChat(t, path, (body) => ReadableStream.from(chunks(body)));
        await page.getByLabel('Name').waitFor();
        assert.ok(await button(page, 'Book').isDisabled());
        slow.open();
        await shows(page, '€1,250.00');
        await page.getByLabel('Name').fill('Lovelace');
        await button(page, 'Book').click();
        await shows(page, 'Lovelace');
        await button(page, 'Book').and(page.locator(':not([aria-busy=true])')).waitFor();
        await assertSent(page);
        await assertClean(page);
      });
    }
  });
}
