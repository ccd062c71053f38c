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

/** Spends the repeats where they decide a ratio: on ours, and on the peers that may be the fastest. */
function worthRepeating(tally, tallies) {
  if (tally.name === OURS) return true;
  const best = Math.min(
    ...tallies
      .filter(({name, failure}) => name !== OURS && !failure)
      .map(({samples}) => median(samples)),
  );
  return (
    tally.spentMs < PEER_BUDGET_MS &&
    (median(tally.samples) < best * 1.5 || tally.spentMs < PEER_BUDGET_MS / 4)
  );
}

/** Stops a peer's first run once it has taken three times as long as another peer's, setup included. */
function timeLimitS(tally, tallies) {
  const finished = tallies.filter(({name, samples}) => name !== OURS && samples.length);
  if (tally.name === OURS || tally.samples.length || !finished.length) return undefined;
  return Math.ceil(
    Math.max(PEER_BUDGET_MS * 2, 3 * Math.min(...finished.map(({spentMs}) => spentMs))) / 1000,
  );
}

function compare({title, unit, reach, atMost, note}, results) {
  const ours = results[OURS]?.median;
  const peers = Object.keys(PEERS).filter((name) => results[name]?.samples);
  const [fastestPeer] = peers.sort((a, b) => results[a].median - results[b].median);
  const ratio = ours && fastestPeer ? results[fastestPeer].median / ours : undefined;
  const measuredUp = reach ? ratio && ratio >= reach : ours && ours <= atMost;
  return {
    title,
    unit,
    reach,
    atMost,
    note,
    results,
    fastestPeer,
    ratio,
    reached: results[OURS]?.error ? false : measuredUp,
  };
}

async function measureLine(lab, line, contenders, {seed, runs, profile}) {
  if (line.ofScript)
    return compare(
      line,
      Object.fromEntries(
        contenders.map(({name, script}) => [name, summarize([line.ofScript(script)])]),
      ),
    );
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
  if (unknown !== undefined)
    throw new Error(`There is no contender "${unknown}". Choose from ${NAMES.join(', ')}.`);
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
