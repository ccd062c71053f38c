import assert from 'node:assert/strict';
import {afterEach, beforeEach, mock, test} from 'node:test';
import {runInSlices, runLater} from '../../src/util/scheduler.ts';

let now = 0;
let port;
let isTaskWaiting = false;

// The test runs each task itself, on a clock of its own.
globalThis.MessageChannel = class {
  port1 = {};
  port2 = {
    postMessage: () => {
      port = this.port1;
      isTaskWaiting = true;
    },
  };
};

/** Runs tasks until none is left, and gives how long each took. `afterEach` is the rendering. */
function runTasks(afterEach = () => {}) {
  const lengths = [];
  while (isTaskWaiting) {
    const start = now;
    isTaskWaiting = false;
    port.onmessage();
    afterEach(now - start);
    lengths.push(now - start);
  }
  return lengths;
}

/** A job of so many steps, of which each takes a millisecond. */
function job(steps, onStep = () => {}) {
  let left = steps;
  return (slice) => {
    do {
      now++;
      left--;
      onStep();
    } while (left > 0 && !slice.isOver);
    return left === 0;
  };
}

beforeEach(() => mock.method(performance, 'now', () => now));
afterEach(() => {
  runTasks();
  mock.restoreAll();
});

test('work that fits is done at once', () => {
  assert.equal(runInSlices(job(20)), undefined);
});

test('all jobs of a task share one budget', async () => {
  const start = now;
  const results = Array.from({length: 50}, () => runInSlices(job(10)));
  assert.equal(now - start, 100);
  assert.ok(Math.max(...runTasks()) <= 25);
  await Promise.all(results);
  assert.equal(now - start, 500);
});

test('the next task has a new budget', () => {
  runInSlices(job(90));
  runTasks();
  assert.equal(runInSlices(job(90)), undefined);
});

test('a long job holds up no other', () => {
  const steps = [];
  void runLater(job(1000, () => steps.push('long')));
  void runLater(job(1, () => steps.push('short')));
  runTasks();
  assert.ok(steps.indexOf('short') < 50);
});

test('slices shrink when the rendering after them is slow', () => {
  void runLater(job(200));
  const turns = runTasks((scriptMs) => {
    now += scriptMs * 19;
  });
  assert.ok(Math.max(...turns.slice(1)) <= 40, `The turns took ${turns}.`);
});

test('a job that throws rejects, and the others go on', async () => {
  const failing = runLater(() => assert.fail('broken'));
  const sound = runLater(job(3));
  runTasks();
  await assert.rejects(failing, /broken/);
  assert.equal(await sound, undefined);
});
