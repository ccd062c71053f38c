import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {describe, it} from 'node:test';
import {DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {jsonRpcHandler} from '@a2a-js/sdk/server/express';
import express from 'express';
import {
  agentCardExtensions,
  basicCatalog,
  createExecutor,
  extendedCatalog,
  negotiateCatalog,
} from '../../src/entries/agent.ts';
import {actionOf, block, listen, orderForm, startModel} from '../support/agent.js';
import {BASIC_ID, record, surfaceOf} from '../support/messages.js';

const catalogs = [extendedCatalog, basicCatalog];
const offering = (supportedCatalogIds, more) => ({
  a2uiClientCapabilities: {'v0.9.1': {supportedCatalogIds, ...more}},
});
const dataPart = (...data) => ({data, metadata: {mimeType: 'application/a2ui+json'}});

const A2A_1_0 = {
  method: 'SendMessage',
  headers: {'A2A-Version': '1.0'},
  fields: {role: 'ROLE_USER'},
};
const A2A_0_3 = {method: 'message/send', headers: {}, fields: {kind: 'message', role: 'user'}};

/** Gives `send(parts)`, which resolves to the JSON-RPC result. */
async function startAgent(t, options) {
  const card = {
    name: 'Test',
    description: '',
    version: '1',
    skills: [],
    capabilities: {extensions: agentCardExtensions({catalogs})},
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url: '/',
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
  };
  const requestHandler = new DefaultRequestHandler(
    card,
    new InMemoryTaskStore(),
    createExecutor({catalogs, ...options}),
  );
  const userBuilder = async (request) => ({isAuthenticated: true, userName: request.get('user')});
  const origin = await listen(
    t,
    express().use(jsonRpcHandler({requestHandler, userBuilder, legacyCompat: {enabled: true}})),
  );
  return async (
    parts,
    {metadata = offering([BASIC_ID]), user = 'first', isLegacy = false} = {},
  ) => {
    const {method, headers, fields} = isLegacy ? A2A_0_3 : A2A_1_0;
    const message = {messageId: randomUUID(), contextId: 'talk', parts, metadata, ...fields};
    const response = await fetch(origin, {
      method: 'POST',
      headers: {'content-type': 'application/json', user, ...headers},
      body: JSON.stringify({jsonrpc: '2.0', id: 1, method, params: {message}}),
    });
    const {result, error} = await response.json();
    return error ?? result.message ?? result;
  };
}

describe('negotiateCatalog', () => {
  const chosen = (metadata) => negotiateCatalog(metadata, {catalogs}).catalog?.id;

  it("takes the agent's best that the client lists, under the client's id for it", () => {
    assert.equal(chosen(offering([BASIC_ID, extendedCatalog.id])), extendedCatalog.id);
    assert.equal(chosen(offering([basicCatalog.ids[1]])), basicCatalog.ids[1]);
  });

  it('takes none from a client that lists none of ours, or whose list is malformed', () => {
    const unusable = [
      undefined,
      {},
      offering(['other']),
      offering(7),
      {a2uiClientCapabilities: 'all'},
    ];
    for (const metadata of unusable) assert.equal(chosen(metadata), undefined);
  });

  it('takes an inline catalog only if asked to, and passes over a broken one or an impostor', () => {
    const metadata = offering([BASIC_ID], {
      inlineCatalogs: [7, {catalogId: BASIC_ID}, {catalogId: 'own', components: {Own: {}}}],
    });
    assert.equal(chosen(metadata), BASIC_ID);
    const {catalog, inlineErrors} = negotiateCatalog(metadata, {
      catalogs,
      acceptsInlineCatalogs: true,
    });
    assert.equal(catalog.id, 'own');
    assert.equal(inlineErrors.length, 2);
  });
});

describe('createExecutor', () => {
  const greetWithForm = () => [{text: 'Hi'}, {messages: orderForm()}];

  it('answers with a list of messages in one part on A2A 1.0', async (t) => {
    const send = await startAgent(t, {respond: greetWithForm});
    const {parts} = await send([{text: 'Go'}]);
    assert.deepEqual(parts[1].data, orderForm());
    assert.equal(parts[1].metadata.mimeType, 'application/a2ui+json');
  });

  it('answers with one message in each part on A2A 0.3', async (t) => {
    const send = await startAgent(t, {respond: greetWithForm});
    const {status} = await send([{kind: 'text', text: 'Go'}], {isLegacy: true});
    const messages = status.message.parts.slice(1).map(({data}) => data);
    assert.deepEqual(messages, orderForm());
  });

  it('answers a client without capabilities in text', async (t) => {
    const send = await startAgent(t, {respond: greetWithForm});
    const {parts} = await send([{text: 'Go'}], {metadata: {}});
    const texts = parts.map(({text}) => text);
    assert.deepEqual(texts, ['Hi']);
  });

  it('hands over only the actions that pass the form which that user was sent', async (t) => {
    const seen = [];
    const send = await startAgent(t, {
      respond({actions}) {
        seen.push(...actions);
        return actions.length ? 'Done' : [{messages: orderForm()}];
      },
    });
    async function submit(order, options) {
      const {parts} = await send([dataPart(actionOf('send', {order, price: 20}))], options);
      return parts[0].text;
    }
    await send([{text: 'Go'}]);
    assert.match(await submit('7'), /not accepted. Use an id such as A-1/);
    assert.match(await submit('A-7', {user: 'second'}), /This form has expired/);
    assert.equal(await submit('A-7'), 'Done');
    assert.deepEqual(
      seen.map(({context}) => context.order),
      ['A-7'],
    );
  });

  it("puts a client's rejections through the loop, within the same bound", async (t) => {
    const {model, requests} = await startModel(t, `Words. ${block(orderForm())}`);
    const send = await startAgent(t, {respond: (turn) => turn.generate({model})});
    await send([{text: 'Go'}]);
    const error = {
      code: 'VALIDATION_FAILED',
      surfaceId: 'main',
      path: '/components/1',
      message: 'Not here.',
    };
    const kinds = [];
    for (let turn = 0; turn < 4; turn++) {
      const {parts = []} = await send([dataPart({version: 'v0.9.1', error})]);
      kinds.push(parts.map((part) => (part.data ? 'ui' : 'text')).join());
    }
    assert.deepEqual(kinds, ['text,ui', 'text,ui', 'text', '']);
    assert.equal(requests.length, 4);
    assert.match(requests[1].at(-1).content, /Not here/);
  });

  it('answers any number of turns that hold only a file', async (t) => {
    const send = await startAgent(t, {respond: () => 'Got it'});
    for (let count = 0; count < 12; count++) {
      const {parts} = await send([{raw: 'aGk=', mediaType: 'text/plain'}]);
      assert.equal(parts?.[0].text, 'Got it');
    }
  });

  it('sends nothing invalid, and tells the cause only to the server', async (t) => {
    const errors = [];
    const send = await startAgent(t, {
      respond: () => [{messages: surfaceOf([record('HtmlEmbed', 'root')])}],
      onError: (error) => errors.push(error.message),
    });
    const answer = JSON.stringify(await send([{text: 'Go'}]));
    assert.match(answer, /could not answer/);
    assert.doesNotMatch(answer, /HtmlEmbed/);
    assert.match(errors[0], /message 2 at \/components\/0\/component/);
  });
});
