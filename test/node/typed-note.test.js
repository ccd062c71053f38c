import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from '../support/engine.js';
import {bind, record, setData, surfaceOf} from '../support/messages.js';

const TRUST_ALL = {urlPolicy: {trustedOrigins: '*'}};
const TYPED = 'https://x.example/typed';
const V1_CATALOG = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';

const recordsWith = (binding) => [
  record('Column', 'root', {children: ['f', 'image']}),
  record('TextField', 'f', {label: 'F', value: binding}),
  record('Image', 'image', {url: binding}),
];
const records = recordsWith(bind('/v'));
const olderRecords = [
  {id: 'root', component: {Column: {children: {explicitList: ['f', 'image']}}}},
  {id: 'f', component: {TextField: {label: {literalString: 'F'}, text: bind('/v')}}},
  {id: 'image', component: {Image: {url: bind('/v')}}},
];
const SURFACES = {
  'v0.8': [
    {surfaceUpdate: {surfaceId: 'main', components: olderRecords}},
    {beginRendering: {surfaceId: 'main', root: 'root'}},
  ],
  'v0.9': surfaceOf(records),
  '1.0': [
    {
      version: 'v1.0',
      createSurface: {
        surfaceId: 'main',
        catalogId: V1_CATALOG,
        components: recordsWith({'@path': '/v'}),
      },
    },
  ],
};

const urlOf = (page) => page.find('image').view.props.url;
const reopen = ({engine}) => start(JSON.stringify(engine.snapshot({drafts: true})), TRUST_ALL);

function typeAndReopen(messages) {
  const page = start(messages, TRUST_ALL);
  page.type('f', TYPED);
  return reopen(page);
}

for (const [version, messages] of Object.entries(SURFACES)) {
  test(`a ${version} snapshot keeps typed text, and keeps it out of media`, () => {
    const first = typeAndReopen(messages);
    for (const page of [first, reopen(first)]) {
      assert.deepEqual(page.errors, []);
      assert.deepEqual(page.data(), {v: TYPED});
      assert.equal(urlOf(page), '');
    }
  });
}

test("a restored value becomes the agent's own when the agent writes it", () => {
  const page = typeAndReopen(SURFACES['v0.9']);
  page.send(setData('/other', 1));
  assert.equal(urlOf(page), '');
  page.send(setData('/v', TYPED));
  assert.equal(urlOf(page), TYPED);
});

test('a snapshot with nothing typed has no note', () => {
  const messages = surfaceOf(records, {v: TYPED});
  assert.equal(start(messages).engine.snapshot().length, messages.length);
});
