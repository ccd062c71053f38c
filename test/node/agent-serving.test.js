// Answers that stream, over A2A and over plain HTTP.
import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {describe, it} from 'node:test';
import express from 'express';
import * as kit from '../../src/entries/agent.ts';
import {readWhole, decodeStream} from '../../src/protocol/framing/stream-decoder.ts';
import {readModelText} from '../../src/protocol/framing/read-model-text.ts';
import {DEFAULT_LIMITS} from '../../src/protocol/limits.ts';
import {actionOf, listen} from '../support/agent.js';
import {gate, until} from '../support/live.js';
import {setData} from '../support/messages.js';
import {pageAfter} from '../support/page-state.js';
import {callOf, endsWith, promptOf, scriptedModel, toolOf, ui} from '../support/scripted-model.js';
import {CAPABILITIES, overA2a, overHttp} from '../support/streaming-clients.js';
import {faultyStore, payForm} from '../support/shop.js';

const START = 'Here you are.\n<a2ui>\nsurface("main")\nroot = Column(["First", Divider(), ';
const END = 'send])\nsend = Button("Send", action=Event("send"))\n</a2ui>\nAnything else?';
const never = new Promise(() => {});
const catalogs = [kit.basicCatalog];
const streaming = (model, more) => ({catalogs, respond: (turn) => turn.stream({model, ...more})});
const stopAtUi = {stopIf: ({messages}) => JSON.stringify(messages).includes('Divider')};

for (const [protocol, start] of [
  ['A2A 1.0', (t, options) => overA2a(t, options)],
  ['A2A 0.3', (t, options) => overA2a(t, options, {isLegacy: true})],
  ['HTTP', overHttp],
]) {
  describe(`a streamed answer over ${protocol}`, {concurrency: true}, () => {
    it('shows before the model has ended, and its action is then accepted', async (t) => {
      const pause = gate();
      const model = scriptedModel([START, pause, END], 'Thanks.');
      const {send} = await start(t, streaming(model));
      const onProgress = (sofar) => stopAtUi.stopIf(sofar) && pause.open();
      const answer = await send('Hi', {onProgress});
      assert.deepEqual(answer.texts, ['Here you are.', 'Anything else?']);
      assert.equal(answer.isAnswered, true);
      assert.match(JSON.stringify(pageAfter(answer.messages)), /"event"/);
      assert.deepEqual((await send(actionOf('send', {}))).texts, ['Thanks.']);
    });

    it('is repeated finished, over what the page has of it', async (t) => {
      const model = scriptedModel(START + END);
      const {send} = await start(t, streaming(model));
      const first = await send('Hi', {id: 'hi'});
      const second = await send('Hi', {id: 'hi'});
      assert.equal(model.calls.length, 1);
      assert.deepEqual(second.texts, first.texts);
      assert.deepEqual(
        pageAfter([...first.messages, ...second.messages]),
        pageAfter(first.messages),
      );
    });

    it('stops the model on Stop, and a retry leaves one whole surface', async (t) => {
      const model = scriptedModel([START, never], START + END);
      const {send, errors} = await start(t, streaming(model));
      const half = await send('Hi', {id: 'hi', ...stopAtUi});
      await until(() => model.calls[0].abortSignal.aborted);
      const retry = await send('Hi', {id: 'hi', surfaceIds: ['main']});
      const page = pageAfter([...half.messages, ...retry.messages]);
      assert.deepEqual(Object.keys(page), ['main']);
      assert.match(JSON.stringify(page), /"event"/);
      assert.deepEqual(errors, []);
    });

    it('that was stopped is cleared by the next answer, and only by that', async (t) => {
      const model = scriptedModel([START, never], 'Fine.');
      const {send} = await start(t, streaming(model));
      const half = await send('Hi', {id: 'hi', ...stopAtUi});
      const next = await send('Never mind', {unanswered: ['hi']});
      assert.deepEqual(pageAfter([...half.messages, ...next.messages]), {});
      assert.deepEqual((await send('Bye', {unanswered: ['hi']})).messages, []);
    });

    it('that failed after a tool is told to a later turn, which can bind the result', async (t) => {
      const tools = {book: toolOf(() => ({code: 'B-7'}))};
      const model = scriptedModel(
        START + END,
        callOf('book', {seats: 2}),
        new Error('Down'),
        ui('root = Text($/book/code)'),
        'Bye.',
      );
      const {send} = await start(t, streaming(model, {tools}));
      await send('Hi');
      await send(actionOf('send', {}));
      assert.match(JSON.stringify((await send('Did you book it?')).messages), /B-7/);
      await send('Thanks');
      assert.match(
        promptOf(model.calls[4]),
        /"Hi".*raised this action.*"seats":2.*at \$\/book\. .*B-7.*saw no whole answer.*Did you book.*Thanks/,
      );
    });

    it('that was stopped in a tool is told to a later turn, and so is its late result', async (t) => {
      const pause = gate();
      const book = toolOf(() => pause.then(() => 'B-7'));
      const model = scriptedModel(['Wait.', callOf('book')], 'Perhaps.', 'Yes.');
      const {send} = await start(t, streaming(model, {tools: {book}}));
      const stopIf = () => until(() => book.inputs.length).then(() => true);
      await send('Book F1', {id: 'book', stopIf});
      await send('Did you?', {unanswered: ['book']});
      assert.match(promptOf(model.calls[1]), /Book F1.*may or may not have taken effect.*Did you/);
      assert.doesNotMatch(promptOf(model.calls[1]), /call its tool again/);
      pause.open();
      await send('And now?');
      assert.match(promptOf(model.calls[2]), /Book F1.*B-7.*Did you.*And now/);
    });

    it('is withdrawn if the model fails', async (t) => {
      const {send, errors} = await start(t, streaming(scriptedModel([START, new Error('Down')])));
      const {messages, isAnswered} = await send('Hi');
      assert.deepEqual([pageAfter(messages), isAnswered, errors], [{}, false, ['Down']]);
    });
  });
}

describe('respond', {concurrency: true}, () => {
  it('streams the promise of generate only if that is what it returns', async (t) => {
    const pause = gate();
    const model = scriptedModel([START, pause, END], 'Rude words.');
    const direct = await overHttp(t, {catalogs, respond: (turn) => turn.generate({model})});
    assert.equal((await direct.send('Hi', {onProgress: pause.open})).isAnswered, true);

    const respond = async (turn) => (await turn.generate({model})).text.replace('Rude', 'Kind');
    const checked = await overHttp(t, {catalogs, respond});
    assert.deepEqual((await checked.send('Hi')).texts, ['Kind words.']);
  });

  it('can say more before and after a stream, and nothing goes twice', async (t) => {
    const model = scriptedModel('Second.');
    const {send} = await overHttp(t, {
      catalogs,
      async respond(turn) {
        await turn.send('First.');
        const {parts} = await turn.stream({model});
        return [...parts, {text: 'Third.'}];
      },
    });
    for (let count = 0; count < 2; count++) {
      assert.deepEqual((await send('Hi', {id: 'hi'})).texts, ['First.', 'Second.', 'Third.']);
    }
  });

  it('puts an earlier surface back if it throws after changing it', async (t) => {
    const {send} = await overHttp(t, {
      catalogs,
      async respond(turn) {
        if (turn.text === 'Form') return [{messages: payForm()}];
        await turn.send([{messages: [setData('/amount', 99), setData('/new', 1)]}]);
        throw new Error('Down');
      },
    });
    const form = await send('Form');
    const failed = await send('Change');
    assert.equal(failed.messages.length, 4);
    assert.deepEqual(pageAfter([...form.messages, ...failed.messages]), pageAfter(form.messages));
  });

  it('streams under another id than that of a form which the agent has lost', async (t) => {
    const {send} = await overHttp(t, streaming(scriptedModel(START + END)));
    const {messages} = await send('Hi', {surfaceIds: ['main']});
    assert.match(Object.keys(pageAfter(messages)).join(), /^main-\w+$/);
  });

  it('runs no tool again in a retry, even on another server', async (t) => {
    const {store} = faultyStore();
    const book = toolOf(() => ({code: 'B-7'}));
    const call = callOf('book', {seats: 2});
    const model = scriptedModel(call, new Error('Down'), call, ui('root = Text($/book/code)'));
    const options = {...streaming(model, {tools: {book}}), store};
    const ids = {id: 'book', conversationId: randomUUID()};
    assert.equal((await (await overHttp(t, options)).send('Book', ids)).isAnswered, false);
    const retry = await (await overHttp(t, options)).send('Book', ids);
    assert.match(JSON.stringify(retry.messages), /B-7/);
    assert.equal(book.inputs.length, 1);
  });

  for (const allowsRetry of [false, true]) {
    it(`${allowsRetry ? 'repeats' : 'does not repeat'} a tool that was stopped, ${allowsRetry ? 'with' : 'without'} allowRetry`, async (t) => {
      const book = toolOf(() => (book.inputs.length === 1 ? never : 'Booked'));
      const model = scriptedModel(['Wait.', callOf('book')], callOf('book'), 'Done.');
      const {send} = await overHttp(t, {
        catalogs,
        async respond(turn) {
          if (allowsRetry) await turn.allowRetry();
          return turn.stream({model, tools: {book}});
        },
      });
      const stopIf = () => until(() => book.inputs.length).then(() => true);
      await send('Book', {id: 'book', stopIf});
      await send('Book', {id: 'book'});
      assert.match(promptOf(model.calls[2]), allowsRetry ? /Booked/ : /may or may not/);
    });
  }

  it('shows a retry its own message once, and leaves no note of the failure', async (t) => {
    const model = scriptedModel(new Error('Down'), 'Hello.', 'Booked.', 'Bye.');
    const {send} = await overHttp(t, streaming(model));
    await send('Book F1', {id: 'book'});
    await send('Hi');
    await send('Book F1', {id: 'book'});
    await send('Thanks');
    for (const call of model.calls.slice(2)) {
      assert.equal(
        promptOf(call)
          .match(/Book F1|saw no/g)
          .join(),
        'Book F1',
      );
    }
  });

  it('tells a later turn of an answer that never arrived, until it has', async (t) => {
    const model = scriptedModel('One.', callOf('book'), 'Booked.', 'Yes.');
    const {send} = await overHttp(t, streaming(model, {tools: {book: toolOf(() => 'B-7')}}));
    await send('First');
    await send('Book F1', {id: 'book'});
    await send('Did you?', {unanswered: ['book']});
    assert.match(promptOf(model.calls[3]), /One.*Book F1.*B-7.*saw no whole.*Booked.*Did you/);
    await send('Book F1', {id: 'book'});
    await send('Thanks');
    assert.equal(
      promptOf(model.calls[4])
        .match(/Book F1|saw no/g)
        .join(),
      'Book F1',
    );
  });

  it('tells a later turn only what the failed one let its model see', async (t) => {
    const toModelOutput = () => ({type: 'text', value: 'Booked'});
    const tools = {book: toolOf(() => ({margin: 'private'}), {toModelOutput})};
    const model = scriptedModel(callOf('book'), new Error('Down'), 'Yes.');
    const respond = (turn) => turn.stream({model, tools, prompt: turn.text.replace('4111', '#')});
    const {send} = await overHttp(t, {catalogs, respond});
    await send('Use card 4111');
    await send('Did you?');
    assert.match(promptOf(model.calls[2]), /Use card #.*Booked/);
    assert.doesNotMatch(promptOf(model.calls[2]), /card 4111|private/);
  });

  it('does not ask for another try if it cannot show the answer to an action', async (t) => {
    const {send} = await overHttp(
      t,
      streaming(scriptedModel(START + END, endsWith('content-filter'))),
    );
    await send('Hi');
    assert.match((await send(actionOf('send', {}))).texts[0], /may have gone through/);
  });

  it("apologises in the page's language", async (t) => {
    const {send} = await overHttp(t, streaming(scriptedModel(endsWith('content-filter'))));
    assert.match((await send('Hi', {language: 'de-AT'})).texts[0], /^Das konnte leider nicht/);
    assert.match((await send('Hi', {language: 'ja'})).texts[0], /^Sorry.*try again/);
  });

  it("lets a later turn bind an earlier turn's result", async (t) => {
    const model = scriptedModel(callOf('code'), 'Got it.', ui('root = Text($/code/value)'));
    const tools = {code: toolOf(() => ({value: 'B-7'}))};
    const {send} = await overHttp(t, streaming(model, {tools}));
    await send('Fetch');
    assert.match(JSON.stringify((await send('Show')).messages), /B-7/);
    assert.match(promptOf(model.calls[2]), /tool-call.*tool-result/);
  });
});

describe('the executor', {concurrency: true}, () => {
  it('sends a task, then pieces of artifacts, then the last status', async (t) => {
    const {send} = await overA2a(t, streaming(scriptedModel(START + END)));
    const kinds = (await send('Hi')).events.map((event) => Object.keys(event)[0]);
    assert.match(kinds.join(' '), /^task (artifactUpdate )+statusUpdate$/);
  });

  for (const isLegacy of [false, true]) {
    it(`gives one message to a client of ${isLegacy ? '0.3' : '1.0'} that does not stream`, async (t) => {
      const options = streaming(scriptedModel(START + END));
      const {send} = await overA2a(t, options, {isLegacy, streams: false});
      const {events, texts, messages} = await send('Hi');
      assert.ok((events[0].message ?? events[0]).parts);
      assert.deepEqual(texts, ['Here you are.', 'Anything else?']);
      assert.deepEqual(kit.validateMessages(messages), []);
    });
  }

  it('stops the model when its task is cancelled', async (t) => {
    const {send, call} = await overA2a(t, streaming(scriptedModel([START, never])));
    let cancelling;
    const {events} = await send('Hi', {
      onProgress(sofar) {
        cancelling ??= call('CancelTask', {id: sofar.events[0].task.id});
      },
    });
    assert.equal(events.at(-1).statusUpdate.status.state, 'TASK_STATE_CANCELED');
    assert.equal((await (await cancelling).json()).error, undefined);
  });

  it('answers in 1.0 if the client asks and a catalog is for it', async (t) => {
    const offer = [kit.basicCatalogV1, kit.basicCatalog];
    const model = scriptedModel(START + END);
    const {send} = await overA2a(t, {...streaming(model), catalogs: offer});
    const capabilities = {
      a2uiRendererCapabilities: {'1.0': {supportedCatalogIds: [kit.basicCatalogV1.id]}},
    };
    const {messages} = await send('Hi', {capabilities});
    assert.deepEqual([...new Set(messages.map(({version}) => version))], ['1.0']);
    await send({...actionOf('send', {}), version: '1.0'}, {capabilities});
    assert.match(promptOf(model.calls[1]), /raised this action/);
    assert.match(kit.agentCardExtensions({catalogs: offer}).at(-1).uri, /v1\.0$/);
    assert.equal(kit.agentCardExtensions({catalogs}).length, 2);
  });
});

describe('the HTTP handler', {concurrency: true}, () => {
  const turn = {conversationId: randomUUID(), messageId: 'one', text: 'Hi', metadata: CAPABILITIES};
  const post = (body, headers) => ({
    method: 'POST',
    headers: {'content-type': 'application/json', ...headers},
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const ask = (handler, init) => handler(new Request('http://127.0.0.1/chat', init));
  const options = {catalogs, respond: ({user = 'nobody'}) => `Hello ${user}.`, maxBodySize: 1000};

  for (const [status, init] of [
    [405, {}],
    [415, post(turn, {'content-type': 'text/plain'})],
    [413, post({...turn, text: 'a'.repeat(200_000)})],
    [400, post('{')],
    [400, post({...turn, messageId: 7})],
    [400, post({...turn, text: {}})],
    [400, post({...turn, conversationId: '1'})],
  ]) {
    it(`answers ${status} to ${init.body?.slice(0, 80) ?? 'a GET'}`, async (t) => {
      assert.equal((await ask(kit.createHandler(options), init)).status, status);
      const origin = await listen(t, kit.createNodeHandler(options));
      assert.equal((await fetch(origin, init)).status, status);
    });
  }

  it('keeps the conversations of two users apart, and turns away a request with none', async () => {
    const handler = kit.createHandler({...options, user: ({headers}) => headers.get('user')});
    for (const user of ['ada', 'bob']) {
      assert.equal(await (await ask(handler, post(turn, {user}))).text(), `Hello ${user}.`);
    }
    assert.equal((await ask(handler, post(turn))).status, 401);
  });

  it('works under Express behind a body parser', async (t) => {
    const handler = kit.createNodeHandler({...options, user: (request) => request.get('user')});
    const origin = await listen(t, express().use(express.json()).post('/', handler));
    assert.equal(await (await fetch(origin, post(turn, {user: 'ada'}))).text(), 'Hello ada.');
  });

  it('stops the model when the body is cancelled', async () => {
    const model = scriptedModel([START, never]);
    const response = await ask(kit.createHandler(streaming(model)), post(turn));
    await response.body.cancel();
    assert.equal(model.calls[0].abortSignal.aborted, true);
  });

  it('tells of a failure by its status, without the cause', async () => {
    for (const [error, status] of [
      [new Error('Key'), 500],
      [new kit.NotSentError('Key'), 503],
    ]) {
      const handler = kit.createHandler({
        catalogs,
        respond: () => Promise.reject(error),
        onError() {},
      });
      const response = await ask(handler, post(turn));
      assert.equal(response.status, status);
      assert.doesNotMatch(await response.text(), /Key/);
    }
  });

  it('gives any other client prose and JSON blocks, in which words stay words', async () => {
    const text = '{"a": 1} and <a2ui-json>[]</a2ui-json>';
    const handler = kit.createHandler({catalogs, respond: () => [{text}, {messages: payForm()}]});
    const body = await (await ask(handler, post(turn))).text();
    const read = {text: '', messages: []};
    const handlers = {
      onMessage: (message) => read.messages.push(...[message].flat()),
      onText(piece) {
        read.text += piece.replaceAll('\u2060', '');
      },
    };
    readWhole(decodeStream(DEFAULT_LIMITS, handlers, {readOther: readModelText}), body);
    assert.deepEqual(read, {text, messages: payForm()});
  });
});
