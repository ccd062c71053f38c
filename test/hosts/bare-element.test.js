// The bare element in each framework, with components that are custom elements.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {before, describe, it} from 'node:test';
import {pathToFileURL} from 'node:url';
import {actionContextsOf, assertClean, outlastMove, useBrowser} from '../support/e2e.js';
import {installApp, overlay, serveApp} from '../support/host-apps.js';
import {gate} from '../support/live.js';
import {pack, ROOT, run, scratchFolder} from '../support/package.js';

const scratch = scratchFolder();
const open = useBrowser();
const tarball = await pack(scratch);

const wrongEvent = (right) => ({
  right,
  wrong: `${right}.name`,
  complaint: /'string' is not assignable to parameter of type 'A2uiAction'/,
});
const wrongMessages = (right, wrong) => ({
  right,
  wrong,
  complaint: /'number' is not assignable to type 'Input/,
});

/** Each mistake is a change to the app's template, and what its compiler must then say. */
const APPS = {
  angular: {
    primary: 'rgb(184, 18, 90)',
    template: 'src/review.ts',
    mistakes: [wrongEvent('$event.detail')],
  },
  vue: {
    primary: 'rgb(11, 122, 91)',
    template: 'src/ReviewForm.vue',
    mistakes: [wrongEvent('$event.detail'), wrongMessages(':messages="messages"', ':messages="7"')],
  },
  react: {
    primary: 'rgb(8, 111, 143)',
    template: 'src/review.tsx',
    mistakes: [wrongEvent('event.detail'), wrongMessages('messages={messages}', 'messages={7}')],
  },
};

const comment = (page) => page.getByLabel('Comment');
const sendButton = (page) => page.getByRole('button', {name: 'Send review'});
const toggle = (page) => page.getByLabel('Show the form').click();

/** Presses Send, and waits for the answer that the app adds to its messages. */
async function send(page, stars, text) {
  await sendButton(page).click();
  await page.getByText(`Thank you for ${stars} stars: ${text}`).waitFor();
}

/** Runs in the page. */
function appendInShadowForm(surface) {
  const form = document.createElement('form');
  form.onsubmit = () => console.error('The form was submitted.');
  const holder = document.createElement('div');
  holder.attachShadow({mode: 'open'}).append(form);
  document.querySelector('main').append(holder);
  form.append(surface);
}

for (const [name, {primary, template, mistakes}] of Object.entries(APPS)) {
  describe(`the bare element in ${name}`, () => {
    const folder = join(scratch, name);
    const appTest = (title, drive, {intercept, fakeClock} = {}) =>
      it(title, async (t) => {
        const page = await open(t, await serveApp(t, folder, intercept), {fakeClock});
        await drive(page);
        await assertClean(page);
      });

    before(async () => {
      await installApp(scratch, name, tarball);
      overlay('bare/review', join(scratch, 'review'));
      overlay(`bare/${name}`, folder, {replacesSource: true});
      await run(folder, 'npm', 'run', 'build');
    });

    appTest('renders, takes input, acts and updates', async (page) => {
      await comment(page).pressSequentially('Boils fast');
      if (name === 'react') await page.getByRole('slider').press('End');
      else await page.getByRole('button', {name: '5 of 5'}).click();
      await send(page, 5, 'Boils fast');
      assert.deepEqual(await actionContextsOf(page), [{stars: 5, comment: 'Boils fast'}]);
      assert.equal(await comment(page).inputValue(), 'Boils fast');
    });

    appTest('is themed by its tokens', async (page) => {
      assert.equal(
        await sendButton(page).evaluate((button) => getComputedStyle(button).backgroundColor),
        primary,
      );
    });

    appTest(
      name === 'vue'
        ? 'keeps what was typed while KeepAlive holds it'
        : 'unmounts, and starts afresh',
      async (page) => {
        await comment(page).fill('Draft');
        await toggle(page);
        await page.locator('a2ui-surface').waitFor({state: 'detached'});
        await outlastMove(page);
        await toggle(page);
        assert.equal(await comment(page).inputValue(), name === 'vue' ? 'Draft' : '');
        await comment(page).fill('Back');
        await send(page, 3, 'Back');
      },
      {fakeClock: true},
    );

    appTest(
      'goes on working when moved into another shadow root, inside a form',
      async (page) => {
        await comment(page).fill('Moved');
        const surface = await page.locator('a2ui-surface').elementHandle();
        await surface.evaluate((element) => element.remove());
        await outlastMove(page);
        await surface.evaluate(appendInShadowForm);
        await send(page, 3, 'Moved');
        if (name !== 'react') await page.getByRole('button', {name: '2 of 5'}).click();
        await comment(page).fill('By Enter');
        await comment(page).press('Enter');
        await page.getByText(`Thank you for ${name === 'react' ? 3 : 2} stars: By Enter`).waitFor();
        assert.equal(await page.locator('form').evaluate(({elements}) => elements.length), 0);
      },
      {fakeClock: true},
    );

    appTest('takes frozen state', async (page) => {
      await comment(page).waitFor();
      await page.locator('a2ui-surface').evaluate((surface) => {
        const messages = [
          ...surface.messages,
          {updateDataModel: {surfaceId: 'review', value: {stars: 1, comment: '', reply: 'Frozen'}}},
        ];
        surface.messages = JSON.parse(JSON.stringify(messages), (key, value) =>
          Object.freeze(value),
        );
      });
      await page.getByText('Frozen').waitFor();
      await comment(page).fill('Thawed');
      await sendButton(page).click();
      assert.deepEqual(await page.evaluate('actions[0].context'), {stars: 1, comment: 'Thawed'});
    });

    if (name !== 'react') {
      appTest("gives the agent's data to the framework's component", async (page) => {
        await page.getByRole('button', {name: '3 of 5', pressed: true}).waitFor();
        await page
          .locator('a2ui-surface')
          .evaluate((surface) =>
            surface.process({updateDataModel: {surfaceId: 'review', path: '/stars', value: 4}}),
          );
        await page.getByRole('button', {name: '4 of 5', pressed: true}).waitFor();
        await page.locator('a2ui-surface').evaluate((surface) => {
          surface.disabled = true;
        });
        await page.getByRole('button', {name: '4 of 5', disabled: true}).waitFor();
      });
    }

    if (name === 'angular') {
      const catalogReleased = gate();
      async function holdCatalog(request, response, next) {
        if (request.path.startsWith('/catalog-')) await catalogReleased;
        next();
      }
      appTest(
        'shows messages that were bound before the element was defined',
        async (page) => {
          await page.waitForFunction(
            () =>
              document.querySelector('a2ui-surface')?.messages &&
              !customElements.get('a2ui-surface'),
          );
          catalogReleased.open();
          await comment(page).fill('Late');
          await send(page, 3, 'Late');
        },
        {intercept: holdCatalog},
      );
    }

    if (name === 'react') {
      it('has no compiler, chart or transport in its bundle', () => {
        const assets = join(folder, 'dist/assets');
        const code = readdirSync(assets)
          .map((file) => readFileSync(join(assets, file), 'utf8'))
          .join('');
        assert.ok(code.includes('a2ui-text-field'));
        for (const mark of [
          'Error compiling schema',
          'a2ui-chart',
          'agent-card.json',
          'RUN_FINISHED',
        ]) {
          assert.ok(!code.includes(mark), mark);
        }
      });
    }

    if (name !== 'angular') {
      it('renders on a server', async () => {
        const viteArgs = ['build', '--ssr', 'src/server.js', '--outDir', 'server'];
        await run(folder, 'npx', '--no', '--', 'vite', ...viteArgs);
        assert.match(
          await run(folder, process.execPath, 'server/server.js'),
          /<a2ui-surface><\/a2ui-surface>/,
        );
      });
    }

    it('does not compile with a wrong type in its template', async () => {
      const path = join(folder, template);
      let source = readFileSync(path, 'utf8');
      for (const {right, wrong} of mistakes) source = source.replace(right, wrong);
      writeFileSync(path, source);
      const output = await run(folder, 'npm', 'run', 'build').catch(({message}) => message);
      for (const {complaint} of mistakes) assert.match(output, complaint);
    });
  });
}

it('demo/plain.html works from disk', async (t) => {
  const page = await open(t, pathToFileURL(join(ROOT, 'demo/plain.html')).href);
  await page.getByRole('textbox', {name: 'To'}).fill('Alex');
  await page.getByText('Dear Alex, greetings from the harbour!').waitFor();
  await page.getByRole('button', {name: 'Send'}).click();
  assert.deepEqual(JSON.parse(await page.locator('body > main > output').textContent()).context, {
    to: 'Alex',
    picture: 'harbour',
  });
  assert.deepEqual(page.problems, []);
});
