import * as scenarios from './inputs/scenarios.js';
import {runCommand} from './lib/command.js';
import {fromRoot, loadOurs} from './lib/contenders.js';
import {heap, time} from './lib/meters.js';
import {cell, factor, table, verdict} from './lib/report.js';
import {sampleInTurn} from './lib/sample.js';

const DEFAULT_RUNS = 3;
const MOST_GROWTH = 12;

const usage = `Shows how the time and memory of a2ui-surface grow with its input, and what streaming gains.

node bench/scaling.js [options]
  --seed N       chooses the shapes and words of the inputs (default 1)
  --runs N       runs for each figure (default ${DEFAULT_RUNS})
  --only TEXT    only the lines whose title holds TEXT; "a|b" gives two choices
  --script PATH  the small script (default dist/a2ui.js)
  --full PATH    the full script, for the streams (default dist/a2ui-full.js)
  --json FILE    also writes every sample to FILE`;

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

const firstContent = (action) => (context) => scenarios.streamFirstContent(context, 10_000, action, MODEL_PACE);

/** Each line compares a `second` scenario with a `first`. */
const LINES = [
  ...timeAndHeap('2,000 and 20,000 records', scenarios.staticComponents, 2000),
  ...timeAndHeap('200 and 2,000 rows, every row built', scenarios.listEveryRow, 200),
  ...timeAndHeap('10,000 and 100,000 rows, windowed', scenarios.listFirstScreen, 10_000),
  ...timeAndHeap('20 and 200 kB of markdown text', (context, length) => scenarios.growingMarkdown(context, length, 1), 20_000),
  ...timeAndHeap('40 and 400 surfaces', scenarios.gallery, 40),
  {
    title: 'Stream of 0.5 and 5 MB in 16-byte chunks: time',
    ...tenfold((context, bytes) => scenarios.streamWhole(context, bytes, {chunkSize: 16}), 500_000),
    ...TIME,
    needsFull: true,
  },
  {
    title: 'Stream of 10 kB at 64 bytes every 20 ms, consumed and awaited whole: time to first content',
    first: firstContent('startConsuming'),
    second: firstContent('processWhenComplete'),
    ...TIME,
    needsFull: true,
  },
];

async function measureLine(lab, line, {seed, runs = DEFAULT_RUNS, script, full}) {
  const {title, unit, atMost, meter, figure} = line;
  const contender = loadOurs(line.needsFull ? full ?? fromRoot('dist/a2ui-full.js') : script ?? fromRoot('dist/a2ui.js'));
  const entries = ['first', 'second'].map((name) => ({name, contender, scenario: lab.generate(line[name], seed), meter, figure}));
  const results = await sampleInTurn(lab, entries, runs);
  const ratio = results.first.samples && results.second.samples && results.second.median / results.first.median;
  return {title, unit, atMost, results, ratio, reached: atMost && ratio <= atMost};
}

const render = (lines) => table(
  ['Workload', 'First', 'Second', 'Second / first', 'Goal', 'Reached'],
  lines.map(({title, unit, atMost, results, ratio, reached}) =>
    [`${title}, ${unit}`, cell(results.first), cell(results.second), factor(ratio), atMost ? `at most ${factor(atMost)}` : '', verdict(reached)]),
);

await runCommand({
  usage,
  lines: LINES,
  options: {full: {type: 'string'}},
  start: (settings) => ({measureLine: (lab, line) => measureLine(lab, line, settings), render}),
});
