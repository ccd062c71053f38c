// The shapes of the MCP SDK's server, 1.x or 2.x, as far as they are used.
import {A2UI_MEDIA_TYPE} from '../../protocol/media-type.js';
import type {SendOutcome} from '../../protocol/outcome.js';
import {messagesOf, type Part, textOf} from '../parts.js';
import {inView} from './view-ids.js';

/** An `McpServer` from `@modelcontextprotocol/server` or `@modelcontextprotocol/sdk`. */
export interface McpServer {
  registerTool(name: string, config: never, handler: never): unknown;
  registerResource(name: string, uri: never, config: never, read: never): unknown;
}

/** What a tool's handler gets beside its arguments. 2.x has in `mcpReq` what 1.x has at the top. */
export interface CallContext {
  readonly mcpReq?: CallContext;
  readonly signal?: AbortSignal;
  readonly _meta?: Record<string, unknown>;
}

type Block =
  | {type: 'text'; text: string}
  | {
      type: 'resource';
      resource: {uri: string; mimeType: string; text: string};
      annotations: {audience: ['user']};
    };

/** It is a type and no interface, so that it fits the SDK's own, which is open to other keys. */
export type ToolResult = {content: Block[]; isError?: boolean; _meta: Record<string, unknown>};

/**
 * The A2UI goes in `content`, since hosts are known to drop each of the other fields. Only the
 * answer to an action has an `outcome`.
 * @internal
 */
export function toolResult(
  parts: readonly Part[],
  viewId: string,
  outcome?: SendOutcome,
): ToolResult {
  const text = textOf(parts);
  const messages = messagesOf(parts).map((message) => inView(message, viewId));
  const content: Block[] = text ? [{type: 'text', text}] : [];
  if (messages.length) {
    const resource = {uri: 'a2ui://messages', mimeType: A2UI_MEDIA_TYPE};
    content.push({
      type: 'resource',
      resource: {...resource, text: JSON.stringify(messages)},
      annotations: {audience: ['user']},
    });
  }
  const isError = outcome !== undefined && outcome !== 'answered';
  const a2ui = {needsNoTemplate: true, ...(outcome && {outcome})};
  return {content, ...(isError && {isError}), _meta: {a2ui}};
}
