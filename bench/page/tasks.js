// Ways to wait that go through no timer, because timers are clamped.

const handover = new MessageChannel();
let job;
handover.port1.addEventListener('message', () => job.start());
handover.port1.addEventListener('message', () => job.drained());
handover.port1.start();

/**
 * Runs `action` in a task of its own, as a message from the network would be, and awaits it and
 * every microtask that follows from it. The browser empties the microtask queue between two
 * listeners, so the second sees that moment, with no paint before it.
 */
export async function inOwnTask(action) {
  // Being async, this turns an exception into a rejection that the caller sees.
  const run = async () => action();
  let result;
  await new Promise((drained) => {
    const start = () => {
      result = run();
    };
    job = {start, drained};
    handover.port2.postMessage(0);
  });
  await result;
}

const turns = new MessageChannel();
let turnIsQueued = false;

/** Resolves after the tasks now queued, or sooner at the start of a frame: never after a paint. */
export function nextTurn() {
  return new Promise((resolve) => {
    const frame = requestAnimationFrame(resolve);
    turns.port1.onmessage = () => {
      turnIsQueued = false;
      cancelAnimationFrame(frame);
      resolve();
    };
    if (!turnIsQueued) turns.port2.postMessage(0);
    turnIsQueued = true;
  });
}

export const nextFrame = () => new Promise(requestAnimationFrame);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Lets painting and leftover work finish. */
export async function rest() {
  await nextFrame();
  await nextFrame();
  await sleep(50);
  await new Promise((resolve) => requestIdleCallback(resolve, {timeout: 2000}));
}
