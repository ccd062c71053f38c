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

/** Has the demos use a model on loopback that gives these answers. Gives its requests. */
async function useModel(t, ...answers) {
  const {baseURL, requests} = await startModel(t, ...answers);
  Object.assign(process.env, {
    A2UI_MODEL_URL: baseURL,
    A2UI_MODEL_KEY: 'key',
    A2UI_MODEL: 'test-model',
  });
  t.after(clearModel);
  return requests;
}

describe('the help desk', () => {
  const TITLE = 'Help desk · a2ui-surface';
  const repliesIn = (post) => post.postDataJSON().params.message.parts.map(({data}) => data);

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

  async function addPhoto(page, name) {
    const buffer = await page.locator('h1').screenshot();
    const input = page.locator('input[type=file]').first();
    await input.setInputFiles({name, mimeType: 'image/png', buffer});
  }

  async function say(page, text) {
    const box = page.getByRole('textbox', {name: 'Message'});
    await box.fill(text);
    await box.press('Enter');
  }

  async function sayAndLoseAnswer(page, text) {
    const dropAnswer = async (route) => {
      await route.fetch();
      await route.abort();
    };
    await page.route('**/agent', dropAnswer);
    await say(page, text);
    await page.getByRole('button', {name: 'Try again'}).waitFor();
    await page.unroute('**/agent');
  }

  /** Waits for each question, and gives its reply. */
  async function answer(page, exchanges) {
    for (const [question, reply] of exchanges) {
      await agentSays(page, question);
      await say(page, reply);
    }
  }

  it('holds back 1042, and refunds BBS-1042 after one action', async (t) => {
    const page = await openDesk(t);
    await page.getByText('scripted stand-in').waitFor();
    await fillIn(page, '1042');
    await addPhoto(page, 'cover.png');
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

  it('names the reason and the photo in its confirmation, as they were given', async (t) => {
    const page = await openDesk(t);
    await fillIn(page, 'BBS-1042');
    await addPhoto(page, '__cover__.png');
    await press(page, 'Start the return');
    await agentSays(page, 'Reason: Damaged Photo: __cover__.png');
  });

  it('names them in words too', async (t) => {
    const page = await openDesk(t, 'Text only');
    await answer(page, [
      ['What is your order id', 'It is bbs-1042.'],
      ['Why are you', 'Pages 2*3*4 are ![torn](/a)'],
      ['send a link', 'See https://photos.example/_a_.jpg.'],
    ]);
    await agentSays(
      page,
      'Reason: Pages 2*3*4 are ![torn](/a) Photo: https://photos.example/_a_.jpg',
    );
  });

  it('gives each customer a case number', async (t) => {
    const first = await openDesk(t);
    await agentSays(first, 'I have opened case CASE-2041');
    const second = await open(t, first.url());
    await agentSays(second, 'I have opened case CASE-2042');
    await second.locator('#case', {hasText: 'CASE-2042'}).waitFor();
    await say(first, 'cancel');
    await agentSays(first, 'Case CASE-2041 is cancelled');
  });

  for (const choice of ['Basic only', 'Lenient client']) {
    it(`resumes a half-filled form after a reload, with the setting "${choice}"`, async (t) => {
      const page = await openDesk(t, choice);
      await agentSays(page, 'I have opened case CASE-2042');
      await fillIn(page, 'BBS-1042');
      await page.getByRole('button', {name: 'Stop'}).waitFor({state: 'hidden'});
      await page.reload();
      await page.locator('#case', {hasText: 'CASE-2042'}).waitFor();
      assert.equal(await page.getByLabel('Order id').inputValue(), 'BBS-1042');
      assert.equal(await page.getByLabel(choice).isChecked(), true);
      assert.equal(page.posts.length, 1);
      await say(page, 'Hello?');
      await agentSays(page, 'fill in the form above');
      assert.equal(await page.textContent('#turns'), '2');
    });
  }

  it('starts a new conversation when asked to', async (t) => {
    const page = await openDesk(t);
    await press(page, 'New conversation');
    await agentSays(page, 'I have opened case CASE-2042');
    assert.equal(await page.getByText('CASE-2041').count(), 0);
  });

  it('says why it refuses an answer, and goes on with no photo', async (t) => {
    const page = await openDesk(t, 'Text only');
    await answer(page, [
      ['What is your order id', '1042'],
      ['cannot find an order id in that', 'BBS-9999'],
      ['cannot find the order BBS-9999', 'BBS-1042'],
      ['Why are you', '???'],
      ['the reason in words', 'Torn. '.repeat(40)],
      ['too long', 'Torn'],
      ['send a link', 'On my phone'],
      ['That is not a link', 'No photo'],
    ]);
    await agentSays(page, 'Reason: Torn Photo: none');
  });

  it('cancels in the middle of its questions, and opens a new case for more words', async (t) => {
    const page = await openDesk(t, 'Text only');
    await answer(page, [
      ['What is your order id', 'BBS-1042'],
      ['Why are you', 'Cancel'],
      ['CASE-2042 is cancelled', 'I have changed my mind'],
    ]);
    await page.locator('#case', {hasText: 'CASE-2043'}).waitFor();
  });

  it('takes the form away when the case is cancelled', async (t) => {
    const page = await openDesk(t);
    await say(page, 'cancel');
    await agentSays(page, 'is cancelled');
    assert.equal(await page.getByLabel('Order id').count(), 0);
  });

  it('keeps a form with an unknown order, and ends with the confirmation', async (t) => {
    const page = await openDesk(t);
    await fillIn(page, 'BBS-9999');
    await addPhoto(page, 'cover.png');
    await press(page, 'Start the return');
    await agentSays(page, 'cannot find the order BBS-9999');
    await page.getByRole('textbox', {name: 'Order id'}).fill('BBS-1042');
    await press(page, 'Start the return');
    await agentSays(page, '₹349');
    assert.match(await page.locator('a2ui-text').last().locator('p').first().innerText(), /₹349/);
  });

  it('sends the form again, and does not point to it, if it never reached the page', async (t) => {
    const page = await openDesk(t);
    await say(page, 'cancel');
    await agentSays(page, 'is cancelled');
    await sayAndLoseAnswer(page, 'Another book');
    await say(page, 'Hello?');
    await page.getByLabel('Order id').waitFor();
    await agentSays(page, 'I have opened case CASE-2042');
    assert.equal(await page.getByText('form above').count(), 0);
  });

  it("refuses a cancelled case's form that a lost answer has left on the page", async (t) => {
    const page = await openDesk(t, 'Basic only');
    await fillIn(page, 'BBS-1042');
    await sayAndLoseAnswer(page, 'cancel');
    await press(page, 'Start the return');
    await agentSays(page, 'belongs to a case that is cancelled');
  });

  it('goes on in words if the model writes no valid form', async (t) => {
    const noForm = 'Use the form below.';
    await useModel(t, noForm, noForm, noForm, 'Which order?', 'Why?');
    const page = await openDemo(t, 'help-desk');
    await answer(page, [['Which order?', 'BBS-1042']]);
    await agentSays(page, 'Why?');
    assert.equal(await page.locator('a2ui-chat').getByText(noForm).count(), 1);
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

  for (const [failure, modelAnswer] of [
    ['gives no valid layout', 'No layout.'],
    ['refuses the call', 401],
  ]) {
    it(`counts the calls, and shows no old figures, if the model ${failure}`, async (t) => {
      t.mock.method(console, 'error', () => {});
      const requests = await useModel(t, script({request: 'one-year return'}), modelAnswer);
      const page = await openDemo(t, 'dashboard');
      await hasAnswered(page, '1');
      await press(page, 'What does it hold?');
      await hasAnswered(page, '2');
      assert.match(await page.textContent('#status'), /No answer/);
      assert.equal(await page.textContent('#calls'), String(requests.length));
      assert.equal(await page.locator('a2ui-stat-card, a2ui-chart').count(), 0);
    });
  }

  it('clears the figures while it waits, and counts a question that gave way', async (t) => {
    const page = await openDemo(t, 'dashboard');
    await hasAnswered(page, '1');
    const held = new Promise((resolve) => page.route('**/ask/inflows', resolve));
    await press(page, 'How much is coming in?');
    await page.locator('a2ui-stat-card').waitFor({state: 'detached'});
    await press(page, 'What does it hold?');
    await hasAnswered(page, '2');
    await (await held).continue();
    await hasAnswered(page, '3');
    assert.equal(await page.textContent('#calls'), '3');
    assert.equal(await page.locator('a2ui-stat-card').evaluate((card) => card.label), 'Assets');
  });

  it('says plainly that the agent cannot be reached', async (t) => {
    const page = await openDemo(t, 'dashboard');
    await hasAnswered(page, '1');
    await page.route('**/ask/*', (route) => route.abort());
    await press(page, 'Ask again');
    await page.getByText('The agent cannot be reached').waitFor();
    await page.locator('a2ui-stat-card').waitFor({state: 'detached'});
  });

  it('uses the model that the environment names', async (t) => {
    const requests = await useModel(t, 'No layout yet.', script({request: 'one-year return'}));
    const page = await openDemo(t, 'dashboard');
    await hasAnswered(page, '1');
    await page.getByText('The model is test-model.').waitFor();
    assert.equal(await page.textContent('#calls'), '2');
    assert.equal(requests.length, 2);
  });
});
