import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {Client} from '@modelcontextprotocol/client';
import {McpServer as McpServer1} from '@modelcontextprotocol/sdk/server/mcp.js';
import {InMemoryTransport, McpServer as McpServer2} from '@modelcontextprotocol/server';
import {extendedCatalog, NotSentError} from '../../src/entries/agent.ts';
import {createMcpApp} from '../../src/entries/mcp-server.ts';
import {nameForm} from '../support/live.js';
import {bind, labelledButton, record, setData, surfaceOf, template} from '../support/messages.js';

const messagesIn = ({content}) => JSON.parse(content.at(-1).resource.text);
const wordsIn = ({content}) => content[0].text;

for (const [version, McpServer] of Object.entries({'1.x': McpServer1, '2.x': McpServer2})) {
  describe(`createMcpApp on server ${version}`, () => {
    async function connect(t, options, messages = nameForm()) {
      const turns = [];
      const respond = (turn) => {
        turns.push(turn);
        return [{messages: [setData('/name', '')]}];
      };
      const app = createMcpApp({respond, html: '<head></head>', onError() {}, ...options});
      const server = new McpServer({name: 'test', version: '1'});
      app.register(server);
      server.registerTool('show', {_meta: app.toolMeta}, (context) =>
        app.show([{messages}], context),
      );
      const client = new Client({name: 'host', version: '1'});
      const [near, far] = InMemoryTransport.createLinkedPair();
      await Promise.all([server.connect(far), client.connect(near)]);
      t.after(() => client.close());
      const show = async () =>
        messagesIn(await client.callTool({name: 'show'}))[0].createSurface.surfaceId;
      const act = (surfaceId, context, a2ui = {}) =>
        client.callTool({
          name: 'a2ui_action',
          arguments: {
            name: 'Save',
            surfaceId,
            sourceComponentId: 'Save',
            timestamp: '2030-01-01T00:00:00Z',
            context,
          },
          _meta: {a2ui},
        });
      return {client, turns, show, act};
    }

    it('declares the view, its domains, and a tool that only the view calls', async (t) => {
      const resourceDomains = ['https://*.cdn.example'];
      const {client} = await connect(t, {resourceDomains});
      const [actionTool, tool] = (await client.listTools()).tools;
      assert.deepEqual(actionTool._meta.ui, {visibility: ['app']});
      const [view] = (await client.readResource({uri: tool._meta.ui.resourceUri})).contents;
      assert.equal(view.mimeType, 'text/html;profile=mcp-app');
      assert.deepEqual(view._meta.ui.csp, {resourceDomains});
    });

    it('acts once for each message id, and keeps two views apart', async (t) => {
      const {turns, show, act} = await connect(t);
      const first = await show();
      const second = await show();
      const twice = await Promise.all([1, 2].map(() => act(first, {name: 'A'}, {messageId: 'm'})));
      await act(second, {name: 'B'}, {messageId: 'm'});
      assert.deepEqual(twice[0], twice[1]);
      assert.equal(messagesIn(twice[0])[0].updateDataModel.surfaceId, first);
      assert.deepEqual(
        turns.map(({actions: [{surfaceId, context}]}) => [surfaceId, context.name]),
        [
          ['main', 'A'],
          ['main', 'B'],
        ],
      );
    });

    it("refuses a changed value and an unknown view, in the page's language", async (t) => {
      const messages = surfaceOf([labelledButton('Save', {price: bind('/price')})], {price: 9});
      const {turns, show, act} = await connect(t, {}, messages);
      const changed = await act(await show(), {price: 1});
      const lost = await act('main', {price: 9}, {surfaceDelivery: {language: 'de'}});
      assert.deepEqual([changed.isError, changed._meta.a2ui.outcome], [true, 'notSent']);
      assert.match(wordsIn(lost), /abgelaufen/);
      assert.deepEqual(turns, []);
    });

    it('takes actions only from the user who was shown the view', async (t) => {
      let user = 'ada';
      const {turns, show, act} = await connect(t, {user: () => user});
      const surfaceId = await show();
      for (user of ['bob', undefined]) assert.ok((await act(surfaceId, {name: 'A'})).isError);
      user = 'ada';
      await act(surfaceId, {name: 'A'});
      assert.deepEqual(
        turns.map((turn) => turn.user),
        ['ada'],
      );
    });

    it('says whether a failure may have had an effect, and not its cause', async (t) => {
      const failures = [new NotSentError('key 123'), new Error('key 123')];
      const {show, act} = await connect(t, {respond: () => Promise.reject(failures.shift())});
      const surfaceId = await show();
      for (const outcome of ['notSent', 'noAnswer', 'noAnswer']) {
        const result = await act(surfaceId, {name: 'A'});
        assert.equal(result._meta.a2ui.outcome, outcome);
        assert.doesNotMatch(wordsIn(result), /123/);
      }
    });
  });
}

describe('show', () => {
  const app = createMcpApp({respond: () => []});

  it('gives the words of the answer to a host that shows no views', async () => {
    assert.equal(wordsIn(await app.show([{text: 'A form'}, {messages: nameForm()}])), 'A form');
  });

  it('makes words of a surface that came with none', async () => {
    const messages = surfaceOf(
      [
        record('Text', 'title', {text: 'Your order', variant: 'h2'}),
        record('Text', 'hidden', {text: 'Later', visible: false}),
        record('Image', 'photo', {url: 'https://cdn.example/a.png', description: 'Tea'}),
        record('List', 'list', {children: template('/items', 'item')}),
        record('Text', 'item', {text: bind('name')}),
        record('Facts', 'sum', {facts: [{label: 'Total', value: bind('/total')}]}),
        record('DataTable', 'table', {rows: bind('/items'), columns: [{key: 'name', label: 'N'}]}),
        record('TextField', 'pin', {label: 'PIN', value: bind('/pin'), variant: 'obscured'}),
        labelledButton('Pay', {pin: bind('/pin')}),
      ],
      {items: [{name: 'Sencha'}, {name: 'Assam'}], total: '$12', pin: '4711'},
      {catalogId: extendedCatalog.id},
    );
    assert.equal(
      wordsIn(await app.show([{messages}])),
      [
        '## Your order',
        '(Image: Tea)',
        '- Sencha\n- Assam',
        '- Total: $12',
        '| N |\n| --- |\n| Sencha |\n| Assam |',
        'PIN: •••',
        '[Pay]',
      ].join('\n\n'),
    );
  });

  it('names the fault in an answer, and in a domain', async () => {
    await assert.rejects(app.show([{messages: surfaceOf([record('Txt', 'a', {})])}]), /Txt/);
    assert.throws(() => createMcpApp({resourceDomains: ['cdn.example/a']}), /"cdn.example\/a"/);
  });
});
