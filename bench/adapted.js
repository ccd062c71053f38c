import {runCommand} from './lib/command.js';
import {bundle, fromRoot, loadPeer} from './lib/contenders.js';
import {time} from './lib/meters.js';
import {cell, factor, table} from './lib/report.js';
import {sampleInTurn} from './lib/sample.js';
import * as scenarios from './own-rows/scenarios.js';

const DEFAULT_RUNS = 15;
const ROW_COUNT = 1000;
const FRAMEWORKS = {react: 'React', vue: 'Vue', angular: 'Angular'};
const PEER = 'peer';

const usage = `Times a list whose rows are an app's own component, beside @a2ui/react drawing the same one.

node bench/adapted.js [options]
  --seed N      chooses the words of the rows (default 1)
  --runs N      runs for every contender (default ${DEFAULT_RUNS})
  --only TEXT   only the lines whose title holds TEXT
  --json FILE   also writes every sample to FILE`;

const lines = [
  {title: 'First screen', scenario: scenarios.firstScreen},
  {title: 'Every row built', scenario: scenarios.everyRow},
  {title: '100 updates of one cell each', scenario: scenarios.cellUpdates},
];

async function start({seed, runs = DEFAULT_RUNS}) {
  const contenders = [{...(await loadPeer('react', {entry: 'own-rows.js'})), name: PEER}];
  for (const [name, title] of Object.entries(FRAMEWORKS)) {
    const script = await bundle(fromRoot(`bench/own-rows/${name}.js`));
    contenders.push({name, title: `Ours in ${title}`, script});
  }
  return {
    async measureLine(lab, line) {
      const scenario = lab.generate((context) => line.scenario(context, ROW_COUNT), seed);
      const shared = {scenario, meter: time, figure: 'ms'};
      const entries = contenders.map((contender) => ({name: contender.name, contender, ...shared}));
      return {title: line.title, results: await sampleInTurn(lab, entries, runs)};
    },
    render: (measured) =>
      table(
        [`${ROW_COUNT} rows, ms`, ...contenders.map(({title}) => title), 'Peer / ours in React'],
        measured.map(({title, results}) => [
          title,
          ...contenders.map(({name}) => cell(results[name])),
          factor(results[PEER].median / results.react.median),
        ]),
      ),
  };
}

await runCommand({usage, lines, start});
