/** Its chunks are UTF-8 bytes, pieces of text, or whole messages. */
export type Source = Response | ReadableStream<unknown> | AsyncIterable<unknown>;

export const ACCEPT =
  'application/a2ui+json, application/jsonl, application/json, text/event-stream, */*;q=0.1';

/** Hands over each chunk, with bytes as text. It rejects if the source fails, and as soon as `signal` aborts. */
export async function readSource(
  given: Source | PromiseLike<Source>,
  onChunk: (chunk: unknown) => void,
  signal?: AbortSignal,
): Promise<void> {
  const source = (await given) as
    Partial<Response & ReadableStream<unknown> & AsyncIterable<unknown>> | undefined;
  if (source?.ok === false) {
    source.body?.cancel().catch(() => {});
    throw new Error(`The server answered ${source.status} ${source.statusText}`.trim() + '.');
  }
  if (source?.body === null) return;
  const reader = (
    (source?.body ?? source) as Partial<ReadableStream<unknown>> | undefined
  )?.getReader?.();
  const iterator = reader
    ? {next: () => reader.read(), return: () => reader.cancel()}
    : source?.[Symbol.asyncIterator]?.();
  if (!iterator)
    throw new TypeError('The source must be a Response, a ReadableStream or an async iterable.');

  const decoder = new TextDecoder('utf-8', {fatal: true});
  const decode = (bytes: AllowSharedBufferSource): string => {
    try {
      return decoder.decode(bytes, {stream: true});
    } catch {
      throw new Error('The text is not UTF-8.');
    }
  };
  const pump = async (): Promise<void> => {
    for (;;) {
      const {done, value} = await iterator.next();
      if (done || signal?.aborted) return;
      onChunk(ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? decode(value) : value);
    }
  };
  try {
    await untilAborted(pump, signal);
  } finally {
    // Not awaited: a generator that is waiting returns only after its next value.
    Promise.resolve(iterator.return?.()).catch(() => {});
  }
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function untilAborted<Result>(
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal!.reason);
    const result = work();
    signal?.addEventListener('abort', abort);
    void result.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
