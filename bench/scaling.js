import * as scenarios from './inputs/scenarios.js';
import {heap, time} from './lib/meters.js';
import {runPairs} from './lib/pairs.js';

const MOST_GROWTH = 12;
const TIME = {meter: time, figure: 'ms', unit: 'ms'};
const HEAP = {meter: heap, figure: 'heapMb', unit: 'MB'};
/** Ten kilobytes in about three seconds, which is quicker than most models write. */
const MODEL_PACE = {chunkSize: 64, interval: 20};

const tenfold = (make, size) => ({
  first: (context) => make(context, size),
  second: (context) => make(context, size * 10),
  atMost: MOST_GROWTH,
});

const timeAndHeap = (title, make, size) => [
  {title: `${title}: time`, ...tenfold(make, size), ...TIME},
  {title: `${title}: JS heap`, ...tenfold(make, size), ...HEAP},
];

const firstContent = (action) => (context) =>
  scenarios.streamFirstContent(context, 10_000, action, MODEL_PACE);

/** Each line compares a `second` scenario with a `first`. */
const LINES = [
  ...timeAndHeap('2,000 and 20,000 records', scenarios.staticComponents, 2000),
  ...timeAndHeap('200 and 2,000 rows, every row built', scenarios.listEveryRow, 200),
  ...timeAndHeap('10,000 and 100,000 rows, windowed', scenarios.listFirstScreen, 10_000),
  ...timeAndHeap(
    '20 and 200 kB of markdown text',
    (context, length) => scenarios.growingMarkdown(context, length, 1),
    20_000,
  ),
  ...timeAndHeap('40 and 400 surfaces', scenarios.gallery, 40),
  {
    title: 'Stream of 0.5 and 5 MB in 16-byte chunks: time',
    ...tenfold((context, bytes) => scenarios.streamWhole(context, bytes, {chunkSize: 16}), 500_000),
    ...TIME,
    needsFull: true,
  },
  {
    title:
      'Stream of 10 kB at 64 bytes every 20 ms, consumed and awaited whole: time to first content',
    first: firstContent('startConsuming'),
    second: firstContent('processWhenComplete'),
    ...TIME,
    needsFull: true,
  },
];

await runPairs(
  'Shows how the time and memory of a2ui-surface grow with its input, and what streaming gains.\n\nnode bench/scaling.js [options]',
  LINES,
);
