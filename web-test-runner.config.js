import {esbuildPlugin} from '@web/dev-server-esbuild';
import {chromeLauncher} from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import {build} from 'esbuild';
import puppeteer from 'puppeteer-core';
import {CHROME_FLAGS, findChrome, onPath} from './scripts/find-browser.js';
import {WebKitLauncher} from './scripts/webkit-launcher.js';

const COMMONJS = /^(ajv|ajv-formats|regjsparser|axe-core)(\/|$)/;
const PREFIX = '/__commonjs__/';

/** Serves CommonJS packages as ES modules with a default export, as Node presents them. */
function commonJsPlugin() {
  const bundles = new Map();
  const bundle = (name) =>
    build({
      stdin: {
        contents: `export default require(${JSON.stringify(name)});`,
        resolveDir: import.meta.dirname,
      },
      bundle: true,
      format: 'esm',
      write: false,
    }).then(({outputFiles}) => outputFiles[0].text);
  return {
    name: 'commonjs',
    resolveImport: ({source}) => (COMMONJS.test(source) ? PREFIX + source : undefined),
    async serve({path}) {
      if (!path.startsWith(PREFIX)) return undefined;
      if (!bundles.has(path)) bundles.set(path, bundle(path.slice(PREFIX.length)));
      return {body: await bundles.get(path), type: 'js'};
    },
  };
}

const launchers = {
  chromium: () =>
    chromeLauncher({launchOptions: {executablePath: findChrome(), args: CHROME_FLAGS}}),
  // Its own language and zone are not the page's. It needs Chromium's translations.
  german: () =>
    chromeLauncher({
      launchOptions: {
        executablePath: findChrome(),
        args: [...CHROME_FLAGS, '--lang=de'],
        env: {...process.env, LANGUAGE: 'de', TZ: 'Europe/Berlin'},
      },
    }),
  firefox: () =>
    chromeLauncher({
      puppeteer,
      launchOptions: {browser: 'firefox', executablePath: onPath('firefox-esr', 'firefox')},
    }),
  webkit: () => new WebKitLauncher(),
};

export default {
  files: 'test/browser/**/*.test.js',
  hostname: '127.0.0.1',
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><body><script type="module" src="${framework}"></script>`,
  nodeResolve: {exportConditions: ['browser', 'production']},
  // Focus and real key presses need the one page that is in front.
  concurrency: 1,
  browsers: [launchers[process.env.TEST_BROWSER ?? 'chromium']()],
  plugins: [
    commonJsPlugin(),
    esbuildPlugin({ts: true, target: 'es2022', tsconfig: 'tsconfig.json'}),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
    emulateMediaPlugin(),
  ],
  testFramework: {config: {timeout: 20000}},
  testsStartTimeout: 60000,
  testsFinishTimeout: 300000,
};
