import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {toText, validateMessages} from '../../src/entries/agent.ts';
import {render} from '../../src/entries/testing.ts';
import {extended, field, text} from '../support/headless.js';
import {
  bind,
  createSurface,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  template,
} from '../support/messages.js';

const said = ({warnings}) =>
  warnings.map(({message}) => message.replace(/^In component "\w+": /, ''));
const warningsOf = (messages) => said(render(messages));
const column = (id, ...children) => record('Column', id, {children});
const date = (value) => invoke('formatDate', {value, format: 'yyyy'});
const money = (value) => invoke('formatCurrency', {value, currency: 'EUR'});
const rows = (cell) => [record('List', 'root', {children: template('/rows', 'cell')}), cell];

function assertOne(messages, pattern) {
  const warnings = warningsOf(messages);
  assert.equal(warnings.length, 1, warnings.join('\n'));
  assert.match(warnings[0], pattern);
}

describe('a test screen', () => {
  const mistyped = () => extended([text('root', bind('/nmae'))], {name: 'Ada'});
  const warning = {
    code: 'VALIDATION_FAILED',
    surfaceId: 'main',
    path: '',
    message: 'In component "root": Nothing is at "/nmae"; did you mean "/name"?',
  };

  it('has the warnings of a page, and so has toText', () => {
    assert.deepEqual(render(mistyped()).warnings, [warning]);
    const heard = [];
    toText(mistyped(), {onWarning: (each) => heard.push(each)});
    assert.deepEqual(heard, [warning]);
  });

  it('has each only until it is mended', () => {
    const screen = render([createSurface(), setComponents([text('Root', 'Hi')])]);
    assert.match(said(screen).join(), /did you mean "Root"/);
    screen.apply(setComponents([column('root', 'Roto')]));
    assert.deepEqual(said(screen), ['No component has the id "Roto"; did you mean "Root"?']);
    screen.apply(setComponents([column('root', 'Root')]));
    assert.deepEqual(screen.warnings, []);
  });

  it('lists repairs, and nothing that a rejected message may have held', () => {
    const repaired = render(extended([record('text', 'root', {text: 'Hi'})]), {lenient: true});
    assert.deepEqual(said(repaired), ['Read "text" as "Text".']);
    const screen = render(createSurface());
    assert.throws(() => screen.apply(setComponents([record('Text', 'root')])));
    assert.deepEqual(screen.warnings, []);
  });
});

describe('a value that cannot be formatted', () => {
  it('is named, whether it is written out, bound, in a string or in a row', () => {
    assertOne(extended([text('root', date('next Tuesday'))]), /"formatDate".*"next Tuesday".*ISO/);
    assertOne(extended([text('root', money(bind('/p')))], {p: '12,50'}), /"12,50" at "\/p"/);
    const inString = invoke('formatString', {value: '${formatNumber(value: ${/p})} kg'});
    assertOne(extended([text('root', inString)], {p: {kg: 1}}), /"formatNumber".*an object/);
    const data = {rows: [{at: '2030-01-05'}, {at: '05.01.2030'}]};
    assertOne(extended(rows(text('cell', date(bind('at')))), data), /"05.01.2030" at "\/rows/);
  });

  it('is a warning of the kit too', () => {
    const [finding] = validateMessages(extended([text('root', date('05.01.2030'))]));
    assert.deepEqual([finding.severity, finding.path], ['warning', '/components/0/text']);
  });

  it('is not a blank, a numeric string, an entry, or a stand-in behind a condition', () => {
    const cell = text('cell', money(bind('p')));
    const data = {rows: [{p: null}, {p: ''}, {p: '12.50'}, {p: 0}]};
    assert.deepEqual(warningsOf(extended(rows(cell), data)), []);
    const entered = [field('TextField', 'p'), text('a', money(bind('/p')))];
    assert.deepEqual(warningsOf(extended(entered, {p: '1,'})), []);
    const guarded = [text('a', date(bind('/at')), {visible: bind('/isSet')})];
    assert.deepEqual(warningsOf(extended(guarded, {at: 'TBD', isSet: false})), []);
  });
});

describe('a blank surface', () => {
  it('names the records that no container has', () => {
    const records = [record('Card', 'root', {child: 'box'}), column('box'), text('a', 'Hi')];
    assertOne([createSurface(), setComponents(records)], /no children.*: "a"\.$/);
  });

  it('may have been emptied on purpose', () => {
    const full = setComponents([column('root', 'a'), text('a', 'Hi')]);
    assert.deepEqual(warningsOf([createSurface(), full, setComponents([column('root')])]), []);
  });

  it('names the missing path that hides its root, though a button is inside', () => {
    const shownIf = (visible, data) =>
      extended([{...column('root', 'Go'), visible}, labelledButton('Go')], data);
    assertOne(shownIf(bind('/show')), /"\/show", so the root is hidden/);
    assertOne(shownIf(invoke('equals', {a: bind('/step'), b: 1})), /"\/step", so the root/);
    assert.deepEqual(warningsOf(shownIf(bind('/show'), {show: false})), []);
    assert.deepEqual(warningsOf(shownIf(invoke('not', {value: bind('/isDismissed')}))), []);
  });
});

describe('data that is not where it is read', () => {
  it('may have been replaced by a later write', () => {
    const messages = extended([text('a', bind('/a')), text('b', bind('/b'))], {a: 1});
    assertOne([...messages, setData('/', {b: 2})], /"\/a", since a later write removed it/);
  });

  it('may have been sent as a string', () => {
    const messages = extended([text('a', bind('/a')), labelledButton('Go')]);
    assertOne([...messages, setData('/', '{"a": 1}')], /JSON inside a string/);
  });
});

describe('a path in a plain string', () => {
  it('is named if the data has it', () => {
    assertOne(extended([text('root', 'Hi ${/name}')], {name: 'Ada'}), /formatString/);
    assertOne(extended(rows(text('cell', '${n} left')), {rows: [{n: 1}]}), /"\$\{n\}"/);
  });

  it('may be meant as it is', () => {
    for (const words of ['Write `${/name}`', 'Dear ${name}', 'Set ${/HOME}']) {
      assert.deepEqual(warningsOf(extended([text('root', words)], {name: 'Ada'})), [], words);
    }
  });
});
