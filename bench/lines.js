import {gzipSync} from 'node:zlib';
import * as scenarios from './inputs/scenarios.js';
import {elementsWhileScrolling, heap, longestTask, time} from './lib/meters.js';

/** What a figure of ours leaves out, by the label that it carries. */
export const NOTES = {
  deferred:
    'The first screen is shown at once, and the other rows are built afterwards in short tasks.',
  skipped:
    'Every row is in the DOM, but those off screen are inside boxes with `content-visibility: auto` and are not laid out.',
  windowed: 'Only a window of rows is in the DOM.',
};

const TOTAL_TIME = {meter: time, figure: 'ms', unit: 'ms'};
const LONGEST_TASK = {meter: longestTask, figure: 'taskMs', unit: 'ms', atMost: 50};

const line = (title, [make, ...sizes], details) => ({
  title,
  scenario: (context) => make(context, ...sizes),
  ...TOTAL_TIME,
  ...details,
});

/** A line's goal is to beat the fastest peer by the factor `reach`, or to be `atMost` a figure. */
export const LINES = [
  line('Load the script and show a small form', [scenarios.loadAndShowForm], {reach: 3}),
  line('A gallery of 40 ordinary surfaces', [scenarios.gallery, 40], {reach: 3}),
  line('2,000 static components', [scenarios.staticComponents, 2000], {reach: 3}),
  line('A form of 200 fields', [scenarios.form, 200], {reach: 3}),
  line('List of 1,000 rows: first screen', [scenarios.listFirstScreen, 1000], {
    reach: 20,
    note: 'deferred',
  }),
  line('List of 1,000 rows: every row built', [scenarios.listEveryRow, 1000], {
    reach: 4,
    note: 'skipped',
  }),
  line('List of 10,000 rows: first screen', [scenarios.listFirstScreen, 10_000], {
    reach: 100,
    note: 'windowed',
  }),
  line('500 messages that each add one component', [scenarios.oneComponentEach, 500], {reach: 3}),
  line('A stream that re-sends every record on each of 60 chunks', [scenarios.resentRecords, 60], {
    reach: 5,
  }),
  line('1,000 single-cell updates in the 1,000-row list', [scenarios.cellUpdates, 1000], {
    reach: 10,
    note: 'skipped',
  }),
  line('That array replaced with 10 rows changed', [scenarios.rowsChanged, 1000, 10], {
    reach: 4,
    note: 'skipped',
  }),
  line('That array replaced with one row put in front', [scenarios.rowPutInFront, 1000], {
    reach: 20,
    note: 'skipped',
  }),
  line('Markdown growing to 20 kB in 500 updates', [scenarios.growingMarkdown, 20_000, 500], {
    reach: 10,
  }),
  line('A keystroke in the 200-field form', [scenarios.keystrokes, 200, 30], {
    reach: 2,
    figure: 'stepMs',
  }),
  line('Deleting the 1,000-row surface', [scenarios.listDeleted, 1000], {
    reach: 2,
    note: 'skipped',
  }),
  line('JS heap for the 1,000-row list', [scenarios.listEveryRow, 1000], {
    reach: 4,
    meter: heap,
    figure: 'heapMb',
    unit: 'MB',
    runs: 2,
  }),
  {
    title: 'Script size, gzipped',
    unit: 'kB',
    atMost: 175,
    ofScript: (script) => gzipSync(script, {level: 9}).length / 1000,
  },
  line('Longest task while 1,000 rows are built', [scenarios.listEveryRow, 1000], {
    ...LONGEST_TASK,
    note: 'skipped',
  }),
  line('Longest task while 10,000 rows are shown', [scenarios.listFirstScreen, 10_000], {
    ...LONGEST_TASK,
    note: 'windowed',
    oursOnly: true,
  }),
  line('Most DOM while 100,000 rows scroll to their end', [scenarios.listFirstScreen, 100_000], {
    meter: elementsWhileScrolling,
    figure: 'elements',
    unit: 'elements',
    atMost: 5000,
    note: 'windowed',
    oursOnly: true,
    runs: 1,
  }),
];
