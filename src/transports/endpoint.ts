// What the transports share for reaching a server.
import {causeOf, Fault, quote} from '../protocol/errors.js';
import {decodeStream, readJson} from '../protocol/framing/stream-decoder.js';
import {NotSentError} from '../protocol/outcome.js';
import {isObject, type JsonObject} from '../util/json.js';
import {contentTypeOf, readSource} from './read-source.js';
import type {Client} from './transport.js';

export interface HttpOptions {
  /** Sent with each request. A function is asked each time, so it can renew a token. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** Used in place of the global `fetch`. */
  fetch?: typeof fetch;
  /** Aborts what is under way, and ends the transport. */
  signal?: AbortSignal;
}

/** One request, as a transport makes it. The application's `HttpOptions` are added to it. */
export interface OutgoingRequest {
  url: URL;
  signal: AbortSignal;
  /** These win over the application's headers of the same name. */
  headers: Record<string, string>;
  /** Posted as JSON. Without it, the request is a GET. */
  body?: object;
}

/** A signal that aborts as soon as one of the two does. */
export function eitherSignal(first: AbortSignal, second?: AbortSignal): AbortSignal {
  return second ? AbortSignal.any([first, second]) : first;
}

export function absoluteUrl(url: string | URL): URL {
  return new URL(url, globalThis.document?.baseURI);
}

/** Both the application's headers and its own `fetch` may carry secrets. */
export function hasCredentials(options: HttpOptions): boolean {
  return Boolean(options.headers ?? options.fetch);
}

/**
 * Keeps secrets from following a redirect to another origin. A script cannot see where a redirect
 * leads, and the browser can confine it only to the page's own origin, so elsewhere it is refused.
 */
function redirectGuard(url: URL, options: HttpOptions): RequestInit {
  if (!hasCredentials(options)) return {};
  const isPageOrigin = url.origin === globalThis.location?.origin;
  return isPageOrigin ? {mode: 'same-origin'} : {redirect: 'error'};
}

async function headersFor(outgoing: OutgoingRequest, options: HttpOptions): Promise<Headers> {
  const given = typeof options.headers === 'function' ? await options.headers() : options.headers;
  const headers = new Headers(given);
  for (const [name, value] of Object.entries(outgoing.headers)) headers.set(name, value);
  if (outgoing.body) headers.set('content-type', 'application/json');
  return headers;
}

/** `fetch` does not say why it failed, so the message lists the likely causes. */
function unreachable(url: URL, options: HttpOptions, cause: TypeError): Error {
  const likely = hasCredentials(options)
    ? 'the network, CORS, or a redirect, which is not followed with your headers'
    : 'the network, CORS';
  const address = quote(url.origin + url.pathname);
  return new Error(`${address} could not be reached (${likely}): ${causeOf(cause)}`, {cause});
}

export const isOffline = (): boolean => globalThis.navigator?.onLine === false;

/** For a step that comes before anything is sent. */
export function asNotSent(cause: unknown): NotSentError {
  return new NotSentError(causeOf(cause), {cause});
}

export async function request(outgoing: OutgoingRequest, options: HttpOptions): Promise<Response> {
  if (options.signal?.aborted) {
    throw new NotSentError('The transport has been ended by its signal.');
  }
  const {url, signal, body} = outgoing;
  const headers = await headersFor(outgoing, options).catch((cause: unknown) => {
    throw asNotSent(cause);
  });
  const wasOffline = isOffline();
  const send = options.fetch ?? fetch;
  try {
    return await send(url.href, {
      ...redirectGuard(url, options),
      headers,
      signal: eitherSignal(signal, options.signal),
      ...(body && {method: 'POST', body: JSON.stringify(body)}),
    });
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Online, a request that never left looks the same as one whose answer was lost.
    const failure = unreachable(url, options, error);
    throw wasOffline ? asNotSent(failure) : failure;
  }
}

/**
 * Hands over each JSON object of a response, be it one document or a stream of events. It rejects
 * at the first broken one.
 */
export async function readObjects(
  response: Response,
  {limits, signal}: Client,
  onObject: (object: JsonObject) => void,
): Promise<void> {
  const onMessage = (value: unknown): void => {
    if (value instanceof Fault) throw value;
    if (isObject(value)) onObject(value);
  };
  const contentType = contentTypeOf(response);
  const decoder = decodeStream(limits, {onMessage}, {readOther: readJson, contentType});
  // The chunks of a response are bytes, which arrive here as text.
  await readSource(response, (chunk) => decoder.push(chunk as string), signal);
  decoder.end();
}
