import assert from 'node:assert/strict';
import {test} from 'node:test';
import {a2aAgent, extensionUri} from '../support/a2a-agent.js';
import {serve, useBrowser} from '../support/e2e.js';
import {errorsOf, idle, nameForm, press, say, until} from '../support/live.js';
import {labelledButton, record} from '../support/messages.js';
import {publishedValidator} from '../support/published-schemas.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat agent="/agent"></a2ui-chat>', handle}));
const repliesOf = ({message}) => message.parts.flatMap(({data}) => data ?? []);
const send = (page) => page.locator('a2ui-chat').evaluate((chat) => chat.send('Hi'));

const BASIC_V1 = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';
const callPage = (functionCallId) => ({
  version: '1.0',
  callRendererFunction: {functionCallId, callFunction: {'@call': 'none', catalogId: BASIC_V1}},
});
const old = (id, type, props) => ({id, component: {[type]: props}});

const VERSIONS = {
  'v0.8': {
    schemas: ['v0.8', 'client_to_server', 'a2ui_client_capabilities_schema'],
    form: [
      {
        surfaceUpdate: {
          surfaceId: 'main',
          components: [
            old('top', 'Column', {children: {explicitList: ['name', 'save']}}),
            old('name', 'TextField', {label: {literalString: 'Name'}, text: {path: '/name'}}),
            old('save', 'Button', {
              child: 'label',
              action: {name: 'Save', context: [{key: 'name', value: {path: '/name'}}]},
            }),
            old('label', 'Text', {text: {literalString: 'Save'}}),
          ],
        },
      },
      {beginRendering: {surfaceId: 'main', root: 'top'}},
    ],
    faulty: {surfaceUpdate: {surfaceId: 'main', components: [old('label', 'Text', {})]}},
  },
  'v0.9': {
    schemas: ['v0.9', 'client_to_server', 'client_capabilities', 'client_data_model'],
    form: nameForm({sendDataModel: true}).map((message) => ({...message, version: 'v0.9'})),
    faulty: {
      version: 'v0.9',
      updateComponents: {surfaceId: 'main', components: [record('Text', 'label')]},
    },
  },
  'v1.0': {
    schemas: ['1.0', 'renderer_to_agent', 'renderer_capabilities', 'renderer_data_model'],
    form: [
      {
        version: '1.0',
        createSurface: {
          surfaceId: 'main',
          catalogId: BASIC_V1,
          sendDataModel: true,
          components: [
            record('Column', 'root', {children: ['name', 'Save']}),
            record('TextField', 'name', {label: 'Name', value: {'@path': '/name'}}),
            ...labelledButton('Save', {name: {'@path': '/name'}}),
          ],
        },
      },
      callPage('first'),
    ],
    faulty: {
      version: '1.0',
      updateComponents: {surfaceId: 'main', components: [record('Text', 'label')]},
    },
  },
};

function assertValid(isValid, value) {
  assert.ok(isValid(value), JSON.stringify([isValid.errors, value]).slice(0, 2000));
}

for (const [
  offer,
  {
    schemas: [folder, ...names],
    form,
    faulty,
  },
] of Object.entries(VERSIONS)) {
  for (const version of ['1.0', '0.3']) {
    test(`all that an A2UI ${offer} agent is sent over A2A ${version} is valid in its version`, async (t) => {
      const agent = a2aAgent(
        (reply, count) => {
          const [first] = repliesOf(agent.requests[count - 1]);
          if (count === 1) reply.status(form);
          if (first?.action ?? first?.userAction) reply.status([faulty, {unheardOf: {}}]);
        },
        {version, offers: [offer], params: {acceptsInlineCatalogs: true}},
      );
      const page = await chatWith(t, agent);
      await page.evaluate(() => {
        for (const base of [A2UI.basicCatalog, A2UI.basicCatalogV1]) {
          const Rating = {
            type: 'object',
            properties: {component: {const: 'Rating'}},
            required: ['component'],
          };
          const schema = {
            catalogId: `shop-${base.protocolVersion}`,
            protocolVersion: base.protocolVersion,
            components: {Rating},
          };
          A2UI.registerCatalog(A2UI.defineCatalog({schema, extends: base}));
        }
      });
      await say(page, 'Hello');
      await page.getByLabel('Name').fill('Ada');
      await press(page, 'Save');
      const replies = () => agent.requests.flatMap(repliesOf);
      await until(() => replies().filter(({error}) => error).length === 2);

      const [isReply, isCapabilities, isDataModel] = names.map((name) =>
        publishedValidator(folder, name),
      );
      for (const reply of replies()) assertValid(isReply, reply);
      assert.deepEqual(
        replies().flatMap(({action, userAction}) => (action ?? userAction)?.context ?? []),
        [{name: 'Ada'}],
      );
      assert.equal(
        replies().some((reply) => reply.rendererFunctionResponse),
        offer === 'v1.0',
      );
      const side = offer === 'v1.0' ? 'a2uiRenderer' : 'a2uiClient';
      for (const {headers, message} of agent.requests) {
        assert.equal(
          headers[version === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions'],
          extensionUri(offer),
        );
        assertValid(isCapabilities, message.metadata[`${side}Capabilities`]);
      }
      const models = agent.requests.flatMap(
        ({message}) => message.metadata[`${side}DataModel`] ?? [],
      );
      assert.deepEqual(
        models.map(({surfaces}) => surfaces),
        isDataModel ? [{main: {name: 'Ada'}}] : [],
      );
      for (const model of models) assertValid(isDataModel, model);
    });
  }
}

test('a newer version is passed over if the page has no catalog for it', async (t) => {
  const agent = a2aAgent(() => {}, {offers: ['v0.9', 'v1.0']});
  const page = await chatWith(t, agent);
  await send(page);
  await page
    .locator('a2ui-chat')
    .evaluate((chat) => void (chat.engine = new A2UI.Engine({catalogs: [A2UI.basicCatalog]})));
  await send(page);
  assert.deepEqual(
    agent.requests.map(({headers}) => headers['a2a-extensions']),
    ['v1.0', 'v0.9'].map(extensionUri),
  );
});

test('an agent that answers each result with another call is stopped, until the person speaks again', async (t) => {
  const agent = a2aAgent((reply, count) => reply.status(callPage(`call-${count}`)), {
    offers: ['v1.0'],
  });
  const page = await chatWith(t, agent);
  for (const times of [1, 2]) {
    await send(page);
    await until(async () => (await errorsOf(page)).length === times);
    await idle(page);
    assert.equal(agent.requests.length, 51 * times);
  }
  assert.match((await errorsOf(page))[0].message, /50 rounds/);
});
