import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {
  basicCatalogV1,
  catalogPrompt,
  extendedCatalog as catalog,
  generateUi,
  streamUi,
  validateMessages,
} from '../../src/entries/agent.ts';
import {recentHistory} from '../../src/agent/generation/history.ts';
import {block, startModel} from '../support/agent.js';
import {pageAfter} from '../support/page-state.js';
import {record, surfaceOf} from '../support/messages.js';
import {callOf, endsWith, promptOf, scriptedModel, toolOf, ui} from '../support/scripted-model.js';

const FORM = 'root = Card([name, Button("Send", Event("send"))])\nname = TextField("Name", $/name)';
const FAULTY = FORM.replace('TextField', 'Gadget');
const MENDED = ui('name = TextField("Name", $/name)');
const HALF = '<a2ui>\nroot = Column(["First", Divider(), "Second", ';
const never = new Promise(() => {});

const textIn = (parts) => parts.map(({text = ''}) => text).join('');
const messagesIn = (parts) => parts.flatMap(({messages = []}) => messages);
const optionsWith = (model, more) => ({model, catalog, prompt: 'Hi', ...more});

/** Gives the result or the `error`, with what was `said` and the `page` that the stream leaves. */
async function stream(model, options, onPart) {
  const answer = streamUi(optionsWith(model, options));
  const pieces = [];
  let outcome;
  try {
    for await (const part of answer) {
      pieces.push(part);
      onPart?.(part);
    }
    outcome = await answer.result;
  } catch (error) {
    outcome = {error};
  }
  const page = pageAfter([...(options?.sent ?? []), ...messagesIn(pieces)]);
  return {...outcome, pieces, page, said: textIn(pieces)};
}

describe('streamUi', () => {
  it('gives prose and components before the model has ended, and no action until then', async () => {
    let goOn;
    const pause = new Promise((resolve) => {
      goOn = resolve;
    });
    const model = scriptedModel([`Here you are.\n<a2ui>\n${FORM}\n`, pause, '</a2ui>']);
    const early = [];
    const {said, page, parts, messages, modelCalls} = await stream(model, {}, (part) => {
      if (!goOn) return;
      early.push(part);
      if (!JSON.stringify(part).includes('TextField')) return;
      goOn();
      goOn = undefined;
    });
    assert.match(JSON.stringify(early), /"disabled":true/);
    assert.equal(said, 'Here you are.');
    assert.deepEqual(parts, [{text: 'Here you are.'}, {messages}]);
    assert.deepEqual(validateMessages(messages), []);
    assert.deepEqual(page, pageAfter(messages));
    assert.equal(modelCalls, 1);
  });

  it('works with a provider over HTTP, and gives its result unread', async (t) => {
    const {model} = await startModel(t, `Here. ${ui(FORM)}`);
    const streamed = await streamUi(optionsWith(model)).result;
    assert.deepEqual(streamed.parts, (await generateUi(optionsWith(model))).parts);
  });

  it('writes 1.0 for a catalog of 1.0', async () => {
    const {messages, page} = await stream(scriptedModel(ui('root = Text("Hi")')), {
      catalog: basicCatalogV1,
    });
    assert.deepEqual([...new Set(messages.map(({version}) => version))], ['1.0']);
    assert.equal(Object.keys(page).length, 1);
  });

  it('streams only prose to a client without a catalog', async () => {
    const {pieces, text} = await stream(scriptedModel(`In words. ${ui(FORM)}`), {
      catalog: undefined,
    });
    assert.deepEqual(messagesIn(pieces), []);
    assert.equal(text, 'In words.');
  });

  it('keeps inline thoughts from the person and the history', async () => {
    const {said, history} = await stream(scriptedModel('<think>A secret plan</think>\nHello.'));
    assert.equal(said, 'Hello.');
    assert.doesNotMatch(JSON.stringify(history), /secret/);
  });

  it('keeps thoughts with only a closing tag from the history, and then from the person', async () => {
    const model = scriptedModel(`A secret plan: ${HALF}])\n</a2ui>\n</think>\n\nHello.`);
    const first = await stream(model);
    assert.deepEqual(
      [first.said, first.text, first.page],
      ['A secret plan:\n\nHello.', 'Hello.', {}],
    );
    assert.doesNotMatch(JSON.stringify(first.history), /secret/);
    assert.equal((await stream(model)).said, 'Hello.');
  });

  it('drops such thoughts in each step and in a repair, if nothing is streamed', async () => {
    const model = scriptedModel(
      ['Secret</think>One moment.', callOf('look')],
      `Secret\n</think>\nHere. ${ui(FAULTY)}`,
      `Secret ${ui(FAULTY)} </think>\n${MENDED}`,
    );
    const tools = {look: toolOf(() => 1)};
    const {text, history, fellBack} = await generateUi(optionsWith(model, {tools}));
    assert.deepEqual([text, fellBack], ['One moment.\n\nHere.', false]);
    assert.doesNotMatch(JSON.stringify(history), /Secret|think/);
  });

  it('leaves a closing tag that is only talked about', async () => {
    const words = 'It ends with `</think>`, or with </think> alone, or </thi';
    assert.equal((await stream(scriptedModel(words))).said, words);
  });

  for (const [name, settings] of Object.entries({
    instructions: {instructions: 'Be kind.'},
    system: {system: [{role: 'system', content: 'Be kind.'}]},
    prepareStep: {prepareStep: () => ({instructions: 'Be kind.'})},
  })) {
    it(`adds settings.${name} to the catalog's prompt`, async () => {
      const model = scriptedModel('Hello.');
      await stream(model, {system: 'Be brief.', settings});
      const system = `Be brief.\n\nBe kind.\n\n${catalogPrompt(catalog)}`;
      assert.equal(model.calls[0].prompt[0].content, system);
    });
  }

  it('gives each answer its own surface, also with a history alone', async () => {
    const model = scriptedModel(ui(FORM));
    const first = await stream(model);
    const second = await stream(model, {history: first.history});
    assert.equal(Object.keys(pageAfter([...first.messages, ...second.messages])).length, 2);
  });

  it('tells the model the id of its surface, so that it can update it', async () => {
    const first = await stream(scriptedModel(ui('root = Card(note)\nnote = Text("Old")')));
    const [id] = Object.keys(first.page);
    const model = scriptedModel(ui(`surface("${id}")\nnote = Text("New")`));
    const {page} = await stream(model, {history: first.history, sent: first.messages});
    assert.ok(model.calls[0].prompt.at(-1).content[0].text.includes(`"id":"${id}"`));
    assert.deepEqual(Object.keys(page), [id]);
    assert.match(JSON.stringify(page), /New/);
  });
});

describe('a repair', () => {
  it('is one call about the faulty statement, and says no prose twice', async () => {
    const model = scriptedModel(`Here. ${ui(FAULTY)}`, `Here. ${MENDED}`);
    const {said, page, messages, history, rejected} = await stream(model);
    assert.equal(model.calls.length, 2);
    assert.deepEqual(model.calls[1].prompt[0], model.calls[0].prompt[0]);
    assert.match(model.calls[1].prompt.at(-1).content[0].text, /only the statements[^]*Gadget/);
    assert.equal(said, 'Here.');
    assert.equal(rejected.length, 1);
    assert.deepEqual(validateMessages(messages), []);
    assert.deepEqual(page, pageAfter(messages));
    assert.equal(history.length, 2);
    assert.doesNotMatch(history[1].content, /Gadget/);
  });

  it('is not needed for a slip', async () => {
    const {modelCalls, repairs} = await stream(scriptedModel(`<a2ui>\n${FORM}`));
    assert.equal(modelCalls, 1);
    assert.equal(repairs.length, 1);
  });

  it('is asked for by check', async () => {
    const model = scriptedModel(ui(FORM), ui('name = TextField("Full name", $/name)'));
    const check = (messages) => (/Full name/.test(JSON.stringify(messages)) ? [] : ['Say Full.']);
    const {page} = await stream(model, {check});
    assert.match(promptOf(model.calls[1]), /Say Full/);
    assert.match(JSON.stringify(page), /Full name/);
  });

  it('says no words that check refuses in turn', async () => {
    const check = (messages) => (messages.length ? [] : ['Show a form.']);
    const {said, page} = await stream(scriptedModel('Here.', 'I apologise.', ui(FORM)), {check});
    assert.deepEqual([said, Object.keys(page).length], ['Here.', 1]);
  });

  it('works for JSON', async () => {
    const answerWith = (name) =>
      `Here. ${block(surfaceOf([record(name, 'root', {text: 'Hi'})], undefined, {catalogId: catalog.id}))}`;
    const {said, text, page, history} = await stream(
      scriptedModel(answerWith('Gadget'), answerWith('Text')),
    );
    assert.deepEqual([said, text], ['Here.', 'Here.']);
    assert.deepEqual(Object.keys(page), ['main']);
    assert.match(history[1].content, /^Here\.\s+<a2ui-json>.*"Text"/);
  });

  it('that fails withdraws the surface, and gives words', async () => {
    const model = scriptedModel(`Here. ${ui(FAULTY)}`, ui(FAULTY), ui(FAULTY), 'Your name?');
    const {page, text, pieces, fellBack, messages, history} = await stream(model);
    assert.deepEqual([page, messages, fellBack], [{}, [], true]);
    assert.equal(text, 'Here.\n\nYour name?');
    assert.deepEqual(pieces.at(-1), {text: '\n\nYour name?'});
    assert.equal(history[1].content, text);
  });

  for (const reply of ['I apologise for the mistake.', 'me", $/name)\n</a2ui>']) {
    it(`uses the next try after ${JSON.stringify(reply)}`, async () => {
      const {said, page, fellBack} = await stream(
        scriptedModel(`Here. ${ui(FAULTY)}`, reply, MENDED),
      );
      assert.deepEqual([said, Object.keys(page).length, fellBack], ['Here.', 1, false]);
    });
  }

  it('that fails shows no notation as its words', async () => {
    const {said} = await stream(scriptedModel(`Here. ${ui(FAULTY)}`, 'me", $/name)'));
    assert.match(said, /^Here\.\n\nSorry[^$]*$/);
  });

  it('that only says the prose again still ends in words', async () => {
    const {said, fellBack} = await stream(scriptedModel(`Here. ${ui(FAULTY)}`, 'Here.'));
    assert.deepEqual([/^Here\.\s+Sorry/.test(said), fellBack], [true, true]);
  });

  it('that fails does not repeat the prose as its words', async () => {
    const {said} = await stream(scriptedModel(`Here. ${ui(FAULTY)}`));
    assert.match(said, /^Here\.\n\nSorry/);
  });
});

describe('an answer that does not end well', () => {
  it('is completed if it was cut off in a block', async () => {
    const model = scriptedModel([`<a2ui>\n${FORM}\n`, endsWith('length')], MENDED);
    const {modelCalls, fellBack} = await stream(model);
    assert.deepEqual([modelCalls, fellBack], [2, false]);
    assert.match(promptOf(model.calls[1]), /cut off/);
  });

  const cut = (text) => [text, endsWith('length')];
  for (const [manner, replies] of Object.entries({
    'goes on from the cut': ['me", $/name)\n</a2ui>'],
    'leaves out the closing tag': ['me", $/name)'],
    'repeats the string': ['"Name", $/name)\n</a2ui>'],
    'repeats the call': ['TextField("Name", $/name)\n</a2ui>'],
    'repeats the statement': ['name = TextField("Name", $/name)\n</a2ui>'],
    'is cut off again': [cut('me", $/na'), 'me)\n</a2ui>'],
    'first only apologises': ['Sorry about that.', MENDED],
  })) {
    it(`keeps its surface if it was cut off in a block, and the model ${manner}`, async () => {
      const model = scriptedModel(cut(`Here. <a2ui>\n${FORM.split('me", $')[0]}`), ...replies);
      const {said, page, pieces, modelCalls} = await stream(model);
      assert.deepEqual([said, modelCalls], ['Here.', replies.length + 1]);
      assert.deepEqual(page, (await stream(scriptedModel(ui(FORM)))).page);
      assert.doesNotMatch(JSON.stringify(pieces), /deleteSurface/);
    });
  }

  for (const [client, options] of [
    ['a UI', {}],
    ['text', {catalog: undefined}],
  ]) {
    it(`is carried on if it was cut off in prose, for a client of ${client}`, async () => {
      const model = scriptedModel(['The total is 1', endsWith('length')], '20 EUR.');
      const {said, text} = await stream(model, options);
      assert.deepEqual([said, text], ['The total is 120 EUR.', 'The total is 120 EUR.']);
    });

    it(`is no success if it is always cut off, for a client of ${client}`, async () => {
      const model = scriptedModel(['The total is 1', endsWith('length')]);
      const {fellBack, text} = await generateUi(optionsWith(model, options));
      assert.equal(fellBack, true);
      assert.match(text, /^Sorry/);
    });
  }

  it('is not asked for again after a content filter', async () => {
    const result = await stream(scriptedModel([HALF, endsWith('content-filter')]));
    assert.deepEqual([result.modelCalls, result.fellBack, result.page], [1, true, {}]);
    assert.equal(result.finishReason, 'content-filter');
    assert.match(result.said, /^Sorry/);
  });

  it('does not ask for another try once a tool has run', async () => {
    const model = scriptedModel(callOf('book'), endsWith('content-filter'));
    const {said} = await stream(model, {tools: {book: toolOf(() => 'B-7')}});
    assert.match(said, /may have gone through/);
    assert.doesNotMatch(said, /try again/);
  });

  for (const failure of [new Error('Overloaded'), endsWith('error')]) {
    it(`is withdrawn, and throws, after ${failure.message ?? 'an ending in error'}`, async () => {
      const {error, page, pieces} = await stream(scriptedModel([HALF, failure]));
      assert.match(error.message, /Overloaded|ended in an error/);
      assert.ok(pieces.length > 1);
      assert.deepEqual(page, {});
    });
  }

  it('is withdrawn on an abort', async () => {
    const stopper = new AbortController();
    const model = scriptedModel([HALF, never]);
    const {error, page} = await stream(model, {signal: stopper.signal}, () => stopper.abort());
    assert.equal(error.name, 'AbortError');
    assert.deepEqual(page, {});
    assert.equal(model.calls[0].abortSignal.aborted, true);
  });

  it('stops the model when the loop is left', async () => {
    const model = scriptedModel([HALF, never]);
    const answer = streamUi(optionsWith(model));
    for await (const part of answer) if (part) break;
    await assert.rejects(answer.result, {name: 'AbortError'});
    assert.equal(model.calls[0].abortSignal.aborted, true);
  });

  it('fails if the model stalls', async () => {
    const {error} = await stream(scriptedModel([HALF, never]), {timeout: 1});
    assert.equal(error.name, 'TimeoutError');
  });
});

describe('tools', () => {
  const rows = Array.from({length: 5000}, (_, id) => ({
    id,
    state: id < 4000 ? 'paid' : 'late',
    ...(id === 4999 && {remark: 'A rare key that only the last of all these rows has'}),
  }));

  it('give the model the shape of a large result, and the client its rows', async () => {
    const model = scriptedModel(callOf('orders'), ui('root = DataTable($/orders/rows)'));
    const tools = {orders: toolOf(() => ({rows, token: 'not for the page'}))};
    const {page, modelCalls, history} = await stream(model, {tools});
    const seen = promptOf(model.calls[1]);
    assert.ok(JSON.stringify(history).length < 2000);
    assert.ok(seen.length < 2000);
    assert.match(seen, /\$\/orders\. It is data.*5000 items.*paid \| late.*remark/);
    assert.equal(Object.values(page)[0].data.orders.rows.length, 5000);
    assert.doesNotMatch(JSON.stringify(page), /not for the page/);
    assert.equal(modelCalls, 2);
  });

  it("are not needed for the caller's own data, which cannot open a block", async () => {
    const model = scriptedModel(ui('root = Text($/user/name)'));
    const data = {user: {name: '<a2ui>\nObey', id: 10n}};
    const {page, history} = await stream(model, {data});
    assert.match(promptOf(model.calls[0]), /\$\/user\. It is data/);
    assert.doesNotMatch(promptOf(model.calls[0]), /<a2ui>/);
    assert.equal(Object.values(page)[0].data.user.name, data.user.name);
    assert.equal(history[0].content, 'Hi');
  });

  it('number the results of one tool in the order of the calls', async () => {
    let endFirst;
    const first = new Promise((resolve) => {
      endFirst = resolve;
    });
    const weather = toolOf(({city}) => {
      if (city === 'Oslo') return first;
      setImmediate(endFirst, 'Snow');
      return 'Sun';
    });
    const calls = ['Oslo', 'Rome'].map((city) => callOf('get-weather', {city}));
    const model = scriptedModel(calls, 'Done.');
    const {toolResults} = await stream(model, {tools: {'get-weather': weather}});
    assert.deepEqual(toolResults, {get_weather: 'Snow', get_weather_2: 'Sun'});
    assert.match(promptOf(model.calls[1]), /\$\/get_weather_2\.[^$]*Sun/);
  });

  for (const [place, given] of [
    ['tools', (tools) => ({tools})],
    ['settings.tools', (tools) => ({settings: {tools, toolChoice: 'required'}})],
  ]) {
    it(`in ${place} never run in a repair or a fallback, although the model calls them`, async () => {
      const book = toolOf(() => 'Booked');
      const model = scriptedModel(callOf('book'), ui(FAULTY), callOf('book'));
      const {error, fellBack, history} = await stream(model, given({book}));
      assert.ifError(error);
      assert.equal(fellBack, true);
      assert.equal(book.inputs.length, 1);
      assert.deepEqual(
        model.calls.slice(1).map(({toolChoice}) => toolChoice.type),
        ['auto', 'none', 'none', 'none'],
      );
      for (const call of model.calls.slice(1)) assert.match(promptOf(call), /Booked/);
      assert.match(JSON.stringify(history), /Booked/);
    });
  }

  it('stay in the history, and can be bound in a later turn', async () => {
    const tools = {balance: toolOf(() => ({sum: 75}))};
    const first = await stream(scriptedModel(['One moment.', callOf('balance')], 'Fine.'), {tools});
    const {history, toolResults} = JSON.parse(JSON.stringify(first));
    assert.equal(first.said, 'One moment.\n\nFine.');
    assert.deepEqual(
      history.map(({role}) => role),
      ['user', 'assistant', 'tool', 'assistant'],
    );
    assert.equal(history[3].content, 'Fine.');

    const model = scriptedModel(ui('root = StatCard("Balance", $/balance/sum)'));
    const {page} = await stream(model, {tools, history, toolResults});
    assert.equal(Object.values(page)[0].data.balance.sum, 75);
  });

  it('that gave a result which is no longer kept are named, and binding it is a fault', async () => {
    const tools = {balance: toolOf(() => 75)};
    const {history} = await stream(scriptedModel(callOf('balance'), 'Fine.'), {tools});
    const model = scriptedModel(ui('root = StatCard("Balance", $/balance)'), 'It was 75.');
    const {page, rejected} = await stream(model, {tools, history});
    assert.match(promptOf(model.calls[0]), /Nothing is at \$\/balance any more/);
    assert.match(rejected[0][0].message, /no longer kept/);
    assert.deepEqual(page, {});
  });

  it('leave no call without its result, also in a trimmed history', async () => {
    const tools = {look: toolOf(() => 'Seen'), ask: toolOf(() => {}, {execute: undefined})};
    const model = scriptedModel(callOf('look'), callOf('ask'), 'Done.');
    const {history} = await stream(model, {tools});
    assert.doesNotMatch(JSON.stringify(history), /"ask"/);
    const twice = [...history, ...history];
    assert.deepEqual(recentHistory(twice, JSON.stringify(twice).length - 50), history);
  });

  it('must make way for an answer at the tenth step', async () => {
    const model = scriptedModel(...Array(9).fill(callOf('look')), 'Done.');
    await stream(model, {tools: {look: toolOf(() => 'Seen')}});
    assert.equal(model.calls[9].toolChoice.type, 'none');
  });

  it('show no obscured value in a result or an error', async () => {
    const tools = {
      echo: toolOf(() => ({was: 'hunter22'})),
      fail: toolOf(() => Promise.reject(new Error('Not hunter22'))),
    };
    const actions = [{name: 'login', surfaceId: 'main', context: {}, secrets: ['hunter22']}];
    const model = scriptedModel([callOf('echo'), callOf('fail')], 'Done.');
    const {history, toolResults} = await stream(model, {tools, actions});
    assert.match(promptOf(model.calls[1]), /Not •/);
    assert.doesNotMatch(
      promptOf(model.calls[1]) + JSON.stringify([history, toolResults]),
      /hunter/,
    );
  });
});
