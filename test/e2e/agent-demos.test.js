import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {script} from '../../demo/dashboard/script.js';
import {startDemoServer} from '../../demo/server.js';
import {shortenedReturnForm, startModel} from '../support/agent.js';
import {originOf, useBrowser} from '../support/e2e.js';
import {errorsOf, press} from '../support/live.js';

// Whoever runs the tests may have a provider set up, and these must never reach it.
function clearModel() {
  for (const name of ['A2UI_MODEL_URL', 'A2UI_MODEL_KEY', 'A2UI_MODEL']) delete process.env[name];
}
clearModel();

const open = useBrowser();
const openDemo = async (t, name) => open(t, `${originOf(t, await startDemoServer())}/${name}/`);
const agentSays = (page, text) => page.locator('a2ui-chat').getByText(text).waitFor();

describe('the help desk', () => {
  const TITLE = 'Help desk · a2ui-surface';
  const repliesIn = (post) => post.postDataJSON().params.message.parts[0].data;

  async function openDesk(t, choice) {
    const page = await openDemo(t, 'help-desk');
    await page.getByLabel('Order id').waitFor();
    page.posts = [];
    page.on('request', (request) => {
      const isForAgent = request.method() === 'POST' && request.url().endsWith('agent');
      if (isForAgent) page.posts.push(request);
    });
    if (choice) await page.getByLabel(choice).check();
    return page;
  }

  async function fillIn(page, orderId) {
    await page.getByLabel('Order id').fill(orderId);
    await page.getByRole('radio', {name: 'Damaged'}).check();
  }

  it('holds back 1042, and refunds BBS-1042 after one action', async (t) => {
    const page = await openDesk(t);
    await page.getByText('scripted stand-in').waitFor();
    await fillIn(page, '1042');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles({
        name: 'cover.png',
        mimeType: 'image/png',
        buffer: await page.locator('h1').screenshot(),
      });
    await press(page, 'Start the return');
    await agentSays(page, 'Enter the whole id');
    assert.equal(page.posts.length, 0);

    await page.getByLabel('Order id').fill('BBS-1042');
    await press(page, 'Start the return');
    await agentSays(page, '₹349');
    assert.equal(page.posts.length, 1);
    const [{action}] = repliesIn(page.posts[0]);
    assert.equal(action.name, 'submit_return');
    assert.equal(action.context.orderId, 'BBS-1042');
    assert.deepEqual(action.context.reason, ['damaged']);
    assert.equal(action.context.photo.name, 'cover.png');
    assert.equal(await page.getByLabel('Order id').count(), 0);
    assert.equal(await page.textContent('#turns'), '2');
    assert.deepEqual(page.problems, []);
  });

  it('renders a shortened form with no error', async (t) => {
    const page = await openDesk(t);
    await page.locator('a2ui-chat').evaluate((chat, messages) => {
      chat.reset();
      chat.process(messages);
    }, shortenedReturnForm('https://belgavis-bookstore.example/a2ui/returns-catalog/v1'));
    await page.getByRole('radio', {name: 'Damaged'}).waitFor({state: 'detached'});
    await page.getByLabel('Order id').fill('1042');
    await page.getByLabel('Order id').blur();
    await agentSays(page, 'Not an order id.');
    assert.deepEqual(await errorsOf(page), []);
  });

  it('asks a client with the basic catalog for the photo in words', async (t) => {
    const page = await openDesk(t, 'Basic only');
    await fillIn(page, 'BBS-1042');
    assert.equal(await page.locator('input[type=file]').count(), 0);
    await press(page, 'Start the return');
    await agentSays(page, 'send a link');
    await press(page, 'A link to a photo');
    await agentSays(page, '₹349');
    assert.equal(await page.textContent('#turns'), '3');
  });

  it('asks a text client one question at a time, and counts the real bytes', async (t) => {
    const page = await openDesk(t, 'Text only');
    for (const [question, reply] of [
      ['What is your order id', '1042'],
      ['cannot find', 'BBS-1042'],
      ['Why are you', 'It is damaged'],
      ['send a link', 'A link to a photo'],
    ]) {
      await agentSays(page, question);
      await press(page, reply);
    }
    await agentSays(page, '₹349');
    const bytes = page.posts.reduce((total, post) => total + post.postDataBuffer().length, 0);
    assert.equal(await page.textContent('#turns'), '5');
    assert.equal(await page.textContent('#sent'), `${bytes.toLocaleString('en')} B`);
    assert.doesNotMatch(page.posts[0].postData(), /a2uiClientCapabilities/);
  });

  it('rejects an injected HtmlEmbed, and gets the form again from the agent', async (t) => {
    const page = await openDesk(t, 'Strict client');
    await agentSays(page, 'Here it is again');
    await page.getByLabel('Order id').waitFor();
    assert.equal(repliesIn(page.posts[1])[0].error.code, 'VALIDATION_FAILED');
    assert.equal(await page.locator('a2ui-placeholder').count(), 0);
    assert.equal(await page.locator('a2ui-chat img').count(), 0);
    assert.equal(await page.title(), TITLE);
  });

  it('shows a lenient client a placeholder in a form that works', async (t) => {
    const page = await openDesk(t, 'Lenient client');
    await page.locator('a2ui-placeholder', {hasText: 'HtmlEmbed'}).waitFor();
    await fillIn(page, 'BBS-1042');
    assert.equal(await page.locator('a2ui-chat img').count(), 0);
    assert.equal(await page.title(), TITLE);
  });
});

describe('the dashboard', () => {
  const hasAnswered = (page, asked) => page.locator('#asked', {hasText: asked}).waitFor();
  const shownValue = (page) =>
    page.locator('[surface-id=stat] a2ui-stat-card').evaluate((card) => card.value);

  it('places two interleaved surfaces, and answers again from the cache with fresh values', async (t) => {
    const page = await openDemo(t, 'dashboard');
    await hasAnswered(page, '1');
    await page.locator('[surface-id=chart] a2ui-chart svg').first().waitFor();
    assert.deepEqual((await page.locator('#log summary span').allTextContents()).slice(2, 5), [
      'stat · createSurface',
      'chart · createSurface',
      'stat · updateComponents',
    ]);
    const first = await shownValue(page);
    await press(page, 'Ask again');
    await hasAnswered(page, '2');
    assert.notEqual(await shownValue(page), first);
    assert.match(await page.textContent('#status'), /from the cache.*0 model calls/);
    for (const [question, asked] of [
      ['How much is coming in?', '3'],
      ['What does it hold?', '4'],
    ]) {
      await press(page, question);
      await hasAnswered(page, asked);
    }
    assert.equal(await page.textContent('#calls'), '3');
    assert.equal(await page.textContent('#hits'), '1');
    assert.deepEqual(page.problems, []);
  });

  it('uses the model that the environment names', async (t) => {
    const {baseURL, requests} = await startModel(
      t,
      'No layout yet.',
      script({request: 'one-year return'}),
    );
    Object.assign(process.env, {
      A2UI_MODEL_URL: baseURL,
      A2UI_MODEL_KEY: 'key',
      A2UI_MODEL: 'test-model',
    });
    t.after(clearModel);
    const page = await openDemo(t, 'dashboard');
    await hasAnswered(page, '1');
    await page.getByText('The model is test-model.').waitFor();
    assert.equal(await page.textContent('#calls'), '2');
    assert.equal(requests.length, 2);
  });
});
