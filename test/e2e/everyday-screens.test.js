// The playground's everyday screens, used as a person would on a phone. The kit checks each action.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {it} from 'node:test';
import axe from 'axe-core';
import {groups} from '../../demo/examples/index.js';
import {validateAction} from '../../dist/src/entries/agent.js';
import {assertClean, serve, transitionsEnded, useBrowser} from '../support/e2e.js';

const open = useBrowser();
const read = (path) => readFileSync(new URL(`../../demo${path}`, import.meta.url));
const handle = ({url}, response) =>
  response.writeHead(200, {'content-type': 'image/svg+xml'}).end(read(url));
const BODY = '<h1>Screen</h1><a2ui-surface></a2ui-surface>';

async function violations(page) {
  await transitionsEnded(page);
  const rules = ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'];
  const found = await page.evaluate((runOnly) => window.axe.run({runOnly, preload: false}), rules);
  return found.violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`));
}

function personOn(page, sent) {
  const press = (name) => page.getByRole('button', {name}).first().tap();
  return {
    page,
    press,
    sees: (text) => page.getByText(text).filter({visible: true}).first().waitFor(),
    lacks: (text) =>
      page.getByText(text).filter({visible: true}).first().waitFor({state: 'hidden'}),
    fill: (label, text) => page.getByLabel(label, {exact: true}).fill(text),
    tick: (name, role = 'checkbox') => page.getByRole(role, {name}).first().tap(),
    pick: (name, label) => page.getByRole('combobox', {name}).selectOption({label}),
    /** Presses a button, and gives the context of the only action so far. */
    async sends(name) {
      await press(name);
      const actions = await page.evaluate(() => window.actions);
      assert.equal(actions.length, 1);
      assert.equal(
        validateAction({version: 'v0.9.1', action: actions[0]}, {sent}).errors,
        undefined,
      );
      return actions[0].context;
    },
  };
}

const uses = {
  async contact({press, sees, fill, pick, sends}) {
    await press('Send');
    await sees('This is required.');
    await fill('Name', ' Ada ');
    await fill('Email', 'ada@example.com');
    await pick('Subject', 'Billing');
    await fill('Message', 'Hello');
    const {name, subject} = await sends('Send');
    assert.deepEqual([name, subject], ['Ada', 'Billing']);
  },
  async pricing({sees, sends}) {
    await sees('100 GB per person');
    assert.deepEqual(await sends('Choose Team'), {plan: 'team'});
  },
  async settings({tick, lacks, press, sees, sends}) {
    await tick('Security', 'tab');
    await lacks('Get codes by');
    await tick('Two-step sign-in', 'switch');
    await tick('Profile', 'tab');
    await press('Save changes');
    await sees('Get codes by');
    await tick('Text message', 'radio');
    assert.deepEqual((await sends('Save changes')).method, ['Text message']);
  },
  async 'shipping-address'({page, tick, fill, sends}) {
    await tick(/business/);
    await fill('VAT number', 'NO123');
    await tick(/business/);
    for (const label of ['Full name', 'Street and number', 'Postcode', 'City']) {
      await fill(label, 'A');
    }
    await page.getByRole('combobox', {name: 'Country'}).pressSequentially('nor');
    await page.keyboard.press('Enter');
    const {country, vat} = await sends('Save address');
    assert.deepEqual([country, vat], ['Norway', undefined]);
  },
  async 'refund-steps'({page, press, sees, tick, pick, sends}) {
    await press('Next');
    await sees('Choose at least one item.');
    await tick(/Kettle/);
    await page.getByLabel(/Mugs/).first().fill('2');
    await sees('€51.90');
    await press('Next');
    await pick(/Why/, 'Wrong item');
    await press('Next');
    await sees('2 × Mug: €12.00');
    const {kettle, mugs} = await sends('Confirm refund');
    assert.deepEqual([kettle, mugs], [true, 2]);
  },
  async 'deploy-approval'({sees, fill, sends}) {
    await sees('Slow migration');
    await fill('Comment (optional)', 'Not today');
    assert.deepEqual(await sends('Reject'), {comment: 'Not today'});
  },
  async faq({page, sees, lacks, sends}) {
    await lacks(/QR code/);
    await page.getByText('How do I start a return?').tap();
    await sees(/QR code/);
    assert.deepEqual(await sends(/track my return/), {text: 'How do I track my return?'});
  },
  async orders({tick, sees, sends}) {
    await tick(/SO-4303/);
    await tick(/SO-4289/);
    await sees('2 selected');
    assert.deepEqual(await sends('Reorder'), {ids: ['SO-4303', 'SO-4289']});
  },
  async revenue({page, sees, press}) {
    await sees('$79.24');
    await press('Store');
    await page.getByRole('button', {name: 'Store', pressed: false}).waitFor();
  },
  async hotels({page, sees, sends}) {
    await sees('No free cancellation');
    await page.getByRole('img', {name: 'Casa do Rio'}).waitFor();
    assert.deepEqual(await sends('Choose'), {id: 'h1'});
  },
  async parcel({page, sees}) {
    await sees('70%');
    assert.match(await page.getByRole('listitem').first().ariaSnapshot(), /Waiting for a van/);
  },
  async account({sees, lacks, tick}) {
    await sees('T-891');
    await lacks('T-880');
    await tick('All tickets', 'tab');
    await sees('T-880');
  },
};

for (const {id} of groups['Everyday screens']) {
  it(id, async (t) => {
    const sent = JSON.parse(read(`/examples/${id}.json`));
    const phone = {viewport: {width: 360, height: 740}, hasTouch: true};
    const page = await open(t, await serve(t, {body: BODY, handle}), phone);
    await page.evaluate(axe.source);
    await page.locator('a2ui-surface').evaluate((surface, messages) => {
      surface.process(messages);
      return surface.updateComplete;
    }, sent);
    await uses[id](personOn(page, sent));

    assert.deepEqual(await violations(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.setViewportSize({width: 1280, height: 800});
    await page.addStyleTag({content: ':root {color-scheme: dark; background: #111}'});
    assert.deepEqual(await violations(page), []);
    await assertClean(page);
  });
}
