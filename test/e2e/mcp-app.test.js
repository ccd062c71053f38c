import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {McpServer} from '@modelcontextprotocol/sdk/server/mcp.js';
import {extendedCatalog} from 'a2ui-surface/agent';
import {createMcpApp} from 'a2ui-surface/mcp-server';
import {serve, useBrowser} from '../support/e2e.js';
import {gate, nameForm, press, sees, until} from '../support/live.js';
import {bundleForPage, mcpEndpoint} from '../support/mcp.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';

const open = useBrowser();
const hostScript = await bundleForPage("export * from './mcp-host.js';");
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>';

const extended = (records, data) => surfaceOf(records, data, {catalogId: extendedCatalog.id});
const text = (id, words) => record('Text', id, {text: words});
const confirmation = (name) => [{messages: [setComponents([text('root', `Saved for ${name}`)])]}];

/** Opens a host that shows `messages`, or the tool's `result`. `view` is its sandboxed frame. */
async function openHost(t, {messages, result, respond = () => [], resourceDomains, ...options}) {
  const app = createMcpApp({respond, resourceDomains, onError() {}});
  const handle = mcpEndpoint(() => {
    const server = new McpServer({name: 'test', version: '1'});
    app.register(server);
    server.registerTool('show', {_meta: app.toolMeta}, () => result ?? app.show([{messages}]));
    return server;
  });
  const page = await open(t, await serve(t, {handle, body: '', script: 'a2ui.js'}));
  await page.addScriptTag({content: hostScript});
  const show = () => page.evaluate((given) => window.Mcp.showTool(given), options);
  await show();
  return {
    page,
    show,
    view: page.frameLocator('iframe'),
    read: (key) => page.evaluate((name) => window.Mcp.host[name], key),
    set: (values) =>
      page.evaluate((given) => {
        Object.assign(window.Mcp.host, given);
      }, values),
    change: (context) =>
      page.evaluate((given) => window.Mcp.host.bridge.sendHostContextChange(given), context),
    height: async () => (await page.locator('iframe').boundingBox()).height,
  };
}

/** Whether all of an element is inside the frame, with nothing to scroll in it. */
const isWhollyShown = (locator) =>
  locator.evaluate((element) => {
    const {top, bottom} = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight && element.scrollHeight <= element.clientHeight + 1;
  });

test('draws a result under the default policy, acts once, and tells the model', async (t) => {
  const answer = gate();
  const names = [];
  const {page, view, read} = await openHost(t, {
    messages: nameForm(),
    async respond({actions: [{context}]}) {
      names.push(context.name);
      await answer;
      return [{text: 'Thank you'}, {messages: [setData('/other', 1)]}];
    },
  });
  await view.getByLabel('Name').fill('Ada');
  await view.getByRole('button', {name: 'Save'}).dblclick();
  await view.locator('button[aria-busy=true]').waitFor();
  answer.open();
  await sees(view, 'Thank you');
  await until(async () => (await read('modelContext')).includes('Thank you'));
  assert.match(await read('modelContext'), /"action":"Save","values":{"name":"Ada"}.*Name: Ada/);
  assert.deepEqual(names, ['Ada']);
  assert.deepEqual(page.problems, []);
});

for (const dropsMeta of [false, true]) {
  test(`a retry gets the first answer, in a host that ${dropsMeta ? 'drops' : 'keeps'} _meta`, async (t) => {
    let calls = 0;
    const {view, read, set} = await openHost(t, {
      messages: nameForm(),
      dropsMeta,
      respond: ({actions}) => confirmation(`${actions[0].context.name} ${++calls}`),
    });
    await set({lostAnswers: 1});
    await view.getByLabel('Name').fill('Ada');
    await press(view, 'Save');
    await sees(view, 'No answer came');
    await until(async () => (await read('modelContext')).includes('may have been carried out'));
    await press(view, 'Try again');
    await sees(view, 'Saved for Ada 1');
    await until(async () => (await read('modelContext')).includes('Saved for Ada 1'));
    assert.doesNotMatch(await read('modelContext'), /may have been/);
    assert.equal(calls, 1);
  });
}

test('a button shows as sent, and the model and the saved state get no password', async (t) => {
  const {view, read} = await openHost(t, {
    messages: surfaceOf([
      record('TextField', 'pin', {label: 'PIN', value: bind('/pin'), variant: 'obscured'}),
      record('TextField', 'draft', {label: 'Draft', value: bind('/draft')}),
      labelledButton('Unlock', {pin: bind('/pin')}),
    ]),
    capabilities: {viewState: {maxBytes: 100_000}},
  });
  await view.getByLabel('Draft').fill('unsent');
  await view.getByLabel('PIN', {exact: true}).fill('ü7z');
  await press(view, 'Unlock');
  await until(async () => (await read('viewState')) && read('modelContext'));
  const told = JSON.stringify([await read('modelContext'), await read('viewState')]);
  assert.doesNotMatch(told, /ü7z|unsent/);
  await view.getByRole('button', {name: 'Unlock'}).press('Enter');
  await sees(view, 'This has been sent already.');
});

test('a view that is shown again has what its actions made of it', async (t) => {
  const {view, show, read} = await openHost(t, {
    messages: nameForm(),
    capabilities: {viewState: {maxBytes: 100_000}},
    respond: () => confirmation('Ada'),
  });
  await press(view, 'Save');
  await until(() => read('viewState'));
  await show();
  await sees(view, 'Saved for Ada');
  assert.equal(await view.getByLabel('Name').count(), 0);
});

test("an answer's words outlast another action's empty answer, and a new showing", async (t) => {
  const {view, show, read} = await openHost(t, {
    messages: surfaceOf([labelledButton('Book'), labelledButton('Peek')]),
    capabilities: {viewState: {maxBytes: 100_000}},
    respond: ({actions: [{name}]}) => (name === 'Book' ? 'A table is booked.' : []),
  });
  await press(view, 'Book');
  await sees(view, 'A table is booked.');
  await press(view, 'Peek');
  await until(async () => (await read('viewState'))?.deeds.length === 2);
  await sees(view, 'A table is booked.');
  await show();
  await sees(view, 'A table is booked.');
});

test('links and openUrl go to the host, and one with typed text asks first', async (t) => {
  const opener = (label, url) =>
    labelledButton(label, undefined, {action: {functionCall: invoke('openUrl', {url})}});
  const {view, read, set} = await openHost(t, {
    resourceDomains: ['https://shop.example'],
    messages: surfaceOf([
      text('links', '[Terms](https://shop.example/terms) [Bad](javascript:alert(1))'),
      record('TextField', 'query', {label: 'Query', value: bind('/query')}),
      opener('Help', 'https://shop.example/help'),
      opener('Search', invoke('formatString', {value: 'https://shop.example/?q=${/query}'})),
    ]),
  });
  await view.getByRole('link', {name: 'Terms'}).click();
  assert.equal(await view.getByRole('link', {name: 'Bad'}).count(), 0);
  await press(view, 'Help');
  await view.getByLabel('Query').fill('tea');
  await press(view, 'Search');
  await view.getByRole('alertdialog').waitFor();
  assert.deepEqual(await read('links'), [
    'https://shop.example/terms',
    'https://shop.example/help',
  ]);
  await set({refusesLinks: true});
  await view.getByRole('button', {name: /shop\.example/}).press('Enter');
  await sees(view, 'The link was not opened. This is its address: https://shop.example/?q=tea');
  assert.equal((await read('links')).length, 3);
});

test('pictures load from the declared domains, and no other is offered', async (t) => {
  const asked = [];
  const handle = (request, response) => {
    asked.push(request.headers.host);
    response.writeHead(200, {'content-type': 'image/svg+xml'}).end(PICTURE);
  };
  const origins = [await serve(t, {handle}), await serve(t, {handle})];
  const {page, view} = await openHost(t, {
    resourceDomains: [origins[0]],
    messages: surfaceOf(
      origins.map((origin, index) =>
        record('Image', `picture${index}`, {url: `${origin}/a.svg`, description: 'Tea'}),
      ),
    ),
  });
  await view.locator('img[part~=loaded]').waitFor();
  await view.locator('[part~=image-fallback]').waitFor();
  assert.equal(await view.getByRole('button').count(), 0);
  assert.deepEqual(asked, [new URL(origins[0]).host]);
  assert.deepEqual(page.problems, []);
});

test("follows the host's theme, variables, locale and time zone as they change", async (t) => {
  const when = invoke('formatDate', {value: '2030-03-05T12:00:00Z', format: 'MMMM HH:mm'});
  const {view, change} = await openHost(t, {
    messages: surfaceOf(
      [
        text('when', when),
        record('DateTimeInput', 'at', {
          label: 'At',
          value: bind('/at'),
          enableDate: true,
          enableTime: true,
        }),
      ],
      {at: '2030-03-05T12:00:00Z'},
    ),
    hostContext: {
      theme: 'light',
      locale: 'de-DE',
      timeZone: 'Asia/Tokyo',
      styles: {variables: {'--color-text-primary': 'light-dark(rgb(1, 2, 3), rgb(250, 251, 252))'}},
    },
  });
  const colour = () => view.getByText(/:00/).evaluate((words) => getComputedStyle(words).color);
  await sees(view, 'März 21:00');
  assert.equal(await colour(), 'rgb(1, 2, 3)');
  await change({theme: 'dark', timeZone: 'America/New_York'});
  await sees(view, 'März 07:00');
  assert.equal(await view.getByLabel('At').inputValue(), '2030-03-05T07:00');
  assert.equal(await colour(), 'rgb(250, 251, 252)');
  await change({locale: 'en_GB', styles: {}, timeZone: 'Nowhere/Land'});
  await sees(view, 'March 07:00');
  assert.equal(await colour(), 'rgb(236, 238, 242)');
  await change({locale: 'he'});
  await view.locator('html[dir=rtl]').waitFor();
});

test('the frame grows for a Modal, whose answer shows in it, and shrinks again', async (t) => {
  const {view, height} = await openHost(t, {
    messages: surfaceOf([
      record('Modal', 'root', {trigger: 'open', content: 'form'}),
      text('open', 'Details'),
      record('Column', 'form', {children: ['lines', 'Book']}),
      text('lines', 'One\n\nTwo\n\nThree\n\nFour'),
      labelledButton('Book'),
    ]),
    respond: () => 'That date is booked',
  });
  await sees(view, 'Details');
  await until(async () => (await height()) < 100);
  await press(view, 'Details');
  const content = view.locator('[part=dialog-content]');
  await until(async () => (await height()) > 200 && isWhollyShown(content));
  await view.getByRole('button', {name: 'Book'}).press('Enter');
  await view.locator('a2ui-modal').getByText('That date is booked').waitFor();
  await until(() => isWhollyShown(content));
  await press(view, 'Close');
  await until(async () => (await height()) < 160);
  await sees(view, 'That date is booked');
});

test("the frame grows for a Select's popup, up to the host's limit", async (t) => {
  const options = Array.from({length: 60}, (_, index) => ({
    label: `City ${index}`,
    value: `${index}`,
  }));
  const {view, height, change} = await openHost(t, {
    messages: extended([record('Select', 'city', {label: 'City', value: bind('/city'), options})]),
  });
  await view.getByRole('combobox').click();
  const popup = view.locator('[part=popup]');
  await until(async () => (await popup.boundingBox()).height > 280 && isWhollyShown(popup));
  await change({containerDimensions: {maxHeight: 260}});
  await until(async () => (await height()) === 260 && isWhollyShown(popup));
  await view.getByRole('option', {name: 'City 2', exact: true}).click();
  await until(async () => (await height()) < 120);
});

test('shows the words of a tool that failed, and that one was cancelled', async (t) => {
  const result = {isError: true, content: [{type: 'text', text: 'The shop is closed'}]};
  await sees((await openHost(t, {result})).view, 'The shop is closed');
  await sees((await openHost(t, {result, cancels: true})).view, 'This was cancelled.');
});

test('the view is one file with no schema compiler', () => {
  const page = readFileSync(new URL(import.meta.resolve('a2ui-surface/mcp-app.html')), 'utf8');
  assert.equal(page.match(/<\/script/g).length, 1);
  assert.doesNotMatch(page, /Error compiling schema/);
});
