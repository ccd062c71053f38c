import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {SourceMap} from 'node:module';
import {basename, join} from 'node:path';
import {fromRoot} from './contenders.js';
import {drive} from './meters.js';
import {number, table} from './report.js';
import {sum} from './statistics.js';

const TOP = 20;

async function durations(devtools) {
  const {metrics} = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({name, value}) => [name, value * 1000]));
}

async function record({page, devtools}) {
  await devtools.send('Performance.enable');
  await devtools.send('Profiler.enable');
  await devtools.send('Profiler.setSamplingInterval', {interval: 100});
  await devtools.send('Profiler.start');
  const before = await durations(devtools);
  const steps = await drive(page, 'run', {verifies: false});
  const after = await durations(devtools);
  const {profile} = await devtools.send('Profiler.stop');
  const spent = (metric) => after[metric] - before[metric];
  return {
    profile,
    clock: sum(steps),
    tasks: spent('TaskDuration'),
    style: spent('RecalcStyleDuration'),
    layout: spent('LayoutDuration'),
  };
}

/** Names a function of the script at `path`, through the source map beside it if there is one. */
function namer(path) {
  const map = existsSync(`${path}.map`)
    ? new SourceMap(JSON.parse(readFileSync(`${path}.map`, 'utf8')))
    : undefined;
  return ({functionName, lineNumber, columnNumber}) => {
    const entry = map?.findEntry(lineNumber, columnNumber);
    const place = entry?.originalSource
      ? `${basename(entry.originalSource)}:${entry.originalLine + 1}`
      : `${lineNumber + 1}:${columnNumber + 1}`;
    return `${functionName || '(anonymous)'} at ${place}`;
  };
}

/** Whose time a frame is. A built-in has no URL, and belongs to the owner of its caller. */
function ownerOf({url}, callerOwner) {
  if (!url) return callerOwner;
  return url.endsWith('/contender.js') ? 'script' : 'driver';
}

/** Self time by function. The driver's functions, and the built-ins that it calls, count as one. */
function selfTimes({nodes, samples, timeDeltas}, nameOf) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const labels = new Map();
  const nameFor = (callFrame, owner) => {
    if (owner === 'driver') return '(driver, with the layout that it forces)';
    return callFrame.url ? nameOf(callFrame) : callFrame.functionName;
  };
  const label = ({id, callFrame, children = []}, callerOwner) => {
    const owner = ownerOf(callFrame, callerOwner);
    labels.set(id, {name: nameFor(callFrame, owner), owner});
    for (const child of children) label(byId.get(child), owner);
  };
  label(nodes[0]);
  const totals = new Map();
  samples.forEach((id, index) => {
    const {name, owner} = labels.get(id);
    // A sample lasts until the next one, and the deltas are in microseconds.
    const sampleMs = (timeDeltas[index + 1] ?? 0) / 1000;
    const earlierMs = totals.get(name)?.ms ?? 0;
    totals.set(name, {name, owner, ms: earlierMs + sampleMs});
  });
  return [...totals.values()].filter(({name}) => name !== '(idle)').sort((a, b) => b.ms - a.ms);
}

/** Runs `scenario` under the profiler, saves the profile, and returns a summary in Markdown. */
export async function profileScenario(lab, contender, scenario, title) {
  const {profile, clock, tasks, style, layout} = await lab.measure(contender, scenario, record);
  const folder = fromRoot('bench/.cache');
  const file = join(
    folder,
    `${title.toLowerCase().replaceAll(',', '').replace(/\W+/g, '-')}.cpuprofile`,
  );
  mkdirSync(folder, {recursive: true});
  writeFileSync(file, JSON.stringify(profile));
  const functions = selfTimes(profile, namer(contender.path));
  const script = sum(functions.filter(({owner}) => owner === 'script').map(({ms}) => ms));
  return [
    `### ${title}`,
    `${number(clock)} ms on the clock under the profiler. Of ${number(tasks)} ms of tasks, paints between steps included: ` +
      `script ${number(script)} (with any layout that it forces), style ${number(style)}, layout ${number(layout)}. Saved as ${file}`,
    table(
      ['Self time, ms', 'Function'],
      functions.slice(0, TOP).map(({ms, name}) => [number(ms), name]),
    ),
  ].join('\n\n');
}
