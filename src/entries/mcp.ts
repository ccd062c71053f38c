export {
  mcp,
  type McpClient,
  type McpOptions,
  McpTransport,
  type ToolCall,
} from '../transports/mcp/mcp.js';
