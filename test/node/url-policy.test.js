import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from '../support/engine.js';
import {bind, invoke, labelledButton, record, setData, surfaceOf} from '../support/messages.js';

const format = (value) => invoke('formatString', {value});
const urlOf = (page) => page.find('image').view.props.url;
const shown = (url, options) => urlOf(start(surfaceOf([record('Image', 'image', {url})]), options));
const withField = (url, options, origin) =>
  start(
    surfaceOf(
      [record('TextField', 'f', {label: 'F', value: bind('/v')}), record('Image', 'image', {url})],
      {v: '1'},
    ),
    options,
    origin,
  );

test('media may be http, https, data:image and blob, and nothing else', () => {
  for (const url of [
    'https://cdn.example/a.png',
    'data:image/png;base64,AA==',
    'blob:https://app.example/1',
  ])
    assert.equal(shown(url), url);
  assert.equal(shown('a.png'), 'https://app.example/a.png');
  for (const url of [
    'javascript:go()',
    ' java\nscript:go()',
    'data:text/html,hi',
    'file:///etc/hosts',
    '',
  ])
    assert.equal(shown(url), '');
});

test('the host can narrow the policy and rewrite URLs', () => {
  const urlPolicy = {rewrite: (url) => url.hostname === 'cdn.example' && `/proxy${url.pathname}`};
  assert.deepEqual(
    [
      shown('https://cdn.example/a.png', {urlPolicy}),
      shown('https://other.example/a.png', {urlPolicy}),
    ],
    ['/proxy/a.png', ''],
  );
});

test('media is withheld while its URL depends on what was typed, however indirectly', () => {
  const choice = invoke('pluralize', {
    value: bind('/v'),
    one: 'https://x.example/one',
    other: 'https://x.example/other',
  });
  for (const url of [
    bind('/v'),
    format('https://x.example/?${/v}'),
    format('https://x.example/?${/}'),
    choice,
  ]) {
    const page = withField(url, {urlPolicy: {rewrite: (address) => address}});
    page.type('f', '2');
    assert.deepEqual([urlOf(page), page.errors], ['', []]);
    page.send(setData('/v', '2'));
    assert.notEqual(urlOf(page), '');
  }
});

test('the host can allow typed text in media URLs', () => {
  const page = withField(format('https://maps.example/?${/v}'), {
    urlPolicy: {allowTyped: (url) => url.hostname === 'maps.example'},
  });
  page.type('f', 'Oslo');
  assert.equal(urlOf(page), 'https://maps.example/?Oslo');
});

test("a choice among the agent's own options may pick a picture", () => {
  const picker = record('ChoicePicker', 'p', {
    options: [{label: 'Red', value: 'red'}],
    value: bind('/c'),
  });
  const page = start(
    surfaceOf([picker, record('Image', 'image', {url: format('https://x.example/${/c/0}.png')})]),
  );
  page.type('p', ['red']);
  assert.equal(urlOf(page), 'https://x.example/red.png');
});

test('a fault that typing causes is not sent to the agent', () => {
  const reports = [];
  const page = withField(
    format(bind('/v')),
    {},
    {agent: {report: (message) => reports.push(message)}},
  );
  page.type('f', 'secret ${');
  assert.deepEqual([page.errors.length, reports], [1, []]);
});

test('openUrl runs only as an action, not from a binding or from its arguments', () => {
  const open = invoke('openUrl', {url: 'https://x.example/'});
  const page = start(
    surfaceOf([
      record('Text', 't', {text: open}),
      labelledButton('Nested', undefined, {
        action: {functionCall: invoke('required', {value: open})},
      }),
      labelledButton('Open', undefined, {action: {functionCall: open}}),
    ]),
  );
  page.press('Nested');
  assert.deepEqual([page.opened, page.errors.length], [[], 2]);
  page.press('Open');
  assert.deepEqual(page.opened, ['https://x.example/']);
});
