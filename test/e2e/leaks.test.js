import assert from 'node:assert/strict';
import {test} from 'node:test';
import {serve, useBrowser} from '../support/e2e.js';
import {
  bind,
  deleteSurface,
  invoke,
  labelledButton,
  record,
  surfaceOf,
  template,
} from '../support/messages.js';

const open = useBrowser();
const SLACK_BYTES = 500_000;

const lines = surfaceOf(
  [
    record('List', 'list', {children: template('/rows', 'row')}),
    record('Text', 'row', {
      text: invoke('formatString', {value: '**${name}** [more](https://x.example/) ${/note}'}),
    }),
    record('TextField', 'field', {label: 'Note', value: bind('/note'), validationRegexp: '^a'}),
    record('Modal', 'modal', {trigger: 'Open', content: 'tabs'}),
    labelledButton('Open'),
    record('Tabs', 'tabs', {tabs: [{title: 'One', child: 'icon'}]}),
    record('Icon', 'icon', {name: 'star'}),
  ],
  {rows: [{name: 'a'}, {name: 'b'}], note: ''},
)
  .map((message) => JSON.stringify(message))
  .join('\n');

/**
 * Runs in the page. A removed element holds on for a moment, in case it is only being moved. This
 * removes one more and waits until its link closes, by when the earlier ones have let go too.
 */
async function outlastRemovedElements() {
  const last = document.createElement('a2ui-surface');
  const linked = Promise.withResolvers();
  last.transport = {send() {}, open: linked.resolve};
  document.body.append(last);
  const {signal} = await linked.promise;
  last.remove();
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  await new Promise(requestAnimationFrame);
}

/** Runs `cycles` in the page to warm it up, then at length, and checks that nothing is left. */
async function assertFlat(t, cycles, count) {
  const page = await open(
    t,
    await serve(t, {body: '<a2ui-provider><a2ui-surface></a2ui-surface></a2ui-provider>'}),
  );
  const session = await page.context().newCDPSession(page);
  const measureAfter = async (times) => {
    await page.evaluate(cycles, {times, lines, removal: deleteSurface()});
    await page.evaluate(outlastRemovedElements);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return {
      ...(await session.send('Memory.getDOMCounters')),
      ...(await session.send('Runtime.getHeapUsage')),
    };
  };
  // Optimised code is on the heap too, and takes about this long to stop growing.
  const before = await measureAfter(count * 1.5);
  const after = await measureAfter(count);
  assert.equal(after.nodes, before.nodes);
  assert.equal(after.jsEventListeners, before.jsEventListeners);
  assert.deepEqual(page.problems, []);
  const growth = after.usedSize - before.usedSize;
  assert.ok(growth < SLACK_BYTES, `The heap grew by ${growth} bytes.`);
  t.diagnostic(`heap growth: ${growth} bytes`);
}

test('creating, streaming and deleting a surface 1,000 times leaves nothing behind', (t) =>
  assertFlat(
    t,
    async ({times, lines, removal}) => {
      const provider = document.querySelector('a2ui-provider');
      for (let cycle = 0; cycle < times; cycle++) {
        await provider.consume(new Response(lines));
        await provider.updateComplete;
        provider.process(removal);
      }
      await provider.updateComplete;
    },
    1000,
  ));

test('adding and removing the element 1,000 times leaves nothing behind', (t) =>
  assertFlat(
    t,
    async ({times, lines}) => {
      const provider = document.querySelector('a2ui-provider');
      if (!provider.engine.surfaces.size) provider.process(lines);
      for (let cycle = 0; cycle < times; cycle++) {
        const element = document.createElement('a2ui-surface');
        const hasOwnEngine = cycle % 2 === 0;
        if (hasOwnEngine) {
          document.body.append(element);
          element.messages = lines;
        } else {
          provider.append(element);
        }
        await element.updateComplete;
        element.remove();
      }
    },
    1000,
  ));

test('a million data updates leave memory flat', (t) =>
  assertFlat(
    t,
    async ({times, lines}) => {
      const provider = document.querySelector('a2ui-provider');
      if (!provider.engine.surfaces.size) provider.process(lines);
      for (let update = 0; update < times; update++) {
        const change =
          update % 2
            ? {path: '/note', value: `a${update}`}
            : {path: '/rows', value: [{name: `n${update}`}, {name: 'b'}]};
        provider.process({updateDataModel: {surfaceId: 'main', ...change}});
        if (update % 100 === 0) await provider.updateComplete;
      }
    },
    1_000_000,
  ));
