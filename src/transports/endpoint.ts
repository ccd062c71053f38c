import {causeOf, Fault, quote} from '../protocol/errors.js';
import {isObject, type JsonObject} from '../util/json.js';
import {decodeStream, readJson} from '../protocol/framing/stream-decoder.js';
import {readSource} from './read-source.js';
import type {Client} from './transport.js';

export interface HttpOptions {
  /** Sent with each request. A function is asked each time, so it can renew a token. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** Used in place of the global `fetch`. */
  fetch?: typeof fetch;
  /** Aborts what is under way, and ends the transport. */
  signal?: AbortSignal;
}

export const eitherSignal = (own: AbortSignal, hosts?: AbortSignal): AbortSignal =>
  hosts ? AbortSignal.any([own, hosts]) : own;

export const absoluteUrl = (url: string | URL): URL => new URL(url, globalThis.document?.baseURI);

/** `crypto.randomUUID` is missing on pages served over plain http. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');

/** Either may carry the host's secrets. */
export const hasCredentials = ({headers, fetch}: HttpOptions): boolean => Boolean(headers ?? fetch);

/** A GET, or a POST of `body`. The host's headers never follow a redirect to another origin. */
export async function request(
  url: URL,
  options: HttpOptions,
  signal: AbortSignal,
  own: Record<string, string>,
  body?: object,
): Promise<Response> {
  if (options.signal?.aborted) throw new Error('The transport has been ended by its signal.');
  const headers = new Headers(
    typeof options.headers === 'function' ? await options.headers() : options.headers,
  );
  for (const [name, value] of Object.entries({
    ...own,
    ...(body && {'content-type': 'application/json'}),
  }))
    headers.set(name, value);
  // A script cannot see where a redirect leads. Only for the page's own origin can the browser be told to stay there.
  const guard: RequestInit = !hasCredentials(options)
    ? {}
    : url.origin === globalThis.location?.origin
      ? {mode: 'same-origin'}
      : {redirect: 'error'};
  const send = options.fetch ?? fetch;
  try {
    return await send(url.href, {
      ...guard,
      headers,
      signal: eitherSignal(signal, options.signal),
      ...(body && {method: 'POST', body: JSON.stringify(body)}),
    });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const causes = `the network, CORS${hasCredentials(options) ? ', or a redirect, which is not followed with your headers' : ''}`;
    throw new Error(
      `${quote(url.origin + url.pathname)} could not be reached (${causes}): ${causeOf(error)}`,
      {cause: error},
    );
  }
}

/** Hands over each JSON object of a response, be it one document or a stream of events. Rejects at the first broken one. */
export async function readObjects(
  response: Response,
  {limits, signal}: Client,
  onObject: (object: JsonObject) => void,
): Promise<void> {
  const decoder = decodeStream(
    limits,
    {
      onMessage(value) {
        if (value instanceof Fault) throw value;
        if (isObject(value)) onObject(value);
      },
    },
    readJson,
  );
  await readSource(response, (chunk) => decoder.push(chunk as string), signal);
  decoder.end();
}
