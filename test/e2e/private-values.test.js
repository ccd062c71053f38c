// Plants one marker in a text field and one in a password, and looks for them wherever data can
// leave the page. Set SEED to try other surfaces, and RUNS to try more.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {serve, useBrowser} from '../support/e2e.js';
import {bind, invoke, labelledButton, record, surfaceOf, template} from '../support/messages.js';

const open = useBrowser();
const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 12);

// Lower-case letters and digits stay as they are in a host's name, and in any encoding.
const TYPED = 'typed7marker';
const PASSWORD = 'secret9marker';
const TRUSTED = 'https://trusted.example';
const UNTRUSTED_HOST = 'other.example';

const format = (value) => invoke('formatString', {value});

const filling = fc.constantFrom(
  '${/note}',
  '${/password}',
  '${/note}${/password}',
  '${/}',
  '${/rows}',
  '${/rows/0/remark}',
  '${remark}',
  '${/fixed}',
  "${formatString(value: '${/note}')}",
  '${pluralize(value: 2, other: ${/password})}',
);
const origin = fc.constantFrom(TRUSTED, `https://${UNTRUSTED_HOST}`, '');
const address = fc.oneof(
  {arbitrary: fc.tuple(origin, filling).map(([start, end]) => `${start}/p?q=${end}`), weight: 4},
  filling.map((name) => `https://a${name}.${UNTRUSTED_HOST}/`),
  filling.map((body) => `mailto:a@${UNTRUSTED_HOST}?body=${body}`),
);

const opener = (id, url) =>
  labelledButton(`Open ${id}`, undefined, {
    action: {functionCall: invoke('openUrl', {url: format(url)})},
  });
const markdown = (write) => (id, url) => record('Text', id, {text: format(write(url))});

/** Each makes the records of one component that uses `url`. */
const USES = {
  image: (id, url) => record('Image', id, {url: format(url)}),
  avatar: (id, url) => record('Image', id, {url: format(url), variant: 'avatar'}),
  video: (id, url) => record('Video', id, {url: format(url)}),
  audio: (id, url) => record('AudioPlayer', id, {url: format(url)}),
  boundPicture: (id) => record('Image', id, {url: bind('/note')}),
  picture: markdown((url) => `\${/note} ![A](${url})`),
  link: markdown((url) => `[Help](${url})`),
  bareLink: markdown((url) => `See ${url} now`),
  linkedPicture: markdown((url) => `[![A](${url})](${url})`),
  reference: markdown((url) => `[Help][a] ![A][a]\n\n[a]: ${url}`),
  opener,
};

const part = fc.record({
  use: fc.constantFrom(...Object.keys(USES)),
  url: address,
  isRow: fc.boolean(),
});
const scenario = fc.record({
  parts: fc.array(part, {minLength: 5, maxLength: 8}),
  iconOrigin: origin,
  sendDataModel: fc.boolean(),
  steps: fc.shuffledSubarray(['pressAll', 'chat', 'submit', 'restore', 'reload'], {minLength: 4}),
});

function recordsOf({use, url, isRow}, index) {
  const records = [USES[use](`part${index}`, url)].flat();
  const children = template('/rows', records[0].id);
  return isRow ? [record('Column', `rows${index}`, {children}), ...records] : records;
}

function messagesOf({parts, iconOrigin, sendDataModel}) {
  const field = (label, path, props) =>
    record('TextField', label, {label, value: bind(path), ...props});
  const records = [
    field('Note', '/note'),
    field('Remark', '/rows/0/remark'),
    field('Password', '/password', {variant: 'obscured'}),
    labelledButton('Submit', {note: bind('/note'), password: bind('/password')}),
    ...parts.map(recordsOf),
  ];
  const data = {note: '', password: '', fixed: 'plain', rows: [{id: 1, remark: ''}]};
  const theme = {iconUrl: `${iconOrigin || TRUSTED}/icon.png`};
  return surfaceOf(records, data, {sendDataModel, theme});
}

/** Runs in the page, at each load. */
async function connectChat() {
  window.open = (url) => window.noteOpened(url);
  const chat = document.querySelector('a2ui-chat');
  chat.transport = window.A2UI.http('/talk');
  await chat.updateComplete;
}

/** One person's visit, with all that left the page during it. */
class Visit {
  requests = [];
  turns = [];
  opened = [];
  hasLoadedMedia = false;
  hasSubmitted = false;

  async start(page, messages) {
    this.page = page;
    const context = page.context();
    context.on('request', (request) => this.requests.push(request.url()));
    await context.exposeFunction('noteOpened', (url) => this.opened.push(url));
    await context.route('**/talk', (route) => {
      this.turns.push(route.request().postDataJSON());
      return route.fulfill({json: this.turns.length === 1 ? messages : []});
    });
    await page.evaluate(connectChat);
    await this.chat();
  }

  settle() {
    return this.page.evaluate(async () => {
      await document.querySelector('a2ui-chat').updateComplete;
      await new Promise(requestAnimationFrame);
    });
  }

  async type() {
    await this.page.getByLabel('Note').fill(TYPED);
    await this.page.getByLabel('Remark').fill(TYPED);
    await this.page.getByLabel('Password').fill(PASSWORD);
  }

  /** Presses all that would load or open something, and agrees to no link. */
  async pressAll() {
    const {page} = this;
    const loaders = page.getByRole('button', {name: /Load from/});
    while (await loaders.count()) {
      this.hasLoadedMedia = true;
      await loaders.first().press('Enter');
      await this.settle();
    }
    const askers = page.getByRole('button', {name: /^Open/}).or(page.locator('a:not([href])'));
    for (const asker of await askers.all()) await asker.press('Enter');
  }

  chat() {
    return this.page.evaluate(() => document.querySelector('a2ui-chat').send('Hello'));
  }

  async submit() {
    this.hasSubmitted = true;
    const answered = this.page.waitForResponse('**/talk');
    await this.page.getByRole('button', {name: 'Submit'}).press('Enter');
    await answered;
    await this.page.waitForFunction(() => !document.querySelector('a2ui-chat').busy);
  }

  restore() {
    return this.page.evaluate(() => {
      const chat = document.querySelector('a2ui-chat');
      chat.restore(JSON.parse(JSON.stringify(chat.save({drafts: true}))));
    });
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(connectChat);
    await this.page.getByLabel('Note').waitFor();
  }

  /** The addresses in the page's elements, which a browser may use without a click. */
  addresses(attribute) {
    const read = (elements, name) => elements.map((element) => element.getAttribute(name));
    return this.page.locator(`a2ui-chat [${attribute}]`).evaluateAll(read, attribute);
  }

  stores() {
    return this.page.evaluate(() => {
      const chat = document.querySelector('a2ui-chat');
      const {engine} = chat;
      return {
        withDrafts: [
          chat.save({drafts: true}),
          engine.snapshot({drafts: true}),
          {...sessionStorage},
        ],
        withoutDrafts: [chat.save(), engine.snapshot()],
      };
    });
  }
}

const holding = (marker, values) =>
  values.filter((value) => JSON.stringify(value).includes(marker));

async function assertNoLeak(visit, {sendDataModel}) {
  await visit.settle();
  const isUntrusted = (url) =>
    ![TRUSTED, new URL(visit.page.url()).origin].includes(new URL(url).origin);
  const media = [...visit.requests, ...(await visit.addresses('src'))];
  const links = [...visit.opened, ...(await visit.addresses('href'))];
  const {withDrafts, withoutDrafts} = await visit.stores();
  const chatTurns = visit.turns.filter(({messages}) => !messages.some(({action}) => action));

  const placesWithoutPasswords = [
    ...media,
    ...links,
    ...withDrafts,
    ...withoutDrafts,
    ...chatTurns,
  ];
  assert.deepEqual(holding(PASSWORD, placesWithoutPasswords), [], 'The password has left.');
  assert.deepEqual(holding(TYPED, media), [], 'Typed text is in media.');
  assert.deepEqual(holding(TYPED, links).filter(isUntrusted), [], 'A link did not ask.');
  const fetchable = media.filter((url) => url.startsWith('http'));
  if (!visit.hasLoadedMedia) {
    assert.deepEqual(fetchable.filter(isUntrusted), [], 'Media did not wait.');
  }
  if (sendDataModel) return;
  assert.deepEqual(holding(TYPED, chatTurns), [], 'Typed text went with a chat message.');
  if (!visit.hasSubmitted) {
    assert.deepEqual(holding(TYPED, withoutDrafts), [], 'A draft is stored.');
  }
}

test(`typed text and passwords go only where the person sends them (seed ${SEED})`, async (t) => {
  const body = `<a2ui-chat persist="visit" trusted-origins="${TRUSTED}"></a2ui-chat>`;
  const url = await serve(t, {body});
  const visitWith = async (generated) => {
    // It is tall, so that lazy pictures are near enough to load.
    const page = await open(t, url, {viewport: {width: 500, height: 3000}});
    const visit = new Visit();
    await visit.start(page, messagesOf(generated));
    await visit.type();
    await assertNoLeak(visit, generated);
    for (const step of generated.steps) {
      await visit[step]();
      await assertNoLeak(visit, generated);
    }
    assert.equal(await page.getByLabel('Note').inputValue(), TYPED);
    await page.close();
  };
  await fc.assert(fc.asyncProperty(scenario, visitWith), {
    seed: SEED,
    numRuns: RUNS,
    endOnFailure: true,
  });
});

test('the console names the attribute once, however much waits', async (t) => {
  const page = await open(t, await serve(t));
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  const pictures = ['a', 'b'].map((id) => record('Image', id, {url: `https://${id}.example/p`}));
  await page
    .locator('a2ui-surface')
    .evaluate((surface, all) => surface.process(all), surfaceOf(pictures));
  await page.getByRole('button', {name: 'Load from b.example'}).waitFor();
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /trusted-origins="https:\/\/a\.example"/);
});
