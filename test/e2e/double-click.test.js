// Real double clicks, which only a browser's own input can make.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {extendedCatalog, readModelOutput} from 'a2ui-surface/agent';
import {serve, useBrowser, actionContextsOf} from '../support/e2e.js';
import {bind, labelledButton, record, surfaceOf, template} from '../support/messages.js';

const open = useBrowser();
const EXTENDED = {catalogId: extendedCatalog.id};

async function start(t, messages) {
  const page = await open(t, await serve(t));
  await page.evaluate((input) => {
    const surface = document.querySelector('a2ui-surface');
    surface.upload = async ({name}) => name;
    surface.process(input);
  }, messages);
  return page;
}

/** The page has settled before the second click, as it has when the agent is quick. */
async function doubleClick(page, locator) {
  await locator.click();
  await page.evaluate(() => document.querySelector('a2ui-surface').updateComplete);
  await page.mouse.down({clickCount: 2});
  await page.mouse.up({clickCount: 2});
}

function deletableRows() {
  const list = record('List', 'root', {children: template('/rows', 'Delete')});
  const rows = ['A', 'B', 'C'].map((id) => ({id}));
  return surfaceOf([list, labelledButton('Delete', {id: bind('id')})], {rows});
}

function deleteOnAction() {
  const surface = document.querySelector('a2ui-surface');
  surface.addEventListener('a2ui-action', ({detail}) => {
    const {rows} = surface.engine.surfaces.get('main').data.value;
    const value = rows.filter(({id}) => id !== detail.context.id);
    surface.process({updateDataModel: {surfaceId: 'main', path: '/rows', value}});
  });
}

test('a double click raises an action once', async (t) => {
  const page = await start(t, surfaceOf([labelledButton('Pay')]));
  await doubleClick(page, page.getByRole('button'));
  assert.equal((await actionContextsOf(page)).length, 1);
});

test('the second click does not reach the row that slides under it, and the next click does', async (t) => {
  const page = await start(t, deletableRows());
  await page.evaluate(deleteOnAction);
  await doubleClick(page, page.getByRole('button').first());
  await page.getByRole('button').last().click();
  assert.deepEqual(await actionContextsOf(page), [{id: 'A'}, {id: 'C'}]);
});

test("the second click does not reach the page's own button, once the surface is gone", async (t) => {
  const page = await start(
    t,
    surfaceOf([record('Row', 'root', {children: ['Pay']}), labelledButton('Pay')]),
  );
  await page.evaluate(() => {
    const surface = document.querySelector('a2ui-surface');
    const button = Object.assign(document.createElement('button'), {textContent: 'Leave'});
    Object.assign(button.style, {width: '100%', height: '5em'});
    button.addEventListener('click', () => button.remove());
    surface.after(button);
    surface.addEventListener('a2ui-action', () =>
      surface.process({deleteSurface: {surfaceId: 'main'}}),
    );
  });
  await doubleClick(page, page.getByRole('button', {name: 'Pay'}));
  assert.equal(await page.getByRole('button', {name: 'Leave'}).count(), 1);
});

const startWritten = (t, notation) =>
  start(
    t,
    readModelOutput(`<a2ui>\n${notation}\n</a2ui>`).parts.flatMap(({messages}) => messages),
  );

test('a button that only sets a value counts every click of a run', async (t) => {
  const page = await startWritten(t, 'root=Button("**Add** to ${$/n}",set($/n,$/n + 1))\n$/n=0');
  await page.getByRole('button').click({clickCount: 5});
  assert.equal(await page.getByRole('button', {name: 'Add to 5'}).count(), 1);
});

test('the second click does not reach a button that a `set` puts under it', async (t) => {
  const page = await startWritten(
    t,
    'root=[Button("Delete",set($/asks,true),visible=!$/asks),Button("Really",Event("delete"),visible=$/asks)]\n$/asks=false',
  );
  await doubleClick(page, page.getByRole('button', {name: 'Delete'}));
  assert.deepEqual(await actionContextsOf(page), []);
  await page.getByRole('button', {name: 'Really'}).click();
  assert.equal((await actionContextsOf(page)).length, 1);
});

for (const [list, write] of [
  ['filter($/rows,!$done)', 'set($done,true)'],
  ['$/rows', 'set($/rows,filter($/rows,$n != $/rows/0/n))'],
]) {
  for (const id of ['id', 'note']) {
    test(`a double click on ${write} takes away one row with a key "${id}"`, async (t) => {
      const rows = [...'ABC'].map((name) => `{${id}:"${name}",n:"${name}",done:false}`);
      const page = await startWritten(
        t,
        `root=List(_template(${list},Button("Drop \${$n}",${write})))\n$/rows=[${rows}]`,
      );
      await doubleClick(page, page.getByRole('button').first());
      assert.equal(await page.getByRole('button').count(), 2);
    });
  }
}

test('a click that checks held back does not swallow the next', async (t) => {
  const page = await startWritten(
    t,
    'root=[Button("Send",Event("send")),TextField("Name",$/name,[?required])]',
  );
  await page.getByRole('button').click();
  await page.getByRole('textbox').fill('Ada');
  await page.mouse.down({clickCount: 2});
  await page.mouse.up({clickCount: 2});
  assert.deepEqual(await actionContextsOf(page), [{name: 'Ada'}]);
});

test('a double click removes one file', async (t) => {
  const upload = record('FileUpload', 'root', {
    label: 'Photos',
    multiple: true,
    value: bind('/all'),
  });
  const page = await start(t, surfaceOf([upload], {all: ['a.png', 'b.png']}, EXTENDED));
  await doubleClick(page, page.getByRole('button', {name: 'Remove a.png'}));
  assert.equal(await page.getByRole('button', {name: /^Remove/}).count(), 1);
});

test('a double click leaves open the dialog that it opened', async (t) => {
  const modal = record('Modal', 'root', {trigger: 'Open', content: 'note'});
  const note = record('Text', 'note', {text: 'Inside'});
  const page = await start(t, surfaceOf([modal, labelledButton('Open'), note]));
  await doubleClick(page, page.getByRole('button', {name: 'Open'}));
  assert.ok(await page.getByRole('dialog').isVisible());
});

test('a double click still selects a word', async (t) => {
  const field = record('TextField', 'root', {label: 'Name', value: bind('/name')});
  const page = await start(t, surfaceOf([field], {name: 'Lovelace'}));
  await page.getByRole('textbox').dblclick({position: {x: 30, y: 15}});
  assert.equal(await page.getByRole('textbox').evaluate((input) => input.selectionEnd), 8);
});

test('an Enter that is held down presses a button once', async (t) => {
  const page = await start(t, surfaceOf([labelledButton('Pay')]));
  await page.getByRole('button').focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  assert.equal((await actionContextsOf(page)).length, 1);
});

test('a click does nothing if an answer has just moved another row under the resting pointer', async (t) => {
  const page = await start(t, deletableRows());
  const box = await page.getByRole('button').nth(1).boundingBox();
  const place = {x: box.x + 20, y: box.y + 20};
  await page.mouse.move(place.x, place.y);
  // The clicks carry this time, so that a slow machine does not make them late.
  const timestamp = Date.now() / 1000;
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(async () => {
    const surface = document.querySelector('a2ui-surface');
    surface.process({updateDataModel: {surfaceId: 'main', path: '/rows/0'}});
    await surface.updateComplete;
  });
  const click = async () => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...place,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    }
  };
  await click();
  assert.deepEqual(await actionContextsOf(page), []);
  await click();
  assert.deepEqual(await actionContextsOf(page), [{id: 'C'}]);
});

test('single clicks in one place delete one row after another', async (t) => {
  const page = await start(t, deletableRows());
  await page.evaluate(deleteOnAction);
  for (let row = 0; row < 3; row++) await page.getByRole('button').first().click();
  assert.deepEqual(await actionContextsOf(page), [{id: 'A'}, {id: 'B'}, {id: 'C'}]);
});

const texts = (...ids) => ids.map((id) => record('Text', id, {text: `Text of ${id}`}));

test('a double click on Next moves one step, and never finishes', async (t) => {
  const steps = ['A', 'B', 'C'].map((title) => ({title, child: title}));
  const root = record('Steps', 'root', {steps, action: {event: {name: 'done'}}});
  const page = await start(t, surfaceOf([root, texts('A', 'B', 'C')], undefined, EXTENDED));
  for (const id of ['B', 'C']) {
    await doubleClick(page, page.getByRole('button', {name: 'Next'}));
    assert.ok(await page.getByText(`Text of ${id}`).isVisible());
  }
  assert.deepEqual(await actionContextsOf(page), []);
});

test("a double click on a Carousel's button is two steps, and selects no text", async (t) => {
  const children = ['A', 'B', 'C', 'D', 'E'];
  const root = record('Carousel', 'root', {children});
  const page = await start(t, surfaceOf([root, texts(...children)], undefined, EXTENDED));
  await page.setViewportSize({width: 360, height: 600});
  await doubleClick(page, page.getByRole('button', {name: 'Next'}));
  const third = await page.getByText('Text of C').elementHandle();
  await page.waitForFunction((card) => Math.abs(card.getBoundingClientRect().x - 44) < 20, third);
  assert.equal(await page.evaluate(() => String(getSelection())), '');
});

test('a suggestion is said once by a double click or a double Enter, however quick the agent', async (t) => {
  const page = await open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>'}));
  const chips = record('Suggestions', 'root', {texts: ['One', 'Two']});
  await page.evaluate(
    (messages) => {
      const chat = document.querySelector('a2ui-chat');
      // No time passes between two presses, however slow the machine is.
      const now = performance.now();
      performance.now = () => now;
      chat.transport = {send: async () => {}};
      chat.process(messages);
    },
    surfaceOf([chips], undefined, EXTENDED),
  );
  await page.getByRole('button', {name: 'One'}).dblclick();
  await page.getByRole('button', {name: 'Two'}).press('Enter');
  await page.keyboard.press('Enter');
  assert.deepEqual(await page.locator('[part=user-message]').allTextContents(), ['One', 'Two']);
});
