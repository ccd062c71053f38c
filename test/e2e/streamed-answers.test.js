// A chat in front of the kit's two servers, while a model writes.
import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import * as kit from 'a2ui-surface/agent';
import express from 'express';
import {Keyv} from 'keyv';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {executorApp} from '../support/executor-app.js';
import {gate, idle, press, say, sees, setTransport, transcriptOf} from '../support/live.js';
import {promptOf, scriptedModel} from '../support/scripted-model.js';

const open = useBrowser();
const START =
  'you are.\n<a2ui>\nsurface("main")\nroot = Card([TextField("Name", $/name), Divider(), ';
const END = 'Button("Save", Event("save"), "primary")])\n</a2ui>\nAnything else?';
const WHOLE = ['Hi', 'Here you are.', '[main]', 'Anything else?'];

const SERVERS = {
  a2a: (options) => executorApp(kit, {...options, streams: true}),
  http: (options) => express().post('/agent', kit.createNodeHandler(options)),
};

for (const [transport, serverFor] of Object.entries(SERVERS)) {
  async function chatWith(t, model, settings = {}) {
    const {body = '<a2ui-chat></a2ui-chat>', store, catalog = kit.extendedCatalog} = settings;
    const options = {
      catalogs: [catalog],
      respond: (turn) => turn.stream({model}),
      onError() {},
      store,
    };
    const origin = await serve(t, {body, handle: serverFor(options)});
    const page = await open(t, origin);
    await setTransport(page, transport, '/agent');
    await say(page, 'Hi');
    return page;
  }

  describe(`a chat over ${transport}`, () => {
    it('grows one bubble, and keeps what is typed while the form is written', async (t) => {
      const inProse = gate();
      const inForm = gate();
      const model = scriptedModel(['Here ', inProse, START, inForm, END], 'Saved.');
      const page = await chatWith(t, model);
      await sees(page, 'Here');
      inProse.open();
      await page.getByLabel('Name').fill('Ada');
      inForm.open();
      await idle(page);
      assert.deepEqual(await transcriptOf(page), WHOLE);
      await press(page, 'Save');
      await sees(page, 'Saved.');
      assert.match(promptOf(model.calls[1]), /Ada/);
      await assertClean(page);
    });

    it('keeps what is typed before a field’s first value comes, on the basic catalog', async (t) => {
      const inForm = gate();
      const end = END.replace('</a2ui>', '$/name = "Alex"\n</a2ui>');
      const model = scriptedModel([`Here ${START}`, inForm, end]);
      const page = await chatWith(t, model, {catalog: kit.basicCatalog});
      await page.getByLabel('Name').fill('Ada');
      inForm.open();
      await sees(page, 'Anything else?');
      await idle(page);
      assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
      await assertClean(page);
    });

    it('shows one answer after Stop and a retry', async (t) => {
      const page = await chatWith(
        t,
        scriptedModel([`Here ${START}`, gate()], `Here ${START}${END}`),
      );
      await page.getByLabel('Name').waitFor();
      await press(page, 'Stop');
      await press(page, 'Try again');
      await sees(page, 'Anything else?');
      await idle(page);
      assert.deepEqual(await transcriptOf(page), WHOLE);
      await assertClean(page);
    });

    it('keeps what was typed through a reload and a retry', async (t) => {
      const model = scriptedModel('Hello.', [`Here ${START}`, gate()], `Here ${START}${END}`);
      const page = await chatWith(t, model, {body: '<a2ui-chat persist="p"></a2ui-chat>'});
      await idle(page);
      await say(page, 'Form');
      await page.getByLabel('Name').fill('Ada');
      await page.reload();
      await setTransport(page, transport, '/agent');
      await press(page, 'Try again');
      await sees(page, 'Anything else?');
      assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
    });

    it('does not scroll while the person is in a field, but does once they send from it', async (t) => {
      const inForm = gate();
      const lines = 'Line\n\n'.repeat(30);
      const more = 'Divider(), "More", '.repeat(10);
      const model = scriptedModel(lines, [START, inForm, more + END], 'Saved.');
      const body = '<a2ui-chat style="height: 500px"></a2ui-chat>';
      const page = await chatWith(t, model, {body});
      await idle(page);
      await say(page, 'Form');
      const field = page.getByLabel('Name');
      await field.click();
      const before = await field.boundingBox();
      inForm.open();
      await idle(page);
      await field.fill('Ada');
      assert.equal((await field.boundingBox()).y, before.y);
      await field.press('Enter');
      const answer = await page.getByText('Saved.').elementHandle();
      await page.waitForFunction((text) => text.getBoundingClientRect().bottom < 500, answer);
    });

    it('says once that an action was refused, and offers no retry', async (t) => {
      const store = new Keyv();
      const page = await chatWith(t, scriptedModel(START + END), {store});
      await sees(page, 'Anything else?');
      await idle(page);
      await store.clear();
      await press(page, 'Save');
      await sees(page, 'This form has expired');
      await idle(page);
      assert.equal(await page.locator('[part~=notice], [part~=retry]').count(), 0);
    });

    const ASKED = '<a2ui>\nsurface("main")\nroot = Card([TextField("Title", $/title), ';
    const TOWN = 'Row([TextField("Town", $/town)]), ';

    it('keeps the focus, the caret and every key while a form is changed', async (t) => {
      const inChange = gate();
      const fields = `TextField("Name", $/name), ${TOWN}`;
      const model = scriptedModel(`Here ${START}${TOWN}${END}`, [
        `Done.\n${ASKED}`,
        inChange,
        fields,
        END,
      ]);
      const page = await chatWith(t, model);
      await idle(page);
      await say(page, 'Add a title');
      await sees(page, 'Done.');
      await page.getByLabel('Town').click();
      await page.keyboard.type('Lon');
      await page.keyboard.press('ArrowLeft');
      inChange.open();
      await page.getByLabel('Title').waitFor();
      await idle(page);
      await page.keyboard.type('ndo');
      const valueOf = (label) => page.getByLabel(label).inputValue();
      assert.deepEqual(await Promise.all(['Title', 'Name', 'Town'].map(valueOf)), [
        '',
        '',
        'London',
      ]);
      await assertClean(page);
    });

    it('leaves a form working when its change is stopped', async (t) => {
      const model = scriptedModel(`Here ${START}${END}`, [`Done.\n${ASKED}`, gate()], 'Saved.');
      const page = await chatWith(t, model);
      await idle(page);
      await say(page, 'Add a title');
      await sees(page, 'Done.');
      await press(page, 'Stop');
      await page.getByLabel('Name').fill('Ada');
      await press(page, 'Save');
      await sees(page, 'Saved.');
      assert.match(promptOf(model.calls[2]), /Ada/);
    });

    it('takes the form away if the model fails, and offers a retry', async (t) => {
      const failure = gate();
      const page = await chatWith(t, scriptedModel([START, failure, new Error('Down')]));
      await page.getByLabel('Name').waitFor();
      failure.open();
      await sees(page, 'Try again');
      assert.equal(await page.getByLabel('Name').count(), 0);
    });
  });
}
