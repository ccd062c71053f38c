import assert from 'node:assert/strict';
import {test} from 'node:test';
import axe from 'axe-core';
import {startDemoServer} from '../../demo/server.js';
import {originOf, transitionsEnded, useBrowser} from '../support/e2e.js';

const open = useBrowser();

test('the design-system page', async (t) => {
  const page = await open(t, `${originOf(t, await startDemoServer())}/design-system/`);

  await t.test('draws one side with Web Awesome’s elements, and the other without', async () => {
    await page.locator('wa-input input').first().waitFor();
    const count = (side) =>
      page.locator(side).locator('wa-card, wa-input, wa-checkbox, wa-select, wa-button').count();
    assert.equal(await count('#built-in'), 0);
    assert.equal(await count('#web-awesome'), 8);
    assert.equal(await page.getByRole('combobox', {name: 'Plan'}).inputValue(), 'Free');
  });

  for (const id of ['built-in', 'web-awesome']) {
    await t.test(`binds, checks and raises the same action on the ${id} side`, async () => {
      const side = page.locator(`#${id}`);
      const create = () => side.getByRole('button', {name: 'Create account'}).click();
      await side.getByRole('textbox', {name: 'Name'}).fill('Grace');
      await side.getByRole('heading', {name: 'Welcome, Grace'}).waitFor();
      assert.equal(await side.locator('input[type=password]').count(), 1);

      await create();
      await side.getByText('Enter an address such as').waitFor();
      await side.getByText('Accept the terms to go on.').waitFor();
      assert.deepEqual(await page.evaluate(() => window.actions), []);

      // The first failing field has the focus.
      await page.keyboard.type('grace@example.com');
      await side.getByText('I accept the terms').click();
      if (id === 'web-awesome') await side.locator('wa-select').click();
      await side.getByText('Team').click();
      await create();
      assert.equal(
        await side.locator('output').textContent(),
        'create_account {"name":"Grace","email":"grace@example.com","plan":["team"],"terms":true}',
      );
      assert.equal(await page.evaluate(() => window.actions.splice(0).length), 1);
    });
  }

  await t.test('fits a phone', async () => {
    await page.setViewportSize({width: 360, height: 700});
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark']) {
    await t.test(`breaks no WCAG rule in ${colorScheme}`, async () => {
      await page.emulateMedia({colorScheme});
      await page.waitForFunction(
        (isDark) => document.documentElement.matches('.wa-dark') === isDark,
        colorScheme === 'dark',
      );
      await transitionsEnded(page);
      const {violations} = await page.evaluate(() =>
        window.axe.run({runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa']}),
      );
      assert.deepEqual(
        violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`)),
        [],
      );
    });
  }

  assert.deepEqual(page.problems, []);
});
