export {
  mcp,
  type McpClient,
  type McpOptions,
  type McpTransport,
  type ToolCall,
} from '../transports/mcp/mcp.js';
