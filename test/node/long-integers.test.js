import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {readModelOutput, validateAction} from '../../src/entries/agent.ts';
import '../../src/entries/v0-8.ts';
import {parseExactly} from '../../src/protocol/framing/parse-json.ts';
import {actionOf} from '../support/agent.js';
import {start} from '../support/engine.js';
import {bind, invoke, labelledButton, record, setData, surfaceOf} from '../support/messages.js';

const ID = '1234567890123456789';
const messages = surfaceOf(
  [record('Text', 'shown', {text: bind('/id')}), labelledButton('Send', {id: bind('/id')})],
  {id: 'ID'},
);
const json = JSON.stringify(messages).replace('"ID"', ID);
const shownIn = (page) => page.find('shown').valueOfProp('text');

describe('an integer beyond 2^53', () => {
  const cases = [
    [`[${ID},-9007199254740993]`, [ID, '-9007199254740993']],
    [`{"a\\"":"\\\\","b":"x ${ID}","c":${ID}}`, {'a"': '\\', b: `x ${ID}`, c: ID}],
    ['[9007199254740991,1000000000000000000,6.02e23]', [9007199254740991, 1e18, 6.02e23]],
    ['[0.12345678901234567,1000000000000000000000]', [0.12345678901234566, `1${'0'.repeat(21)}`]],
  ];
  for (const [text, expected] of cases) {
    it(`is parsed exactly in ${text}`, () => assert.deepEqual(parseExactly(text), expected));
  }

  for (const [form, input] of Object.entries({
    JSON: json,
    'JSON Lines': json.slice(1, -1).replaceAll(',{"version"', '\n{"version"'),
  })) {
    it(`keeps its digits in ${form}, with no error`, () => {
      const page = start(input);
      assert.equal(shownIn(page), ID);
      assert.deepEqual(page.errors, []);
    });
  }

  it('keeps its digits in a snapshot', () =>
    assert.equal(shownIn(start(start(json).engine.snapshot())), ID));

  it('keeps its digits in a template', () => {
    const text = invoke('formatString', {value: `No. \${${ID}}`});
    assert.equal(shownIn(start(surfaceOf([record('Text', 'shown', {text})]))), `No. ${ID}`);
  });

  it('keeps its digits in v0.8', () => {
    const page = start(`
      {"surfaceUpdate":{"surfaceId":"main","components":[{"id":"shown","component":{"Text":{"text":{"path":"/id"}}}}]}}
      {"dataModelUpdate":{"surfaceId":"main","contents":[{"key":"id","valueNumber":${ID}}]}}
      {"beginRendering":{"surfaceId":"main","root":"shown"}}`);
    assert.equal(shownIn(page), ID);
  });

  it("goes from a model's text to the page and back to the kit", () => {
    const [{messages: sent}] = readModelOutput(`<a2ui-json>${json}</a2ui-json>`).parts;
    const {action} = validateAction(actionOf('Send', {id: ID}), {sent});
    assert.equal(action.context.id, ID);
  });

  it('is reported if it comes as a number, which has been rounded already', () => {
    const page = start(messages);
    page.send(setData('/id', Number(ID)));
    assert.deepEqual(
      page.errors.map(({code}) => code),
      ['INEXACT_NUMBER'],
    );
  });
});

describe('a template that holds no value and no path', () => {
  const show = (value, data) =>
    start(surfaceOf([record('Text', 'shown', {text: invoke('formatString', {value})})], data));

  for (const inner of [
    'true false',
    '1.2.3',
    '1 2',
    '/price * 2',
    "/a ? 'x' : 'y'",
    '/a + /b',
    '!/a',
  ]) {
    it(`is reported: \${${inner}}`, () => {
      const page = show(`\${${inner}}`, {});
      page.nodes();
      assert.equal(page.errors.length, 1);
      assert.ok(page.errors[0].message.includes(inner), page.errors[0].message);
    });
  }

  for (const key of ['first name', '2024 sales', 'Q1 - Q2', 'R & D', 'v1.2.3']) {
    it(`is not the key "${key}"`, () =>
      assert.equal(shownIn(show(`\${${key}}`, {[key]: 'x'})), 'x'));
  }
});
