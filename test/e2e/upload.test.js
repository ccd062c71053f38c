import assert from 'node:assert/strict';
import {EventEmitter, once} from 'node:events';
import {buffer} from 'node:stream/consumers';
import {test} from 'node:test';
import {actionContextsOf, serve, STRICT_CSP, useBrowser} from '../support/e2e.js';
import {bind, labelledButton, record, surfaceOf} from '../support/messages.js';

const open = useBrowser();

const MESSAGES = surfaceOf(
  [
    record('FileUpload', 'upload', {label: 'Photo', value: bind('/photo'), accept: 'image/*'}),
    labelledButton('Send', {photo: bind('/photo')}),
  ],
  {},
  {catalogId: 'https://a2ui-surface.dev/catalogs/extended/v1'},
);

/**
 * Opens a form under the strict CSP. `uploadAfter(step)` resolves to the body that the step
 * uploads, and to the response for the test to give.
 */
async function openForm(t) {
  const uploads = new EventEmitter();
  const handle = async (request, response) =>
    uploads.emit('upload', await buffer(request), response);
  const page = await open(
    t,
    await serve(t, {headers: {'content-security-policy': STRICT_CSP}, handle}),
  );
  await page.evaluate((messages) => {
    const surface = document.querySelector('a2ui-surface');
    surface.upload = async (file, {signal}) => {
      const response = await fetch('/files', {method: 'POST', body: file, signal});
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      return response.json();
    };
    surface.process(messages);
  }, MESSAGES);
  const photo = await page.screenshot();
  return {
    page,
    photo,
    async uploadAfter(step) {
      const upload = once(uploads, 'upload');
      await step();
      const [body, response] = await upload;
      return {body, response};
    },
    async pick() {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByLabel('Photo', {exact: true}).press('Space'),
      ]);
      await chooser.setFiles({name: 'damage.png', mimeType: 'image/png', buffer: photo});
    },
    press: (name) => page.getByRole('button', {name, exact: true}).click(),
    contexts: () => actionContextsOf(page),
  };
}

test('the server gets the bytes, and the waiting action only their reference', async (t) => {
  const {page, photo, uploadAfter, pick, press, contexts} = await openForm(t);
  const {body, response} = await uploadAfter(pick);
  assert.ok(body.equals(photo));
  await page.locator('[part=upload-preview] canvas').waitFor();
  await press('Send');
  assert.deepEqual(await contexts(), []);
  response.end('{"id": "f1"}');
  await page.waitForFunction(() => window.actions.length);
  assert.deepEqual(await contexts(), [{photo: {id: 'f1'}}]);
  assert.deepEqual(page.problems, []);
});

test('a failed upload sends no action, and can be tried again', async (t) => {
  const {page, photo, uploadAfter, pick, press, contexts} = await openForm(t);
  const first = await uploadAfter(pick);
  await press('Send');
  first.response.writeHead(503).end();
  await page.getByText('The server answered 503.').waitFor();

  const second = await uploadAfter(() => press('Try again'));
  assert.ok(second.body.equals(photo));
  second.response.end('{"id": "f2"}');
  await page.getByText(/Uploaded · \d/).waitFor();
  assert.deepEqual(await contexts(), []);
  await press('Send');
  assert.deepEqual(await contexts(), [{photo: {id: 'f2'}}]);
});

test('cancelling closes the request', async (t) => {
  const {page, uploadAfter, pick, press} = await openForm(t);
  const {response} = await uploadAfter(pick);
  await Promise.all([once(response, 'close'), press('Cancel damage.png')]);
  assert.equal(await page.getByRole('listitem').count(), 0);
  assert.deepEqual(page.problems, []);
});
