import {NotSentError} from '../protocol/outcome.js';

/** Its chunks are UTF-8 bytes, pieces of text, or whole messages. */
export type Source = Response | ReadableStream<unknown> | AsyncIterable<unknown>;

/** A source is known by its members, since it may come from another window or from a library. */
type UncheckedSource = Partial<Response & ReadableStream<unknown> & AsyncIterable<unknown>>;

interface ChunkIterator {
  next(): Promise<{done?: boolean; value?: unknown}>;
  return?(): unknown;
}

/** The `accept` header of a request whose answer may be in any framing. */
export const ACCEPT =
  'application/a2ui+json, application/jsonl, application/json, text/event-stream, */*;q=0.1';

const FIRST_SERVER_ERROR = 500;
const SERVICE_UNAVAILABLE = 503;

/** Any other server error may have come after the request was acted on, as a gateway's does. */
export function isRefusal(status = FIRST_SERVER_ERROR): boolean {
  return status < FIRST_SERVER_ERROR || status === SERVICE_UNAVAILABLE;
}

export function contentTypeOf(source: Source): string | undefined {
  return (source as UncheckedSource | undefined)?.headers?.get?.('content-type') ?? undefined;
}

function iterate(source: UncheckedSource | undefined): ChunkIterator {
  const stream = source?.body ?? source;
  const reader = stream?.getReader?.();
  if (reader) return {next: () => reader.read(), return: () => reader.cancel()};
  const iterator = source?.[Symbol.asyncIterator]?.();
  if (iterator) return iterator;
  throw new TypeError('The source must be a Response, a ReadableStream or an async iterable.');
}

/** Gives a function that turns bytes into text, and leaves any other chunk as it is. */
function createChunkDecoder(): (chunk: unknown) => unknown {
  const decoder = new TextDecoder('utf-8', {fatal: true});
  return (chunk) => {
    const isBytes = ArrayBuffer.isView(chunk) || chunk instanceof ArrayBuffer;
    if (!isBytes) return chunk;
    try {
      return decoder.decode(chunk, {stream: true});
    } catch {
      throw new Error('The text is not UTF-8.');
    }
  };
}

/**
 * Hands over each chunk, with bytes as text. It rejects if the source fails, and as soon as
 * `signal` aborts.
 */
export async function readSource(
  given: Source | PromiseLike<Source>,
  onChunk: (chunk: unknown) => void,
  signal?: AbortSignal,
): Promise<void> {
  const source = (await given) as UncheckedSource | undefined;
  if (source?.ok === false) {
    source.body?.cancel().catch(() => {});
    const status = `${source.status} ${source.statusText}`.trimEnd();
    const Failure = isRefusal(source.status) ? NotSentError : Error;
    throw new Failure(`The server answered ${status}.`);
  }
  const isEmptyResponse = source?.body === null;
  if (isEmptyResponse) return;

  const chunks = iterate(source);
  const decode = createChunkDecoder();
  const readAll = async (): Promise<void> => {
    for (;;) {
      const {done, value} = await chunks.next();
      if (done || signal?.aborted) return;
      onChunk(decode(value));
    }
  };
  try {
    await untilAborted(readAll, signal);
  } finally {
    // This is not awaited, because a generator that is waiting returns only after its next value.
    Promise.resolve(chunks.return?.()).catch(() => {});
  }
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function untilAborted<Result>(
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const onAbort = (): void => reject(signal?.reason);
    const result = work();
    signal?.addEventListener('abort', onAbort);
    void result.then(resolve, reject).finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
