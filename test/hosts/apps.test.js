// The apps in demo/, whose catalogs have an input, a container and a link of the app's own.
import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {before, describe, it} from 'node:test';
import {actionContextsOf, assertClean, outlastMove, useBrowser} from '../support/e2e.js';
import {installApp, overlay, serveApp} from '../support/host-apps.js';
import {pack, run, scratchFolder} from '../support/package.js';

const scratch = scratchFolder();
const open = useBrowser();
const tarball = await pack(scratch);

const WRONG_EVENT = /'string' is not assignable to parameter of type 'A2uiAction'/;
const WRONG_MESSAGES = /'(number|7)' is not assignable to type 'Input/;
const WRONG_NAME = /Ratting is not a component of this catalog/;

/** Each mistake is a file, a change to it, and what the app's compiler must then say. */
const APPS = {
  angular: {
    primary: 'rgb(184, 18, 90)',
    mistakes: [
      ['review.ts', '$event.detail', '$event.detail.name', WRONG_EVENT],
      ['review.ts', '"messages()"', '"7"', WRONG_MESSAGES],
      ['catalog.ts', 'Rating:', 'Ratting:', WRONG_NAME],
    ],
  },
  vue: {
    primary: 'rgb(11, 122, 91)',
    mistakes: [
      ['ReviewForm.vue', '$event.detail', '$event.detail.name', WRONG_EVENT],
      ['ReviewForm.vue', '"messages"', '"7"', WRONG_MESSAGES],
      ['catalog.ts', 'Rating:', 'Ratting:', WRONG_NAME],
    ],
  },
  react: {
    primary: 'rgb(8, 111, 143)',
    mistakes: [
      ['review.tsx', 'event.detail', 'event.detail.name', WRONG_EVENT],
      ['review.tsx', '{messages}', '{7}', WRONG_MESSAGES],
      ['catalog.ts', 'fromReact(Panel)', 'fromReact(PageLink)', /must take[^\n]*\bto\b/],
    ],
  },
};

const comment = (page) => page.getByLabel('Comment');
const star = (page, count, options) =>
  page.getByRole('button', {name: `${count} of 5`, ...options});
const link = (page, name) => page.getByRole('link', {name});
const styleOf = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element)[property], name);

function edit(path, change) {
  const source = readFileSync(path, 'utf8');
  writeFileSync(path, change(source));
  return () => writeFileSync(path, source);
}

async function reviewByMouse(page) {
  await star(page, 4).click();
  await star(page, 4, {pressed: true}).waitFor();
  await comment(page).fill('Boils fast');
  await page.getByRole('button', {name: 'Send review'}).dblclick();
  await page.getByText('Thank you for 4 stars: Boils fast').waitFor();
  assert.deepEqual(await actionContextsOf(page), [{stars: 4, comment: 'Boils fast'}]);
}

/** Builds the app again, with what a server renders of it in its index.html. */
async function buildPrerendered(name, folder) {
  overlay(`hydration/${name}`, folder);
  if (name === 'angular') {
    const prerender = '"server": "src/server.ts", "outputMode": "static", "browser": "src/';
    edit(join(folder, 'angular.json'), (json) => json.replace('"browser": "src/', prerender));
  } else {
    const viteArgs = ['build', '--ssr', 'src/server.js', '--outDir', 'server'];
    await run(folder, 'npx', '--no', '--', 'vite', ...viteArgs);
    const markup = await run(folder, process.execPath, 'server/server.js');
    edit(join(folder, 'index.html'), (html) => html.replace('id="app">', `id="app">${markup}`));
  }
  await run(folder, 'npm', 'run', 'build');
}

for (const [name, {primary, mistakes}] of Object.entries(APPS)) {
  describe(`the ${name} app`, () => {
    const folder = join(scratch, name);
    const appTest = (title, drive, options) =>
      it(title, async (t) => {
        const page = await open(t, await serveApp(t, folder), options);
        await drive(page);
        await assertClean(page);
      });

    before(async () => {
      await installApp(scratch, name, tarball);
      await run(folder, 'npm', 'run', 'build');
    });

    appTest('is driven by mouse', reviewByMouse);

    appTest('is driven by keyboard, and its failing input gets the focus', async (page) => {
      await comment(page).pressSequentially('Loud\n');
      await page.getByText('Choose a rating.').waitFor();
      await star(page, 1).and(page.locator(':focus')).waitFor();
      for (const key of ['Tab', 'Space', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) {
        await page.keyboard.press(key);
      }
      await page.getByText('Thank you for 2 stars: Loud').waitFor();
      for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
      await page.getByText('One kettle.').waitFor();
    });

    appTest("has the page's CSS, the component's own and the tokens", async (page) => {
      assert.equal(await styleOf(page.locator('.panel'), 'borderTopColor'), primary);
      assert.equal(await styleOf(star(page, 1), 'fontSize'), '28px');
      const send = page.getByRole('button', {name: 'Send review'});
      assert.equal(await styleOf(send, 'backgroundColor'), primary);
    });

    appTest("follows the app's store", async (page) => {
      await page.getByText('Signed in as Guest').waitFor();
      await page.getByLabel('Account').fill('Ada');
      await page.getByText('Signed in as Ada').waitFor();
    });

    appTest(
      "goes through the app's router, and works again on its return",
      async (page) => {
        await comment(page).fill('Draft');
        await page.evaluate('window.isSamePage = true');
        await link(page, 'Your orders').click();
        await page.waitForURL('**/orders');
        await outlastMove(page);
        await link(page, 'Review it').click();
        // Vue's KeepAlive has held it.
        assert.equal(await comment(page).inputValue(), name === 'vue' ? 'Draft' : '');
        assert.ok(await page.evaluate('window.isSamePage'));
        await reviewByMouse(page);
      },
      {fakeClock: true},
    );

    it('does not compile with a wrong type in its template or its catalog', async () => {
      const undos = mistakes.map(([file, right, wrong]) =>
        edit(join(folder, 'src', file), (source) => source.replace(right, wrong)),
      );
      const output = await run(folder, 'npm', 'run', 'build').catch(({message}) => message);
      for (const undo of undos.reverse()) undo();
      for (const mistake of mistakes) assert.match(output, mistake.at(-1));
    });

    it('is rendered on a server, and hydrated', async (t) => {
      await buildPrerendered(name, folder);
      assert.match(readFileSync(join(folder, 'dist/index.html'), 'utf8'), /<a2ui-surface /);
      const page = await open(t, await serveApp(t, folder));
      await reviewByMouse(page);
      assert.equal(await page.locator('a2ui-surface').count(), 1);
      await assertClean(page);
    });
  });
}
