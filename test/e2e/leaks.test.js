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

/** Runs `cycles` in the page to warm it up, then again at length, and checks that nothing stays behind. */
async function assertFlat(t, cycles, count) {
  const page = await open(
    t,
    await serve(t, {body: '<a2ui-provider><a2ui-surface></a2ui-surface></a2ui-provider>'}),
  );
  const session = await page.context().newCDPSession(page);
  const measureAfter = async (times) => {
    await page.evaluate(cycles, {times, lines, removal: deleteSurface()});
    await page.evaluate(
      () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 100)),
    );
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return {
      ...(await session.send('Memory.getDOMCounters')),
      ...(await session.send('Runtime.getHeapUsage')),
    };
  };
  const before = await measureAfter(count / 2);
  const after = await measureAfter(count);
  assert.deepEqual(
    [after.nodes, after.jsEventListeners, page.problems],
    [before.nodes, before.jsEventListeners, []],
  );
  assert.ok(
    after.usedSize - before.usedSize < SLACK_BYTES,
    `The heap grew by ${after.usedSize - before.usedSize} bytes.`,
  );
  t.diagnostic(`heap growth: ${after.usedSize - before.usedSize} bytes`);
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
        const element = (cycle % 2 ? provider : document.body).appendChild(
          document.createElement('a2ui-surface'),
        );
        if (cycle % 2 === 0) element.messages = lines;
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
        const [path, value] =
          update % 2 ? ['/note', `a${update}`] : ['/rows', [{name: `n${update}`}, {name: 'b'}]];
        provider.process({updateDataModel: {surfaceId: 'main', path, value}});
        if (update % 100 === 0) await provider.updateComplete;
      }
    },
    1_000_000,
  ));
