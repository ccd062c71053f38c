// The playground's reference of components, and Inspect.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {actionContextsOf, assertClean} from '../support/e2e.js';
import {press} from '../support/live.js';
import {basic, extended, see, usePlayground, violations, visit} from '../support/playground.js';

const {openPlayground} = usePlayground();

const recordsOn = (page) =>
  page.surface.evaluate(({engine}) =>
    engine.snapshot().flatMap((message) => message.updateComponents?.components ?? []),
  );
const propsOn = (page) => page.locator('#reference th code').allTextContents();

test('every component has its props and a valid live example, also on a phone', async (t) => {
  const page = await openPlayground(t, '', {viewport: {width: 360, height: 740}});
  for (const [name, entry] of Object.entries({...extended.components, ...basic.components})) {
    await visit(page, {id: `component-${name}`, title: name});
    assert.equal(await page.textContent('#verdict'), 'Valid', name);
    assert.ok(
      (await recordsOn(page)).some(({component}) => component === name),
      name,
    );
    assert.ok((await page.surface.boundingBox()).height > 0, name);
    assert.equal(await page.textContent('#about'), entry.description);
    const listed = await propsOn(page);
    assert.deepEqual(
      Object.keys(entry.properties).filter((prop) => !listed.includes(prop)),
      [],
      name,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
  await assertClean(page);
});

test('the reference tells the catalogs apart, and its examples work', async (t) => {
  const page = await openPlayground(t);
  await page.getByRole('link', {name: 'Components'}).click();
  await page.getByRole('link', {name: 'Button', exact: true}).click();
  await press(page, 'Save');
  assert.deepEqual(await actionContextsOf(page), [{draft: 12}]);
  const variant = page.getByRole('row', {name: /^variant/});
  assert.doesNotMatch(await variant.textContent(), /danger/);
  await press(page, 'Extended');
  await see(variant, '"danger"');
  assert.deepEqual(await violations(page), []);
});

test('a click shows a component’s record and its row, and does not work it', async (t) => {
  const page = await openPlayground(t, 'packing-list');
  await press(page, 'Inspect');
  await page.surface.getByText('Oats and coffee').click();
  await see(page.locator('#record'), '"component": "CheckBox"');
  await see(
    page.locator('#values'),
    /Row \/bags\/1\/items\/1.*"Oats and coffee".*"packed": false/s,
  );
  await see(page.locator('.current-message'), '"CheckBox"');
  assert.equal(await page.getByLabel('Oats and coffee').isChecked(), false);
  assert.deepEqual(await violations(page), []);

  await press(page, 'Inspect');
  await page.surface.getByText('Oats and coffee').click();
  assert.equal(await page.getByLabel('Oats and coffee').isChecked(), true);
});

test('the arrow keys reach every component, and Escape ends it', async (t) => {
  const page = await openPlayground(t);
  await page.getByRole('button', {name: 'Inspect'}).press('Enter');
  const ids = (await recordsOn(page)).map(({id}) => id);
  const reached = [];
  while (reached.length < ids.length) {
    await page.keyboard.press('ArrowDown');
    reached.push(await page.textContent('#picked'));
  }
  assert.deepEqual(reached.slice(0, 3), ['root', 'body', 'photo']);
  assert.deepEqual(reached.toSorted(), ids.toSorted());
  await page.keyboard.press('ArrowUp');
  await see(page.locator('#record'), '"name": "reserve"');
  await page.keyboard.press('Escape');
  await page.locator('#inspect[aria-pressed=false]:focus').waitFor();
  assert.deepEqual(await actionContextsOf(page), []);
});
