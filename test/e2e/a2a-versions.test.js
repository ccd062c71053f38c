import assert from 'node:assert/strict';
import {test} from 'node:test';
import {a2aAgent, extensionsHeader, extensionUri, repliesOf} from '../support/a2a-agent.js';
import {serve, useBrowser} from '../support/e2e.js';
import {converse, errorsOf, nameForm, press, say, until} from '../support/live.js';
import {labelledButton, record} from '../support/messages.js';
import {publishedValidator} from '../support/published-schemas.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat agent="/agent"></a2ui-chat>', handle}));

const MOST_ROUNDS = 50;
const BASIC_V1 = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';
const callPage = (functionCallId) => ({
  version: '1.0',
  callRendererFunction: {functionCallId, callFunction: {'@call': 'none', catalogId: BASIC_V1}},
});
const v08Record = (id, type, props) => ({id, component: {[type]: props}});

/** `side` is how the version's keys in a message's metadata begin. */
const VERSIONS = {
  'v0.8': {
    side: 'a2uiClient',
    schemas: {
      version: 'v0.8',
      reply: 'client_to_server',
      capabilities: 'a2ui_client_capabilities_schema',
    },
    form: [
      {
        surfaceUpdate: {
          surfaceId: 'main',
          components: [
            v08Record('top', 'Column', {children: {explicitList: ['name', 'save']}}),
            v08Record('name', 'TextField', {label: {literalString: 'Name'}, text: {path: '/name'}}),
            v08Record('save', 'Button', {
              child: 'label',
              action: {name: 'Save', context: [{key: 'name', value: {path: '/name'}}]},
            }),
            v08Record('label', 'Text', {text: {literalString: 'Save'}}),
          ],
        },
      },
      {beginRendering: {surfaceId: 'main', root: 'top'}},
    ],
    faulty: {surfaceUpdate: {surfaceId: 'main', components: [v08Record('label', 'Text', {})]}},
  },
  'v0.9': {
    side: 'a2uiClient',
    schemas: {
      version: 'v0.9',
      reply: 'client_to_server',
      capabilities: 'client_capabilities',
      dataModel: 'client_data_model',
    },
    form: nameForm({sendDataModel: true}).map((message) => ({...message, version: 'v0.9'})),
    faulty: {
      version: 'v0.9',
      updateComponents: {surfaceId: 'main', components: [record('Text', 'label')]},
    },
  },
  'v1.0': {
    side: 'a2uiRenderer',
    schemas: {
      version: '1.0',
      reply: 'renderer_to_agent',
      capabilities: 'renderer_capabilities',
      dataModel: 'renderer_data_model',
    },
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

/** Asserts that each of `values` fits a published schema. */
function assertValid(version, schema, values) {
  const isValid = publishedValidator(version, schema);
  for (const value of values) {
    assert.ok(isValid(value), JSON.stringify({errors: isValid.errors, value}).slice(0, 2000));
  }
}

/** Runs in the page, so that it has a catalog to send inline in each version. */
function registerShopCatalogs() {
  const Rating = {
    type: 'object',
    properties: {component: {const: 'Rating'}},
    required: ['component'],
  };
  for (const base of [A2UI.basicCatalog, A2UI.basicCatalogV1]) {
    const {protocolVersion} = base;
    const schema = {catalogId: `shop-${protocolVersion}`, protocolVersion, components: {Rating}};
    A2UI.registerCatalog(A2UI.defineCatalog({schema, extends: base}));
  }
}

const actionIn = (reply) => reply.action ?? reply.userAction;

for (const [offer, {side, schemas, form, faulty}] of Object.entries(VERSIONS)) {
  for (const version of ['1.0', '0.3']) {
    test(`an A2UI ${offer} agent over A2A ${version}`, async (t) => {
      const agent = a2aAgent(
        (reply, count) => {
          const hasAction = repliesOf(agent.requests[count - 1]).some(actionIn);
          if (count === 1) reply.status(form);
          if (hasAction) reply.status([faulty, {unheardOf: {}}]);
        },
        {version, offers: [offer], params: {acceptsInlineCatalogs: true}},
      );
      const replies = () => agent.requests.flatMap(repliesOf);
      const metadata = (key) => agent.requests.map(({message}) => message.metadata[side + key]);
      const page = await chatWith(t, agent);
      await page.evaluate(registerShopCatalogs);
      await say(page, 'Hello');
      await page.getByLabel('Name').fill('Ada');
      await press(page, 'Save');
      await until(() => replies().filter(({error}) => error).length === 2);

      await t.test('gets only replies that are valid in its version', () => {
        assertValid(schemas.version, schemas.reply, replies());
      });

      await t.test('gets the action once', () => {
        const contexts = replies().flatMap((reply) => actionIn(reply)?.context ?? []);
        assert.deepEqual(contexts, [{name: 'Ada'}]);
      });

      await t.test("gets a function's result only in v1.0", () => {
        const hasResult = replies().some((reply) => reply.rendererFunctionResponse);
        assert.equal(hasResult, offer === 'v1.0');
      });

      await t.test('gets its extension and valid capabilities with each request', () => {
        for (const {headers} of agent.requests) {
          assert.equal(headers[extensionsHeader(version)], extensionUri(offer));
        }
        assertValid(schemas.version, schemas.capabilities, metadata('Capabilities'));
      });

      await t.test('gets a valid data model once, if its version has one', () => {
        const models = metadata('DataModel').filter(Boolean);
        if (schemas.dataModel) {
          assert.equal(models.length, 1);
          assert.deepEqual(models[0].surfaces, {main: {name: 'Ada'}});
          assertValid(schemas.version, schemas.dataModel, models);
        } else {
          assert.deepEqual(models, []);
        }
      });
    });
  }
}

test('a newer version is passed over if the page has no catalog for it', async (t) => {
  const agent = a2aAgent(() => {}, {offers: ['v0.9', 'v1.0']});
  const page = await chatWith(t, agent);
  await converse(page, 'Hi');
  await page.locator('a2ui-chat').evaluate((chat) => {
    chat.engine = new A2UI.Engine({catalogs: [A2UI.basicCatalog]});
  });
  await converse(page, 'Hi');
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
    await converse(page, 'Hi');
    assert.equal((await errorsOf(page)).length, times);
    assert.equal(agent.requests.length, (1 + MOST_ROUNDS) * times);
  }
  assert.match((await errorsOf(page))[0].message, /50 rounds/);
});
