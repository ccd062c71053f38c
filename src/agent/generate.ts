import type {Part} from './parts.js';
import {Generation} from './generation/generation.js';
import type {Generated, GenerateOptions} from './generation/options.js';

/** An answer as it is written: pieces of prose, and messages. It can be read once. */
export interface UiStream extends AsyncIterable<Part> {
  /** The finished answer. It rejects if the model fails or is stopped. */
  readonly result: Promise<Generated>;
}

/**
 * Asks a model, and gives its answer as it is written. Each message is valid, and a surface raises
 * no action until it is finished. After a failure or an abort, the last parts take back what is
 * unfinished, and then the loop throws. Leaving the loop stops the model.
 */
export function streamUi(options: GenerateOptions): UiStream {
  const stopper = new AbortController();
  const signal = AbortSignal.any([stopper.signal, ...(options.signal ? [options.signal] : [])]);
  let queue: ReadableStreamDefaultController<Part>;
  const parts = new ReadableStream<Part>({
    start(controller) {
      queue = controller;
    },
  });
  const result = new Generation(
    {...options, signal},
    {onPart: (part) => queue.enqueue(part)},
  ).run();
  const close = (): void => queue.close();
  result.then(close, close);
  return {
    result,
    async *[Symbol.asyncIterator]() {
      try {
        yield* parts.values({preventCancel: true});
        await result;
      } finally {
        stopper.abort();
      }
    },
  };
}

/** The same answer as `streamUi` gives, whole. Nothing of a try that failed is in it. */
export async function generateUi(options: GenerateOptions): Promise<Generated> {
  return new Generation(options).run();
}
