import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {
  basicCatalog as catalog,
  generateUi,
  readModelOutput,
  streamUi,
  validateMessages,
} from '../../src/entries/agent.ts';
import {actionOf, block, startModel} from '../support/agent.js';
import {start} from '../support/engine.js';
import {bind, createSurface, event, record, setComponents, setData} from '../support/messages.js';
import {scriptedModel} from '../support/scripted-model.js';
import {overA2a} from '../support/streaming-clients.js';

const messagesIn = (parts) => parts.flatMap((part) => part.messages ?? []);
const recordsIn = (parts) =>
  messagesIn(parts).flatMap((each) => each.updateComponents?.components ?? []);
const form = (options, more) =>
  setComponents([
    record('Column', 'root', {children: ['size', 'go', {component: 'Text', text: 3, ...more}]}),
    record('ChoicePicker', 'size', {label: 'Size', value: bind('/size'), options}),
    record('Button', 'go', {
      child: 'Order',
      action: {name: 'order', context: {size: bind('/size')}},
    }),
  ]);
const data = setData('/', {size: [], sizes: ['S']});
const answer = `Here. ${block([createSurface(), setComponents([]), form(bind('/sizes')), data])}`;

function assertRepaired(messages) {
  assert.deepEqual(validateMessages(messages), []);
  const page = start(messages);
  assert.deepEqual(page.texts(), ['Order', '3']);
  assert.deepEqual(page.find('size').view.props.options, [{label: 'S', value: 'S'}]);
}

describe('slips in JSON', () => {
  it('cost generateUi no second call, and the model remembers the repaired form', async (t) => {
    const {model} = await startModel(t, answer);
    const {messages, modelCalls, repairs, history} = await generateUi({
      model,
      catalog,
      prompt: 'Hi',
    });
    assertRepaired(messages);
    assert.equal(modelCalls, 1);
    assert.equal(repairs.length, 6);
    assert.ok(repairs.includes('Line 1: In component "go": Read the action as the event "order".'));
    assert.match(history.at(-1).content, /^Here\. <a2ui-json>.*"event":\{"name":"order"/);
  });

  it('never go out of streamUi, also when the data has a block of its own', async (t) => {
    const {model} = await startModel(
      t,
      block([createSurface(), form(bind('/sizes'))]) + block([data]),
    );
    const stream = streamUi({model, catalog, prompt: 'Hi'});
    const parts = [];
    for await (const part of stream) parts.push(part);
    assertRepaired(messagesIn(parts));
    assert.equal((await stream.result).modelCalls, 1);
  });

  it('are repaired in a turn of the executor, which then accepts the action', async (t) => {
    const model = scriptedModel(answer, 'Thanks.');
    const {send} = await overA2a(t, {catalogs: [catalog], respond: (turn) => turn.stream({model})});
    assertRepaired((await send('Hi')).messages);
    assert.deepEqual((await send(actionOf('order', {size: ['S']}, 'go'))).texts, ['Thanks.']);
    assert.equal(model.calls.length, 2);
  });

  it('are repaired by readModelOutput, in each version', () => {
    const {parts, repairs} = readModelOutput(answer);
    assertRepaired(messagesIn(parts));
    assert.equal(repairs.length, 6);

    const old = (text) => ({
      surfaceUpdate: {surfaceId: 'a', components: [{id: 'a', component: {Text: {text}}}]},
    });
    assert.deepEqual(messagesIn(readModelOutput(block([old(1)])).parts), [old('1')]);
    const created = (more) => ({version: '1.0', createSurface: {surfaceId: 'a', ...more}});
    assert.deepEqual(messagesIn(readModelOutput(block([created({components: []})])).parts), [
      created(),
    ]);
  });

  it('leave the model only the other faults, at their place in what it is shown', async (t) => {
    const faulty = block([createSurface(), form(['S'], {gap: 1}), data]);
    const {model, requests} = await startModel(t, faulty, answer);
    const {rejected} = await generateUi({model, catalog, prompt: 'Hi'});
    assert.deepEqual(
      rejected[0].map(({message}) => message.split(';')[0]),
      ['In message 2 at /components/1/gap: Text has no property "gap"'],
    );
    const shown = recordsIn(readModelOutput(requests[1].at(-2).content).parts);
    assert.equal(shown[1].gap, 1);
  });

  it('stay faults if bound options have no data', async (t) => {
    const {model} = await startModel(
      t,
      block([createSurface(), form(bind('/none')), data]),
      answer,
    );
    const {rejected} = await generateUi({model, catalog, prompt: 'Hi'});
    assert.match(rejected[0].map(({message}) => message).join(), /"options" must be an array/);
  });
});

describe('slips in the notation', () => {
  const read = (statements) => readModelOutput(`<a2ui>\n${statements}\n</a2ui>`, {catalog});
  const options = [{label: 'Small', value: 's'}];
  const SLIPS = [
    ['root = Button("Go", action="go")', 'action', event('go')],
    ['root = Button("Go", action={type: "go"})', 'action', event('go')],
    [
      'root = ChoicePicker(label="A", value=$/a, options=[{id: "s", name: "Small"}])',
      'options',
      options,
    ],
    [
      'root = ChoicePicker(label="A", value=$/a, options=$/b)\n$/b = [["s", "Small"]]',
      'options',
      options,
    ],
    ['root = Icon("flight")', 'name', {svgPath: 'M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0z'}],
  ];
  for (const [statements, prop, value] of SLIPS) {
    it(`are repaired: ${statements}`, () => {
      const {parts, errors, repairs} = read(statements);
      assert.deepEqual(errors, []);
      assert.deepEqual(recordsIn(parts).find(({id}) => id === 'root')[prop], value);
      assert.equal(repairs.length, 1);
    });
  }
});
