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
    const message = {
      messageId: randomUUID(),
      contextId: 'talk',
      parts,
      metadata,
      ...(isLegacy ? {kind: 'message', role: 'user'} : {role: 'ROLE_USER'}),
    };
    const response = await fetch(origin, {
      method: 'POST',
      headers: {'content-type': 'application/json', user, ...(!isLegacy && {'A2A-Version': '1.0'})},
      body: JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: isLegacy ? 'message/send' : 'SendMessage',
        params: {message},
      }),
    });
    const {result, error} = await response.json();
    return error ?? result.message ?? result;
  };
}

describe('negotiateCatalog', () => {
  const chosen = (metadata, acceptsInlineCatalogs) =>
    negotiateCatalog(metadata, {catalogs, acceptsInlineCatalogs}).catalog?.id;

  it("takes the agent's best that the client lists, under the client's id for it", () => {
    assert.equal(chosen(offering([BASIC_ID, extendedCatalog.id])), extendedCatalog.id);
    assert.equal(chosen(offering([basicCatalog.ids[1]])), basicCatalog.ids[1]);
    for (const metadata of [
      undefined,
      {},
      offering(['other']),
      offering(7),
      {a2uiClientCapabilities: 'all'},
    ])
      assert.equal(chosen(metadata), undefined);
  });

  it('takes an inline catalog only if asked to, and passes over a broken one or an impostor', () => {
    const metadata = offering([BASIC_ID], {
      inlineCatalogs: [7, {catalogId: BASIC_ID}, {catalogId: 'own', components: {Own: {}}}],
    });
    assert.deepEqual([chosen(metadata), chosen(metadata, true)], [BASIC_ID, 'own']);
    assert.equal(
      negotiateCatalog(metadata, {catalogs, acceptsInlineCatalogs: true}).inlineErrors.length,
      2,
    );
  });
});

describe('createExecutor', () => {
  it('answers with a list on A2A 1.0, a message in each part on 0.3, and text without capabilities', async (t) => {
    const send = await startAgent(t, {respond: () => [{text: 'Hi'}, {messages: orderForm()}]});
    const [, part] = (await send([{text: 'Go'}])).parts;
    assert.deepEqual([part.data, part.metadata.mimeType], [orderForm(), 'application/a2ui+json']);
    const legacy = await send([{kind: 'text', text: 'Go'}], {isLegacy: true, user: 'second'});
    assert.deepEqual(
      legacy.parts.slice(1).map(({data}) => data),
      orderForm(),
    );
    assert.deepEqual(
      (await send([{text: 'Go'}], {metadata: {}, user: 'third'})).parts.map(({text}) => text),
      ['Hi'],
    );
  });

  it('hands over only the actions that pass the form which that user was sent', async (t) => {
    const seen = [];
    const send = await startAgent(t, {
      respond: ({actions}) => (seen.push(...actions) ? 'Done' : [{messages: orderForm()}]),
    });
    const submit = async (order, options) =>
      (await send([dataPart(actionOf('send', {order, price: 20}))], options)).parts[0].text;
    await send([{text: 'Go'}]);
    assert.match(await submit('7'), /not accepted. Use an id such as A-1/);
    assert.match(await submit('A-7', {user: 'second'}), /no surface/);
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
    const kinds = [];
    for (let turn = 0; turn < 4; turn++) {
      const {parts = []} = await send([
        dataPart({
          version: 'v0.9.1',
          error: {
            code: 'VALIDATION_FAILED',
            surfaceId: 'main',
            path: '/components/1',
            message: 'Not here.',
          },
        }),
      ]);
      kinds.push(parts.map((part) => (part.data ? 'ui' : 'text')).join());
    }
    assert.deepEqual([kinds, requests.length], [['text,ui', 'text,ui', 'text', ''], 4]);
    assert.match(requests[1].at(-1).content, /Not here/);
  });

  it('answers any number of turns that hold only a file', async (t) => {
    const send = await startAgent(t, {respond: () => 'Got it'});
    for (let count = 0; count < 12; count++)
      assert.equal(
        (await send([{raw: 'aGk=', mediaType: 'text/plain'}])).parts?.[0].text,
        'Got it',
      );
  });

  it('sends nothing invalid, and tells the cause only to the server', async (t) => {
    t.mock.method(console, 'error', () => {});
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
