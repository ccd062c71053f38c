import assert from 'node:assert/strict';
import {test} from 'node:test';
import {outlastMove, serve, useBrowser} from '../support/e2e.js';
import {sees, until} from '../support/live.js';
import {bind, record, setData, surfaceOf} from '../support/messages.js';

const open = useBrowser();

const form = (title) => [
  ...surfaceOf([
    record('Text', 'title', {text: bind('/title')}),
    record('TextField', 'name', {label: 'Name', value: bind('/name')}),
  ]),
  setData('/name', ''),
  setData('/title', title),
];

test('src: what was typed outlasts a time off the page, while the stream is still open', async (t) => {
  let loads = 0;
  let isClosed = false;
  const handle = (_, response) => {
    loads++;
    response.on('close', () => {
      isClosed = true;
    });
    const lines = form(`Load ${loads}`).map((message) => `${JSON.stringify(message)}\n`);
    response.writeHead(200).write(lines.join(''));
  };
  const body = '<a2ui-surface src="/ui"></a2ui-surface>';
  const page = await open(t, await serve(t, {body, handle}));
  await page.getByLabel('Name').fill('Ada');
  const surface = await page.locator('a2ui-surface').elementHandle();
  await surface.evaluate((element) => element.remove());
  await outlastMove(page);
  await until(() => isClosed);
  await surface.evaluate((element) => document.body.append(element));
  await sees(page, 'Load 2');
  assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
});
