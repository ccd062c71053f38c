// The SDK tells an executor nothing of a disconnect, but it does pass on the request's own headers
// object. Node announces each HTTP request with its response, so the one leads to the other.
import {subscribe} from 'node:diagnostics_channel';
import type {IncomingMessage, ServerResponse} from 'node:http';
import type {RequestContext} from './wire.js';

interface RequestStart {
  request: IncomingMessage;
  response: ServerResponse;
}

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

/** Calls `listener` if the client goes before its response has ended. */
export function onDisconnect({context}: RequestContext, listener: () => void): void {
  const headers = context.state?.get('headers');
  const response = headers ? responsesByHeaders.get(headers) : undefined;
  if (!response) return;
  const onClose = (): void => {
    if (!response.writableEnded) listener();
  };
  if (response.destroyed) onClose();
  else response.once('close', onClose);
}
