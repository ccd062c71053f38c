import {execFileSync} from 'node:child_process';
import * as inputs from './inputs/interfaces.js';
import {staticComponents} from './inputs/scenarios.js';
import {fromRoot} from './lib/contenders.js';
import {time} from './lib/meters.js';
import {runPairs} from './lib/pairs.js';

const line = (title, make, [small, large], more) => ({
  title,
  first: (context) => make(context, small),
  second: (context) => make(context, large),
  meter: time,
  figure: 'ms',
  unit: 'ms',
  needsFull: true,
  ...more,
});

const RECORDS = [20, 2000];
const wayIn = (title, action, options) =>
  line(
    `${title}: 20 and 2,000 records`,
    (context, count) => inputs.through(context, count, action, options),
    RECORDS,
  );
const inNode = (title, prepare) =>
  line(`${title}: 20 and 2,000 records`, staticComponents, RECORDS, {
    inNode: ({steps}) => prepare(steps[0].input),
  });

await runPairs(
  'Times each way into a2ui-surface, on a small and a large input.\n\nnode bench/interfaces.js [options]',
  [
    wayIn('`process`', 'process'),
    wayIn('`consume`, in 1 kB chunks', 'consume', {chunkSize: 1024}),
    ...Object.entries({
      HTTP: 'http',
      WebSocket: 'webSocket',
      A2A: 'a2a',
      'AG-UI': 'agUi',
      'MCP, on a client in the page': 'mcp',
    }).map(([title, name]) => wayIn(title, 'ask', name)),
    line('`messages`: one more after 50 and after 5,000', inputs.history, [50, 5000]),
    ...['v0.9', 'v0.8', '1.0'].map((version) =>
      line(
        `Rows of text in ${version}: 21 and 2,100 records`,
        (context, count) => inputs.inVersion(context, count, version),
        [21, 2100],
      ),
    ),
    line('Registering a catalog of 5 and of 500 components', inputs.customCatalog, [5, 500]),
    line(
      'The same, and showing three of them',
      (context, size) => inputs.customCatalog(context, size, true),
      [5, 500],
    ),
    line('Chart of 100 and of 10,000 points', inputs.chart, [100, 10_000]),
    line('Sorted DataTable of 100 and of 50,000 rows', inputs.dataTable, [100, 50_000]),
    inNode('`validateMessages`', async (text) => {
      const {validateMessages} = await import('a2ui-surface/agent');
      return () => validateMessages(text);
    }),
    inNode(
      '`a2ui validate`, with the start of Node',
      (input) => () =>
        execFileSync(process.execPath, [fromRoot('dist/src/cli/main.js'), 'validate', '-'], {
          input,
        }),
    ),
  ],
);
