import {type HandlerOptions, HttpAgent} from './http-agent.js';

/**
 * The server of the HTTP transport, as a function from `Request` to `Response`. It holds a
 * conversation as the A2A executor does, and streams.
 */
export function createHandler(options: HandlerOptions): (request: Request) => Promise<Response> {
  const agent = new HttpAgent(options);
  return (request) => {
    const {method, headers, body, signal} = request;
    const stopper = new AbortController();
    if (signal.aborted) stopper.abort();
    signal.addEventListener('abort', () => stopper.abort());
    const raw = {method, contentType: headers.get('content-type'), body: body ?? []};
    return agent.answer(raw, request, stopper);
  };
}
