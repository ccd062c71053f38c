// For an MCP server, in Node. It needs `zod`, as the MCP SDK does.
export {createMcpApp, type McpApp, type McpAppOptions} from '../agent/mcp/mcp-app.js';
export type {McpServer, ToolResult} from '../agent/mcp/wire.js';
