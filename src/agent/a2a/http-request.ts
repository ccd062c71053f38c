// The SDK tells an executor neither of a disconnect nor whether its client streams, but it does pass
// on the request's own headers object. Node announces each HTTP request with its response, so the
// one leads to the other.
import {subscribe} from 'node:diagnostics_channel';
import type {IncomingMessage, ServerResponse} from 'node:http';
import {getOwn} from '../../util/json.js';
import type {RequestContext} from './wire.js';

interface RequestStart {
  request: IncomingMessage;
  response: ServerResponse;
}

const STREAMING_METHODS = ['SendStreamingMessage', 'message/stream'];

const responsesByHeaders = new WeakMap<object, ServerResponse>();
let isWatching = false;

/** Only the requests that start after this call can be followed. */
export function watchRequests(): void {
  if (isWatching) return;
  isWatching = true;
  subscribe('http.server.request.start', (event) => {
    const {request, response} = event as RequestStart;
    responsesByHeaders.set(request.headers, response);
  });
}

function responseTo({context}: RequestContext): ServerResponse | undefined {
  const headers = context.state?.get('headers');
  return headers ? responsesByHeaders.get(headers) : undefined;
}

/** In doubt it is taken to, since the SDK gathers the pieces for a client that does not. */
export function wantsStream(request: RequestContext): boolean {
  const incoming = responseTo(request)?.req;
  const method = getOwn(getOwn(incoming, 'body'), 'method');
  if (typeof method === 'string') return STREAMING_METHODS.includes(method);
  if (incoming?.url?.includes(':stream')) return true;
  const headers = request.context.state?.get('headers');
  return !headers || String(getOwn(headers, 'accept')).includes('text/event-stream');
}

/** Calls `listener` if the client goes before its response has ended. */
export function onDisconnect(request: RequestContext, listener: () => void): void {
  const response = responseTo(request);
  if (!response) return;
  const onClose = (): void => {
    if (!response.writableEnded) listener();
  };
  if (response.destroyed) onClose();
  else response.once('close', onClose);
}
