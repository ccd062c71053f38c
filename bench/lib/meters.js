// A meter runs the scenario in a prepared page and returns named figures.
import {median, sum} from './statistics.js';

export const drive = (page, method, argument) =>
  page.evaluate((name, value) => globalThis.driver[name](value), method, argument);

export async function time({page}) {
  const steps = await drive(page, 'run');
  return {ms: sum(steps), stepMs: median(steps)};
}

async function liveHeap(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize;
}

/** The JS heap that the steps leave in use, beyond the loaded script and the scenario's text. */
export async function heap({page, devtools}) {
  const before = await liveHeap(devtools);
  await drive(page, 'run');
  await drive(page, 'rest');
  return {heapMb: ((await liveHeap(devtools)) - before) / 1e6};
}

/** Read from a trace, because the Long Tasks API is silent under 50 ms. */
export async function longestTask({page}) {
  await page.tracing.start({
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  let trace;
  try {
    // Verifying would lengthen the last task. Other lines verify the same scenarios.
    await drive(page, 'run', {verifies: false});
    await drive(page, 'rest');
  } finally {
    trace = await page.tracing.stop();
  }
  const events = JSON.parse(new TextDecoder().decode(trace)).traceEvents;
  const start = events.find((event) => event.name === 'bench-start');
  const tasks = events.filter(
    ({name, pid, tid, ts, dur}) =>
      name === 'RunTask' && pid === start.pid && tid === start.tid && dur && ts > start.ts,
  );
  if (!tasks.length) throw new Error('The trace holds no tasks.');
  return {taskMs: tasks.reduce((longest, task) => Math.max(longest, task.dur), 0) / 1000};
}

export async function elementsWhileScrolling({page}) {
  await drive(page, 'run');
  return {elements: await drive(page, 'scrollToEnd')};
}
