import {type HandlerOptions, HttpAgent} from './http-agent.js';
import type {RawRequest} from './read-request.js';

/** What is used of Node's `IncomingMessage`, so that our types do not need Node's. */
export interface NodeRequest {
  readonly method?: string;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly readableEnded: boolean;
  /** What a body parser has left. */
  readonly body?: unknown;
  iterator(options: {destroyOnReturn: boolean}): AsyncIterable<Uint8Array>;
  resume(): unknown;
}

/** What is used of Node's `ServerResponse`. */
export interface NodeResponse {
  readonly writableEnded: boolean;
  readonly destroyed: boolean;
  writeHead(status: number, headers: Record<string, string>): unknown;
  write(chunk: Uint8Array): unknown;
  end(): unknown;
  destroy(): unknown;
  once(event: 'close', listener: () => void): unknown;
}

function bodyOf(request: NodeRequest): RawRequest['body'] {
  // Destroying a request that is too large would also destroy the response that says so.
  if (!request.readableEnded) return request.iterator({destroyOnReturn: false});
  const {body = ''} = request;
  if (body instanceof Uint8Array) return [body];
  return [Buffer.from(typeof body === 'string' ? body : JSON.stringify(body))];
}

async function copy(answer: Response, response: NodeResponse): Promise<void> {
  try {
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  } catch {
    // The cause has been reported, and a broken connection is how the client is told.
    response.destroy();
  }
}

/** `createHandler` for Express and `node:http`. `user` and `respond` get that server's own request. */
export function createNodeHandler<Original extends NodeRequest = NodeRequest>(
  options: HandlerOptions<Original>,
): (request: Original, response: NodeResponse) => Promise<void> {
  const agent = new HttpAgent(options);
  return async (request, response) => {
    const stopper = new AbortController();
    if (response.destroyed) stopper.abort();
    response.once('close', () => {
      if (!response.writableEnded) stopper.abort();
    });
    const contentType = String(request.headers['content-type']);
    const raw = {method: request.method, contentType, body: bodyOf(request)};
    const answer = await agent.answer(raw, request, stopper);
    request.resume();
    await copy(answer, response);
  };
}
