const SLICE_MILLISECONDS = 40;

const waiting: (() => void)[] = [];
let spent = 0;
let isSliceOpen = false;

function nextSlice(): void {
  isSliceOpen = false;
  spent = 0;
  while (waiting.length && spent < SLICE_MILLISECONDS) waiting.shift()!();
}

function run(work: () => void): void {
  if (!isSliceOpen) setTimeout(nextSlice);
  isSliceOpen = true;
  const start = performance.now();
  work();
  spent += performance.now() - start;
}

/**
 * Does `work` at once, unless players, charts and tables have used up their share of this task: then it waits for a later one.
 * A template can repeat a costly element thousands of times, and the page must go on responding.
 */
export function inTurn(work: () => void): Promise<void> | void {
  if (spent < SLICE_MILLISECONDS) return run(work);
  return new Promise((resolve, reject) =>
    waiting.push(() => {
      try {
        resolve(run(work));
      } catch (error) {
        reject(error);
      }
    }),
  );
}
