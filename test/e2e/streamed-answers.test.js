// A chat in front of the kit's two servers, while a model writes.
import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import * as kit from 'a2ui-surface/agent';
import express from 'express';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {executorApp} from '../support/executor-app.js';
import {gate, idle, press, say, sees, setTransport, transcriptOf} from '../support/live.js';
import {promptOf, scriptedModel} from '../support/scripted-model.js';

const open = useBrowser();
const START =
  'you are.\n<a2ui>\nsurface("main")\nroot = Card([TextField("Name", $/name), Divider(), ';
const END = 'Button("Save", Event("save"))])\n</a2ui>\nAnything else?';
const WHOLE = ['Hi', 'Here you are.', '[main]', 'Anything else?'];

const SERVERS = {
  a2a: (options) => executorApp(kit, {...options, streams: true}),
  http: (options) => express().post('/agent', kit.createNodeHandler(options)),
};

for (const [transport, serverFor] of Object.entries(SERVERS)) {
  async function chatWith(t, model) {
    const options = {
      catalogs: [kit.extendedCatalog],
      respond: (turn) => turn.stream({model}),
      onError() {},
    };
    const origin = await serve(t, {body: '<a2ui-chat></a2ui-chat>', handle: serverFor(options)});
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
