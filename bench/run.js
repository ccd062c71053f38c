import {runCommand} from './lib/command.js';
import {fromRoot, loadOurs, loadPeer, OURS, PEERS} from './lib/contenders.js';
import {time} from './lib/meters.js';
import {profileScenario} from './lib/profile.js';
import {cell, factor, number, table, verdict} from './lib/report.js';
import {sampleInTurn} from './lib/sample.js';
import {median, summarize} from './lib/statistics.js';
import {LINES, NOTES} from './lines.js';

const NAMES = [OURS, ...Object.keys(PEERS)];
const DEFAULT_RUNS = 5;
/** The time after which a peer gets no further run on a line. */
const PEER_BUDGET_MS = 5000;

const usage = `Times a2ui-surface against the official renderers, and prints a Markdown table.

node bench/run.js [options]
  --seed N          chooses the shapes and words of the inputs (default 1)
  --runs N          runs for every contender (default ${DEFAULT_RUNS}, and fewer for slow peers)
  --only TEXT       only the lines whose title holds TEXT; "a|b" gives two choices
  --contenders a,b  any of ${NAMES.join(', ')}
  --script PATH     our script (default dist/a2ui.js)
  --profile         also saves and summarizes a CPU profile of ours for each timed line
  --json FILE       also writes every sample to FILE`;

/** Spends the repeats where they decide a ratio: on ours, and on peers that may be the fastest. */
function worthRepeating(tally, tallies) {
  if (tally.name === OURS) return true;
  if (tally.spentMs >= PEER_BUDGET_MS) return false;
  const peers = tallies.filter(({name, failure}) => name !== OURS && !failure);
  const best = Math.min(...peers.map(({samples}) => median(samples)));
  const mayBeFastest = median(tally.samples) < best * 1.5;
  const isCheap = tally.spentMs < PEER_BUDGET_MS / 4;
  return mayBeFastest || isCheap;
}

/** Stops a peer's first run at three times the length of another peer's, setup included. */
function timeLimitS(tally, tallies) {
  const finished = tallies.filter(({name, samples}) => name !== OURS && samples.length);
  if (tally.name === OURS || tally.samples.length || !finished.length) return undefined;
  const quickestMs = Math.min(...finished.map(({spentMs}) => spentMs));
  const limitMs = Math.max(PEER_BUDGET_MS * 2, 3 * quickestMs);
  return Math.ceil(limitMs / 1000);
}

/** Whether a line's goal is met, or undefined if a figure that decides it was not measured. */
function reachesGoal({reach, atMost}, ours, ratio) {
  if (ours?.error) return false;
  if (reach) return ratio && ratio >= reach;
  return ours?.median && ours.median <= atMost;
}

function compare(line, results) {
  const {title, unit, reach, atMost, note} = line;
  const ours = results[OURS];
  const peers = Object.keys(PEERS).filter((name) => results[name]?.samples);
  const [fastestPeer] = peers.sort((a, b) => results[a].median - results[b].median);
  const ratio = ours?.median && fastestPeer ? results[fastestPeer].median / ours.median : undefined;
  const reached = reachesGoal(line, ours, ratio);
  return {title, unit, reach, atMost, note, results, fastestPeer, ratio, reached};
}

async function measureLine(lab, line, contenders, {seed, runs, profile}) {
  if (line.ofScript) {
    const sizes = contenders.map(({name, script}) => [name, summarize([line.ofScript(script)])]);
    return compare(line, Object.fromEntries(sizes));
  }
  const ours = contenders.find(({name}) => name === OURS);
  const scenario = lab.generate(line.scenario, seed);
  const entries = contenders
    .filter((contender) => contender === ours || !line.oursOnly)
    .map((contender) => ({
      name: contender.name,
      contender,
      scenario,
      meter: line.meter,
      figure: line.figure,
    }));
  const thrift = {wantsMore: runs ? undefined : worthRepeating, timeLimitS};
  const results = await sampleInTurn(lab, entries, runs ?? line.runs ?? DEFAULT_RUNS, thrift);
  const profiles = profile && line.meter === time && results[OURS]?.samples;
  return {
    ...compare(line, results),
    profile: profiles ? await profileScenario(lab, ours, scenario, line.title) : undefined,
  };
}

function render(lines, contenders) {
  const rows = lines.map(({title, unit, note, results, ratio, reach, atMost, reached}) => [
    `${title}, ${unit}`,
    ...contenders.map(
      ({name}) => cell(results[name]) + (name === OURS && note ? ` *${note}*` : ''),
    ),
    factor(ratio),
    reach ? factor(reach) : `at most ${number(atMost)}`,
    verdict(reached),
  ]);
  const notes = Object.entries(NOTES).filter(([label]) =>
    lines.some(({note, results}) => note === label && results[OURS]),
  );
  return [
    ...lines.map(({profile}) => profile),
    table(
      ['Workload', ...contenders.map(({title}) => title), 'Best peer / ours', 'Goal', 'Reached'],
      rows,
    ),
    notes.map(([label, meaning]) => `- *${label}*: ${meaning}`).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function start(settings) {
  const names = [...new Set(settings.contenders.split(','))];
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown !== undefined) {
    throw new Error(`There is no contender "${unknown}". Choose from ${NAMES.join(', ')}.`);
  }
  const contenders = await Promise.all(
    names.map((name) =>
      name === OURS ? loadOurs(settings.script ?? fromRoot('dist/a2ui.js')) : loadPeer(name),
    ),
  );
  return {
    measureLine: (lab, line) => measureLine(lab, line, contenders, settings),
    render: (lines) => render(lines, contenders),
  };
}

await runCommand({
  usage,
  lines: LINES,
  options: {contenders: {type: 'string', default: NAMES.join()}, profile: {type: 'boolean'}},
  start,
});
