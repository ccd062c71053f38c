// The apps in demo/, each built by its own toolchain against the packed package.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {cpSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {before, describe, it} from 'node:test';
import {pathToFileURL} from 'node:url';
import express from 'express';
import {originOf, useBrowser} from '../support/e2e.js';
import {pack, ROOT, run, scratchFolder} from '../support/package.js';

const scratch = scratchFolder();
const open = useBrowser();
const tarball = await pack(scratch);

/** Each mistake is a change to the app's template, and what its compiler must then say. */
const APPS = {
  angular: {
    primary: 'rgb(184, 18, 90)',
    template: 'src/review.ts',
    mistakes: [
      [
        '$event.detail',
        '$event.detail.name',
        /'string' is not assignable to parameter of type 'A2uiAction'/,
      ],
    ],
  },
  vue: {
    primary: 'rgb(11, 122, 91)',
    template: 'src/ReviewForm.vue',
    mistakes: [
      [
        '$event.detail',
        '$event.detail.name',
        /'string' is not assignable to parameter of type 'A2uiAction'/,
      ],
      [':messages="messages"', ':messages="7"', /'number' is not assignable to type 'Input/],
    ],
  },
  react: {
    primary: 'rgb(8, 111, 143)',
    template: 'src/review.tsx',
    mistakes: [
      [
        'event.detail',
        'event.detail.name',
        /'string' is not assignable to parameter of type 'A2uiAction'/,
      ],
      ['messages={messages}', 'messages={7}', /'number' is not assignable to type 'Input/],
    ],
  },
};

const copyDemo = (name) =>
  cpSync(join(ROOT, 'demo', name), join(scratch, 'demo', name), {
    recursive: true,
    filter: (path) => !/[\\/](node_modules|dist|\.angular)$/.test(path),
  });
copyDemo('review');

const comment = (page) => page.getByLabel('Comment');
const sendButton = (page) => page.getByRole('button', {name: 'Send review'});
const toggle = (page) => page.getByLabel('Show the form').click();

/** Presses Send, and waits for the answer that the app adds to its messages. */
async function send(page, stars, text) {
  await sendButton(page).click();
  await page.getByText(`Thank you for ${stars} stars: ${text}`).waitFor();
}

for (const [name, {primary, template, mistakes}] of Object.entries(APPS)) {
  describe(`the ${name} app`, () => {
    const folder = join(scratch, 'demo', name);
    const appTest = (title, drive, intercept = (request, response, next) => next()) =>
      it(title, async (t) => {
        const server = express()
          .use(intercept, express.static(join(folder, 'dist')))
          .listen(0, '127.0.0.1');
        await once(server, 'listening');
        const page = await open(t, originOf(t, server));
        await drive(page);
        assert.deepEqual([...page.problems, ...(await page.evaluate('errors'))], []);
      });

    before(async () => {
      copyDemo(name);
      await run(
        folder,
        'npm',
        'install',
        '--include=dev',
        '--ignore-scripts',
        '--prefer-offline',
        tarball,
      );
      await run(folder, 'npm', 'run', 'build');
    });

    appTest('renders, takes input, acts and updates', async (page) => {
      await comment(page).pressSequentially('Boils fast');
      if (name === 'react') await page.getByRole('slider').press('End');
      else await page.getByRole('button', {name: '5 of 5'}).click();
      await send(page, 5, 'Boils fast');
      assert.deepEqual(await page.evaluate('actions.map(({context}) => context)'), [
        {stars: 5, comment: 'Boils fast'},
      ]);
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
        await page.waitForTimeout(200);
        await toggle(page);
        assert.equal(await comment(page).inputValue(), name === 'vue' ? 'Draft' : '');
        await comment(page).fill('Back');
        await send(page, 3, 'Back');
      },
    );

    appTest('goes on working when moved into another shadow root, inside a form', async (page) => {
      await comment(page).fill('Moved');
      await page.evaluate(async () => {
        const surface = document.querySelector('a2ui-surface');
        const form = document.createElement('form');
        form.onsubmit = () => console.error('The form was submitted.');
        document
          .querySelector('main')
          .appendChild(document.createElement('div'))
          .attachShadow({mode: 'open'})
          .append(form);
        surface.remove();
        await new Promise((resolve) => setTimeout(resolve, 200));
        form.append(surface);
      });
      await send(page, 3, 'Moved');
      if (name !== 'react') await page.getByRole('button', {name: '2 of 5'}).click();
      await comment(page).fill('By Enter');
      await comment(page).press('Enter');
      await page.getByText(`Thank you for ${name === 'react' ? 3 : 2} stars: By Enter`).waitFor();
      assert.equal(await page.locator('form').evaluate(({elements}) => elements.length), 0);
    });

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
        await page.locator('a2ui-surface').evaluate((surface) => (surface.disabled = true));
        await page.getByRole('button', {name: '4 of 5', disabled: true}).waitFor();
      });
    }

    if (name === 'angular') {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      appTest(
        'shows messages that were bound before the element was defined',
        async (page) => {
          await page.waitForFunction(
            () =>
              document.querySelector('a2ui-surface')?.messages &&
              !customElements.get('a2ui-surface'),
          );
          release();
          await comment(page).fill('Late');
          await send(page, 3, 'Late');
        },
        (request, response, next) =>
          request.path.startsWith('/catalog-') ? released.then(() => next()) : next(),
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
        ])
          assert.ok(!code.includes(mark), mark);
      });
    }

    if (name !== 'angular') {
      it('renders on a server', async () => {
        writeFileSync(
          join(folder, 'src/server.js'),
          readFileSync(join(import.meta.dirname, `fixtures/${name}-server.js`)),
        );
        await run(
          folder,
          'npx',
          '--no',
          '--',
          'vite',
          'build',
          '--ssr',
          'src/server.js',
          '--outDir',
          'server',
        );
        assert.match(
          await run(folder, process.execPath, 'server/server.js'),
          /<a2ui-surface><\/a2ui-surface>/,
        );
      });
    }

    it('does not compile with a wrong type in its template', async () => {
      const path = join(folder, template);
      writeFileSync(
        path,
        mistakes.reduce(
          (source, [right, wrong]) => source.replace(right, wrong),
          readFileSync(path, 'utf8'),
        ),
      );
      const output = await run(folder, 'npm', 'run', 'build').catch(({message}) => message);
      for (const [, , complaint] of mistakes) assert.match(output, complaint);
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
