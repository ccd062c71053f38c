import assert from 'node:assert/strict';
import {test} from 'node:test';
import {basicCatalog, defineCatalog} from '../../src/entries/agent.ts';
import {drawable, start} from '../support/engine.js';
import {bind, invoke, labelledButton, record, setData, surfaceOf} from '../support/messages.js';

const TRUST_ALL = {urlPolicy: {trustedOrigins: '*'}};

const format = (value) => invoke('formatString', {value});
const urlOf = (page) => page.find('image').view.props.url;
const shown = (url, options) => urlOf(start(surfaceOf([record('Image', 'image', {url})]), options));

const opener = (url) =>
  labelledButton('Open', undefined, {action: {functionCall: invoke('openUrl', {url})}});
const input = (props) => record('TextField', 'f', {label: 'F', value: bind('/v'), ...props});

/** The host that a picture waits for, if it does. */
function waitsFor(url, urlPolicy) {
  const page = start(surfaceOf([record('Image', 'image', {url})]), {urlPolicy});
  return page.find('image').view.held.url.at(0)?.host;
}

/** Shows a picture beside the field "f", which is bound to /v. */
function withField(url, options, channel) {
  const image = record('Image', 'image', {url});
  return start(surfaceOf([input(), image], {v: '1'}), options, channel);
}

test('media may be https, data:image and blob', () => {
  const allowed = [
    'https://cdn.example/a.png',
    'data:image/png;base64,AA==',
    'blob:https://app.example/1',
  ];
  for (const url of allowed) assert.equal(shown(url, TRUST_ALL), url);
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
    const page = withField(url, TRUST_ALL);
    page.type('f', '2');
    assert.equal(urlOf(page), '');
    assert.deepEqual(page.errors, []);
    page.send(setData('/v', '2'));
    assert.notEqual(urlOf(page), '');
  }
});

test('the host can allow typed text in media URLs', () => {
  const page = withField(format('https://maps.example/?${/v}'), {
    urlPolicy: {trustedOrigins: '*', allowTyped: (url) => url.hostname === 'maps.example'},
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
    TRUST_ALL,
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

test('media from another origin is withheld', () => {
  assert.equal(shown('https://cdn.example/a.png'), '');
});

test('media that needs no other origin does not wait', () => {
  for (const url of ['/a.png', 'data:image/png;base64,AA==', 'blob:https://app.example/1']) {
    assert.equal(waitsFor(url), undefined, url);
  }
});

test('an origin that only looks like a trusted one waits, under its real name', () => {
  const policy = {trustedOrigins: ['https://cdn.example']};
  const hosts = {
    'https://cdn.example.evil.example/a': 'cdn.example.evil.example',
    'https://evilcdn.example/a': 'evilcdn.example',
    'https://sub.cdn.example/a': 'sub.cdn.example',
    'https://cdn.example@evil.example/a': 'evil.example',
    'https://evil.example\\@cdn.example/a': 'evil.example',
    'https://evil.example/https://cdn.example': 'evil.example',
    'https://cdn.example:8443/a': 'cdn.example:8443',
    'http://cdn.example/a': 'cdn.example',
    'https://cdn.example./a': 'cdn.example.',
    'https://\u0441dn.example/a': 'xn--dn-nmc.example',
    '//evil.example/a': 'evil.example',
    '/\\evil.example/a': 'evil.example',
  };
  for (const [url, host] of Object.entries(hosts)) assert.equal(waitsFor(url, policy), host, url);
});

test('a trusted origin may be spelled in any way that means the same', () => {
  const policy = {trustedOrigins: ' https://other.example\n HTTPS://CDN.example:443/ '};
  assert.equal(waitsFor('https://cdn.example/a.png', policy), undefined);
});

test('an entry that is no origin is an error that quotes it', () => {
  const entries = [
    'cdn.example',
    'https://*.example',
    'https://cdn.example/pictures',
    'https://cdn.example,',
    'https://me@cdn.example',
    'ftp://cdn.example',
  ];
  for (const entry of entries) {
    const namesIt = ({message}) => message.includes(`cannot use "${entry}"`);
    assert.throws(() => start([], {urlPolicy: {trustedOrigins: [entry]}}), namesIt);
  }
});

test('it is the rewritten address that must be trusted', () => {
  const rewrite = () => 'https://proxy.example/a.png';
  assert.equal(waitsFor('/a.png', {rewrite}), 'proxy.example');
  const trustedOrigins = 'https://proxy.example';
  assert.equal(waitsFor('https://x.example/', {rewrite, trustedOrigins}), undefined);
});

test('allowTyped does not make an origin trusted', () => {
  const page = withField(format('https://x.example/?${/v}'), {urlPolicy: {allowTyped: () => true}});
  page.type('f', 'Oslo');
  assert.equal(urlOf(page), '');
});

test('an obscured value is in no media URL, and the policy never sees it', () => {
  const seen = [];
  const rewrite = (url) => seen.push(url.href) && url;
  const image = record('Image', 'image', {url: format('/a?${/v}')});
  const page = start(surfaceOf([input({variant: 'obscured'}), image]), {
    urlPolicy: {allowTyped: () => true, rewrite},
  });
  page.type('f', 'hunter2');
  page.send(setData('/v', 'hunter2'));
  assert.equal(urlOf(page), '');
  assert.deepEqual([...new Set(seen)], ['https://app.example/a?']);
});

/** Types in a field, and presses a button that opens `url`. */
function openAfterTyping(url, {field, options} = {}) {
  const page = start(surfaceOf([input(field), opener(url)], {v: '', id: '7'}), options);
  page.type('f', '4242');
  page.press('Open');
  return {opened: page.opened, asked: page.asked};
}

test('openUrl asks first wherever typed text is in the address, and in whatever form', () => {
  const hosts = {
    'https://x.example/?${/v}': 'x.example',
    'https://${/v}.x.example/': '4242.x.example',
    'https://x.example/${formatNumber(value: ${/v})}': 'x.example',
    'https://x.example/${required(value: ${/v})}': 'x.example',
    'https://x.example/#${/}': 'x.example',
    'mailto:a@x.example?body=${/v}': 'a@x.example',
    'tel:${/v}': '4242',
  };
  for (const [url, host] of Object.entries(hosts)) {
    assert.deepEqual(openAfterTyping(format(url)), {opened: [], asked: [host]}, url);
  }
});

test('openUrl does not ask if the address holds nothing typed', () => {
  const outcome = openAfterTyping(format('https://x.example/${/id}'));
  assert.deepEqual(outcome, {opened: ['https://x.example/7'], asked: []});
});

test('openUrl takes typed text to a trusted origin without asking', () => {
  const outcome = openAfterTyping(format('https://x.example/${/v}'), {options: TRUST_ALL});
  assert.deepEqual(outcome, {opened: ['https://x.example/4242'], asked: []});
});

test('openUrl takes an obscured value nowhere', () => {
  const outcome = openAfterTyping(format('/?${/v}'), {
    field: {variant: 'obscured'},
    options: TRUST_ALL,
  });
  assert.deepEqual(outcome, {opened: [], asked: []});
});

/** The props that a component with several URLs of another origin is given. */
function propsOfTeaser(traits) {
  const url = {type: 'string', format: 'uri'};
  const items = {type: 'array', items: {type: 'object', properties: {target: url}}};
  const Teaser = {properties: {href: url, url, imageLink: url, items}};
  const schema = {catalogId: 'shop', components: {Teaser}};
  const catalog = defineCatalog({schema, extends: basicCatalog, traits: {Teaser: traits}});
  const to = 'https://x.example/';
  const teaser = record('Teaser', 'root', {
    href: to,
    url: to,
    imageLink: to,
    items: [{target: to}],
  });
  const page = start(surfaceOf([teaser], {}, {catalogId: 'shop'}), {catalogs: [drawable(catalog)]});
  return page.find('root').view.props;
}

test('a URL prop is media unless its name can only mean a link', () => {
  const expected = {href: 'https://x.example/', url: '', imageLink: '', items: [{target: ''}]};
  assert.deepEqual(propsOfTeaser({}), expected);
});

test('a catalog says which URLs are links', () => {
  const to = 'https://x.example/';
  const expected = {href: '', url: to, imageLink: '', items: [{target: to}]};
  assert.deepEqual(propsOfTeaser({links: ['url', 'target']}), expected);
});

test('a misspelt link is an error', () => {
  assert.throws(() => propsOfTeaser({links: ['hrf']}), /"hrf", which is not one of its URLs/);
});
