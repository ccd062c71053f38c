import assert from 'node:assert/strict';
import {test} from 'node:test';
import {actionOf} from '../support/agent.js';
import {actionPart, PAY, startShop} from '../support/shop.js';

test("the executor says its own sentences in the page's language", async (t) => {
  const shop = await startShop(t);
  const {text} = await shop.send(PAY, {delivery: {language: 'de-AT'}});
  assert.match(text, /^Das wurde nicht angenommen. Dieses Formular ist abgelaufen/);
});

test('a press on something that has changed since gets a plain sentence', async (t) => {
  const shop = await startShop(t);
  await shop.send('Form');
  const {text} = await shop.send(actionPart(actionOf('Pay', {amount: 15})));
  assert.equal(text, 'That was not accepted. What it was about has changed in the meantime.');
});
