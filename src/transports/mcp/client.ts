// The MCP SDK's client, in either of its major versions.
import {causeOf} from '../../protocol/errors.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import {asNotSent} from '../endpoint.js';
import {isRefusal} from '../read-source.js';
import {objectsAt, stringAt} from '../wire.js';
import {blocksOf, wordsOf} from './content.js';

export interface ToolCall {
  name: string;
  arguments?: Record<string, unknown>;
}

export type CallParams = ToolCall & {_meta?: Record<string, unknown>};

/**
 * What the transport needs of a connected `Client`, from `@modelcontextprotocol/client` 2.x or
 * `@modelcontextprotocol/sdk` 1.x.
 */
export interface McpClient {
  /** `{signal}` is its second argument in 2.x, and its third in 1.x. */
  callTool(params: CallParams, second?: never, third?: never): Promise<unknown>;
  readResource(params: {uri: string}, options?: {signal?: AbortSignal}): Promise<unknown>;
  listTools?(params?: {cursor?: string}, options?: {signal?: AbortSignal}): Promise<unknown>;
}

/** A server's list of tools may never end. */
const MOST_FURTHER_PAGES = 100;
const FIRST_HTTP_ERROR = 400;
const METHOD_NOT_FOUND = -32601;
/**
 * How the SDKs say that a tool did not run. Some throw it and some give it as a result, and its
 * error code is also that of a bad result.
 */
const DID_NOT_RUN =
  /^(MCP error -32602: )*(Tool \S+ (not found|disabled)$|Unknown tool: |Input validation error: )/;

/** A 2.x method that is wrapped, as for tracing, no longer tells by its length. */
function takesOptionsSecond(client: McpClient): boolean {
  return client.callTool.length === 2 || 'getProtocolEra' in client;
}

function wasTurnedAway(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // An HTTP status is the `code` in 1.x, and the `status` in 2.x.
  const {code, status = code} = error as {code?: unknown; status?: unknown};
  const isClosed = error.message === 'Not connected';
  const isHttpError = typeof status === 'number' && status >= FIRST_HTTP_ERROR;
  const isRefused = isHttpError ? isRefusal(status) : code === METHOD_NOT_FOUND;
  return isClosed || isRefused || DID_NOT_RUN.test(causeOf(error));
}

/** Rejects with a `NotSentError` if the tool cannot have run. */
export async function callTool(
  client: McpClient,
  params: CallParams,
  signal: AbortSignal,
): Promise<unknown> {
  if (signal.aborted) throw asNotSent(signal.reason);
  const rest = takesOptionsSecond(client) ? [{signal}] : [undefined, {signal}];
  let result: unknown;
  try {
    result = await Reflect.apply(client.callTool, client, [params, ...rest]);
  } catch (error) {
    // Each version wraps the reason in an error of its own, which would pass for a fault.
    signal.throwIfAborted();
    throw wasTurnedAway(error) ? asNotSent(error) : error;
  }
  const complaint = getOwn(result, 'isError') ? wordsOf(blocksOf(result)) : '';
  if (DID_NOT_RUN.test(complaint)) throw asNotSent(new Error(complaint));
  return result;
}

export async function listAllTools(client: McpClient, signal: AbortSignal): Promise<JsonObject[]> {
  let tools: JsonObject[] = [];
  let cursor: string | undefined;
  for (let pageIndex = 0; pageIndex <= MOST_FURTHER_PAGES; pageIndex++) {
    const page = await client.listTools?.(cursor ? {cursor} : undefined, {signal});
    tools = tools.concat(objectsAt(page, 'tools'));
    cursor = stringAt(page, 'nextCursor');
    if (!cursor) break;
  }
  return tools;
}
