import {runCommand} from './command.js';
import {fromRoot, loadOurs} from './contenders.js';
import {cell, factor, table, verdict} from './report.js';
import {sampleInTurn} from './sample.js';
import {summarize} from './statistics.js';

const DEFAULT_RUNS = 5;
const SIDES = ['first', 'second'];

const OPTIONS = `
  --seed N       chooses the shapes and words of the inputs (default 1)
  --runs N       runs for each figure (default ${DEFAULT_RUNS})
  --only TEXT    only the lines whose title holds TEXT; "a|b" gives two choices
  --script PATH  the small script (default dist/a2ui.js)
  --full PATH    the full script (default dist/a2ui-full.js)
  --json FILE    also writes every sample to FILE`;

/** Both sides of a line that runs in Node: `inNode(scenario)` gives the function to time. */
async function sampleInNode(line, scenarios, runs) {
  const results = {};
  for (const [index, name] of SIDES.entries()) {
    const work = await line.inNode(JSON.parse(scenarios[index]));
    results[name] = summarize(
      Array.from({length: runs}, () => {
        const start = performance.now();
        work();
        return performance.now() - start;
      }),
    );
  }
  return results;
}

function scriptFor(line, {script, full}) {
  if (line.needsFull) return full ?? fromRoot('dist/a2ui-full.js');
  return script ?? fromRoot('dist/a2ui.js');
}

async function measureLine(lab, line, settings) {
  const {seed, runs = DEFAULT_RUNS} = settings;
  const {title, unit, atMost, meter, figure} = line;
  const contender = loadOurs(scriptFor(line, settings));
  const scenarios = SIDES.map((name) => lab.generate(line[name], seed));
  const entries = SIDES.map((name, index) => ({
    name,
    contender,
    scenario: scenarios[index],
    meter,
    figure,
  }));
  const results = line.inNode
    ? await sampleInNode(line, scenarios, runs)
    : await sampleInTurn(lab, entries, runs);
  const {first, second} = results;
  const ratio = first.samples && second.samples ? second.median / first.median : undefined;
  return {title, unit, atMost, results, ratio, reached: atMost && ratio <= atMost};
}

function render(lines) {
  const hasGoals = lines.some(({atMost}) => atMost);
  const head = ['Workload', 'First', 'Second', 'Second / first'];
  if (hasGoals) head.push('Goal', 'Reached');
  const rows = lines.map(({title, unit, atMost, results, ratio, reached}) => {
    const row = [`${title}, ${unit}`, cell(results.first), cell(results.second), factor(ratio)];
    if (hasGoals) row.push(atMost ? `at most ${factor(atMost)}` : '', verdict(reached));
    return row;
  });
  return table(head, rows);
}

/** Runs a command whose lines each compare a `second` scenario with a `first`, on ours alone. */
export const runPairs = (usage, lines) =>
  runCommand({
    usage: usage + OPTIONS,
    lines,
    options: {full: {type: 'string'}},
    start: (settings) => ({measureLine: (lab, line) => measureLine(lab, line, settings), render}),
  });
