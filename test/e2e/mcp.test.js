import assert from 'node:assert/strict';
import {test} from 'node:test';
import {Server} from '@modelcontextprotocol/sdk/server/index.js';
import {StreamableHTTPServerTransport} from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import {build} from 'esbuild';
import express from 'express';
import {serve, useBrowser} from '../support/e2e.js';
import {errorsOf, nameForm, note, press, sees, until} from '../support/live.js';
import {BASIC_ID, record, setComponents, setData} from '../support/messages.js';

const open = useBrowser();
const sdkBundle = await build({
  bundle: true,
  write: false,
  globalName: 'Mcp',
  stdin: {
    resolveDir: import.meta.dirname,
    contents: `
  export {Client} from '@modelcontextprotocol/sdk/client/index.js';
  export {StreamableHTTPClientTransport} from '@modelcontextprotocol/sdk/client/streamableHttp.js';`,
  },
});

const contents = (messages) => ({
  uri: 'a2ui://ui',
  mimeType: 'application/a2ui+json',
  text: JSON.stringify(messages),
});
const embedded = (messages, more) => ({type: 'resource', resource: contents(messages), ...more});

/** `tools` has each tool's result by its name. The tool `form` declares a template. */
function createMcpServer(tools, log) {
  const server = new Server(
    {name: 'test', version: '1'},
    {capabilities: {tools: {}, resources: {}}},
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: Object.keys(tools).map((name) => ({
      name,
      inputSchema: {type: 'object'},
      ...(name === 'form' && {_meta: {ui: {resourceUri: 'a2ui://ui'}}}),
    })),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({params}) => {
    log.calls.push(params);
    return tools[params.name];
  });
  server.setRequestHandler(ReadResourceRequestSchema, () => {
    log.reads++;
    return {contents: [contents(nameForm())]};
  });
  return server;
}

/** Opens a page whose surface talks to a real MCP server with these tools. */
async function connect(t, tools) {
  const log = {calls: [], reads: 0};
  const handle = express().post('/mcp', express.json(), async (request, response) => {
    const server = createMcpServer(tools, log);
    const transport = new StreamableHTTPServerTransport({sessionIdGenerator: undefined});
    await server.connect(transport);
    await transport.handleRequest(request, response, request.body);
  });
  const page = await open(t, await serve(t, {handle}));
  await page.addScriptTag({content: sdkBundle.outputFiles[0].text});
  await page.evaluate(async () => {
    const client = new window.Mcp.Client({name: 'page', version: '1'});
    await client.connect(
      new window.Mcp.StreamableHTTPClientTransport(new URL('/mcp', location.href)),
    );
    document.querySelector('a2ui-surface').transport = A2UI.mcp(client);
  });
  return {
    page,
    log,
    call: (name) =>
      page.evaluate(
        (tool) => document.querySelector('a2ui-surface').transport.callTool(tool),
        name,
      ),
  };
}

test("shows a tool's template once, then its result, and calls a tool for the action", async (t) => {
  const {page, log, call} = await connect(t, {
    form: {
      content: [
        {type: 'text', text: JSON.stringify(note('From text'))},
        embedded([setData('/other', 1)]),
        embedded(note('For the model'), {annotations: {audience: ['assistant']}}),
      ],
    },
    a2ui_action: {content: [embedded(note('Saved'))]},
  });
  await call('form');
  await page.getByLabel('Name').fill('Ada');
  await call('form');
  await press(page, 'Save');
  await sees(page, 'Saved');
  assert.equal(await page.getByText(/From text|For the model/).count(), 0);
  assert.equal(log.reads, 1);
  assert.deepEqual(await errorsOf(page), []);
  const actionCall = log.calls[2];
  const {timestamp, ...action} = actionCall.arguments;
  assert.deepEqual(action, {
    name: 'Save',
    surfaceId: 'main',
    sourceComponentId: 'Save',
    context: {name: 'Ada'},
  });
  const {supportedCatalogIds} = actionCall._meta.a2ui.clientCapabilities['v0.9'];
  assert.ok(supportedCatalogIds.includes(BASIC_ID));
});

test('reports a fault to the error tool, and offers a retry when the action tool fails', async (t) => {
  const {page, log, call} = await connect(t, {
    form: {content: [embedded([setComponents([record('Text', 'x', {text: 1})])])]},
    a2ui_error: {content: []},
    a2ui_action: {isError: true, content: [{type: 'text', text: 'Out of stock'}]},
  });
  await call('form');
  await until(() => log.calls.length === 2);
  assert.equal(log.calls[1].name, 'a2ui_error');
  assert.equal(log.calls[1].arguments.path, '/components/0/text');
  await press(page, 'Save');
  await sees(page, 'Try again');
  assert.match((await errorsOf(page)).at(-1).message, /Out of stock/);
});

test('shows a resource, and a result that the host got itself', async (t) => {
  const {page} = await connect(t, {});
  await page.evaluate(
    async (result) => {
      const {transport} = document.querySelector('a2ui-surface');
      await transport.showResource('a2ui://ui');
      await transport.show(result);
    },
    {content: [embedded(note('From the host'))]},
  );
  await sees(page, 'From the host');
  assert.equal(await page.getByLabel('Name').count(), 1);
  assert.deepEqual(await errorsOf(page), []);
});
