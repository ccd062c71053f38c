export type {McpClient, ToolCall} from '../transports/mcp/client.js';
export {mcp, type McpOptions, type McpTransport} from '../transports/mcp/mcp.js';
