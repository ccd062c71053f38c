import {cpus} from 'node:os';
import {setTimeout as sleep} from 'node:timers/promises';

const WINDOW_MS = 100;
const MOST_BUSY_MS = 20;
const MOST_WINDOWS = 15;

const busyMs = () => cpus().reduce((total, {times}) => total + times.user + times.sys, 0);

/**
 * Opening and closing a window keeps the browser's other processes busy for a while, which would
 * be timed as the contender's work.
 */
export async function machineIsQuiet() {
  for (let window = 0; window < MOST_WINDOWS; window++) {
    const before = busyMs();
    await sleep(WINDOW_MS);
    if (busyMs() - before <= MOST_BUSY_MS) return;
  }
}
