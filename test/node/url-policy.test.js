import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from '../support/engine.js';
import {bind, invoke, labelledButton, record, setData, surfaceOf} from '../support/messages.js';

const format = (value) => invoke('formatString', {value});
const urlOf = (page) => page.find('image').view.props.url;
const shown = (url, options) => urlOf(start(surfaceOf([record('Image', 'image', {url})]), options));

/** Shows a picture beside the field "f", which is bound to /v. */
function withField(url, options, channel) {
  const field = record('TextField', 'f', {label: 'F', value: bind('/v')});
  const image = record('Image', 'image', {url});
  return start(surfaceOf([field, image], {v: '1'}), options, channel);
}

test('media may be https, data:image and blob', () => {
  const allowed = [
    'https://cdn.example/a.png',
    'data:image/png;base64,AA==',
    'blob:https://app.example/1',
  ];
  for (const url of allowed) assert.equal(shown(url), url);
});

test("a relative media URL starts from the page's address", () => {
  assert.equal(shown('a.png'), 'https://app.example/a.png');
});

test('media with any other kind of URL is blanked', () => {
  const refused = [
    'javascript:go()',
    ' java\nscript:go()',
    'data:text/html,hi',
    'file:///etc/hosts',
    '',
  ];
  for (const url of refused) assert.equal(shown(url), '');
});

test('the host can narrow the policy and rewrite URLs', () => {
  const urlPolicy = {rewrite: (url) => url.hostname === 'cdn.example' && `/proxy${url.pathname}`};
  assert.equal(shown('https://cdn.example/a.png', {urlPolicy}), '/proxy/a.png');
  assert.equal(shown('https://other.example/a.png', {urlPolicy}), '');
});

test('media is withheld while its URL depends on what was typed, however indirectly', () => {
  const choice = invoke('pluralize', {
    value: bind('/v'),
    one: 'https://x.example/one',
    other: 'https://x.example/other',
  });
  const dependentUrls = [
    bind('/v'),
    format('https://x.example/?${/v}'),
    format('https://x.example/?${/}'),
    choice,
  ];
  for (const url of dependentUrls) {
    const page = withField(url, {urlPolicy: {rewrite: (address) => address}});
    page.type('f', '2');
    assert.equal(urlOf(page), '');
    assert.deepEqual(page.errors, []);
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
  const agent = {report: (message) => reports.push(message)};
  const page = withField(format(bind('/v')), {}, {agent});
  page.type('f', 'secret ${');
  assert.equal(page.errors.length, 1);
  assert.deepEqual(reports, []);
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
  assert.deepEqual(page.opened, []);
  assert.equal(page.errors.length, 2);
  page.press('Open');
  assert.deepEqual(page.opened, ['https://x.example/']);
});
