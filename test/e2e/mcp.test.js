import assert from 'node:assert/strict';
import {test} from 'node:test';
import {Server} from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import express from 'express';
import {serve, useBrowser} from '../support/e2e.js';
import {errorsOf, gate, nameForm, note, press, sees, until} from '../support/live.js';
import {bundleForPage, mcpEndpoint} from '../support/mcp.js';
import {BASIC_ID, record, setComponents, setData} from '../support/messages.js';

const open = useBrowser();
const CLIENTS = {
  '1.x': await bundleForPage(`
    export {Client} from '@modelcontextprotocol/sdk/client/index.js';
    export {StreamableHTTPClientTransport} from '@modelcontextprotocol/sdk/client/streamableHttp.js';`),
  '2.x': await bundleForPage(
    "export {Client, StreamableHTTPClientTransport} from '@modelcontextprotocol/client';",
  ),
};

const words = (text) => ({type: 'text', text});
const link = (uri, more) => ({type: 'resource_link', uri, name: 'Receipt [1]', ...more});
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
    if (!tools[params.name]) throw new McpError(-32602, `Tool ${params.name} not found`);
    return tools[params.name];
  });
  server.setRequestHandler(ReadResourceRequestSchema, ({params}) => {
    if (params.uri !== 'a2ui://ui') throw new Error('There is no such resource.');
    log.reads++;
    return {contents: [contents(nameForm())]};
  });
  return server;
}

/** Opens a page whose surface or chat talks to a real MCP server with these tools. */
async function connect(t, tools, {version = '1.x', body} = {}) {
  const log = {calls: [], reads: 0};
  const guard = express().use((_request, response, next) =>
    log.status ? response.sendStatus(log.status) : next(),
  );
  const handle = mcpEndpoint(() => createMcpServer(tools, log), guard);
  const page = await open(t, await serve(t, {handle, body}));
  await page.addScriptTag({content: CLIENTS[version]});
  await page.evaluate(async () => {
    const client = new window.Mcp.Client({name: 'page', version: '1'});
    await client.connect(
      new window.Mcp.StreamableHTTPClientTransport(new URL('/mcp', location.href)),
    );
    window.stopper = new AbortController();
    window.transport = A2UI.mcp(client, {signal: window.stopper.signal});
    document.querySelector('a2ui-chat, a2ui-surface').transport = window.transport;
  });
  return {
    page,
    log,
    call: (name) => page.evaluate((tool) => window.transport.callTool(tool), name),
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

test('reports a fault to the error tool', async (t) => {
  const {log, call} = await connect(t, {
    form: {content: [embedded([setComponents([record('Text', 'x', {text: 1})])])]},
    a2ui_error: {content: []},
  });
  await call('form');
  await until(() => log.calls.length === 2);
  assert.equal(log.calls[1].name, 'a2ui_error');
  assert.equal(log.calls[1].arguments.path, '/components/0/text');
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

const inChat = {body: '<a2ui-chat></a2ui-chat>'};

test('an error result shows its words and A2UI, and its button can be pressed again', async (t) => {
  const content = [words('That date is booked'), embedded(note('Try Friday'))];
  const tools = {form: {content: []}, a2ui_action: {isError: true, content}};
  const {page, call} = await connect(t, tools, inChat);
  await call('form');
  await press(page, 'Save');
  await sees(page, 'That date is booked');
  await sees(page, 'Try Friday');
  await sees(page, 'This was not completed.');
  assert.equal(await page.getByText('Try again').count(), 0);
  tools.a2ui_action = {content: [words('Booked for Friday')]};
  await page.getByRole('button', {name: 'Save'}).press('Enter');
  await sees(page, 'Booked for Friday');
  assert.equal(await page.getByText('This was not completed.').count(), 0);
  assert.deepEqual(await errorsOf(page), []);
});

test("a tool's error shows without its empty template, and so do words for a live one", async (t) => {
  const tools = {form: {isError: true, content: [words('We are closed')]}};
  const {page, call} = await connect(t, tools, inChat);
  await call('form');
  await sees(page, 'We are closed');
  assert.equal(await page.getByLabel('Name').count(), 0);
  tools.form = {content: [words('Nothing has changed')]};
  await call('form');
  await call('form');
  await sees(page, 'Nothing has changed');
});

test('shows links, pictures and embedded text, and reads a link to A2UI', async (t) => {
  const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  const content = [
    link('https://shop.example/a (1).pdf', {description: 'For *March*'}),
    link('a2ui://ui', {mimeType: 'application/a2ui+json'}),
    link('file:///report.csv', {name: 'Report', mimeType: 'text/csv'}),
    link('a2ui://gone', {name: 'Old card'}),
    {type: 'image', mimeType: 'image/svg+xml', data: svg},
    {type: 'resource', resource: {uri: 'memo://1', mimeType: 'text/plain', text: 'A memo'}},
  ];
  const {page, call} = await connect(t, {files: {content}}, inChat);
  await call('files');
  const receipt = page.getByRole('link', {name: 'Receipt [1]'});
  assert.equal(await receipt.getAttribute('href'), 'https://shop.example/a%20(1).pdf');
  for (const text of ['For *March*', 'Name', 'Report', 'Old card', 'A memo']) {
    await sees(page, text);
  }
  await page.locator('img[src^="data:image/svg"]').waitFor();
  assert.equal(await page.getByRole('link').count(), 1);
});

test("an unreadable template holds back neither a result's own A2UI nor its words", async (t) => {
  const _meta = {ui: {resourceUri: 'ui://gone'}};
  const tools = {
    own: {_meta, content: [words('A stand-in'), embedded(note('Its own card'))]},
    plain: {_meta, content: [words('Only words')]},
  };
  const {page, call} = await connect(t, tools, inChat);
  await call('own');
  await call('plain');
  await sees(page, 'Its own card');
  await sees(page, 'Only words');
  assert.equal(await page.getByText('A stand-in').count(), 0);
  assert.deepEqual(await errorsOf(page), []);
});

for (const version of Object.keys(CLIENTS)) {
  test(`client ${version}: an abort ends a call that is under way`, async (t) => {
    const slow = gate();
    t.after(() => slow.open({content: []}));
    const {page, log, call} = await connect(t, {slow}, {version});
    const calling = assert.rejects(call('slow'), /abort/i);
    await until(() => log.calls.length);
    await page.evaluate(() => window.stopper.abort());
    await calling;
    assert.deepEqual(await errorsOf(page), []);
  });

  test(`client ${version}: only a call that cannot have run counts as not sent`, async (t) => {
    const tools = {form: {content: []}};
    const {page, log, call} = await connect(t, tools, {version});
    const failsWith = async (pattern) => {
      const {length} = await errorsOf(page);
      await page.getByLabel('Name').fill(`Try ${length}`);
      await page.getByLabel('Name').press('Enter');
      await until(async () => (await errorsOf(page)).length > length);
      assert.match((await errorsOf(page)).at(-1).message, pattern);
    };
    await call('form');
    await failsWith(/was not sent: .*a2ui_action not found/);
    tools.a2ui_action = {isError: true, content: [words('Unknown tool: a2ui_action')]};
    await failsWith(/was not sent: Unknown tool/);
    log.status = 429;
    await failsWith(/was not sent/);
    log.status = 502;
    await failsWith(/got no answer/);
  });
}
