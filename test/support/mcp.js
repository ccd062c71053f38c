// Real MCP servers, and the real packages for a page.
import {StreamableHTTPServerTransport} from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {build} from 'esbuild';
import express from 'express';

/** A script that makes what `contents` exports the global `Mcp`. */
export async function bundleForPage(contents) {
  const stdin = {contents, resolveDir: import.meta.dirname};
  const {outputFiles} = await build({stdin, bundle: true, write: false, globalName: 'Mcp'});
  return outputFiles[0].text;
}

/** Serves /mcp without sessions, so each request gets a server of its own. */
export const mcpEndpoint = (createServer, app = express()) =>
  app
    .get('/mcp', (_request, response) => response.type('text/event-stream').flushHeaders())
    .post('/mcp', express.json(), async (request, response) => {
      const transport = new StreamableHTTPServerTransport({sessionIdGenerator: undefined});
      await createServer().connect(transport);
      await transport.handleRequest(request, response, request.body);
    });
