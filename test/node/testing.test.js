import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {build} from 'esbuild';
import {defineCatalog, extendedCatalog, validateAction} from '../../src/entries/agent.ts';
import {render} from '../../src/entries/testing.ts';
import {
  basket,
  extended,
  field,
  options,
  orders,
  required,
  sendAll,
  text,
  wizard,
} from '../support/headless.js';
import {
  bind,
  deleteSurface,
  event,
  invoke,
  labelledButton,
  record,
  setData,
  surfaceOf,
} from '../support/messages.js';

const nameForm = () =>
  extended([field('TextField', 'Name', {checks: required('/Name')}), sendAll()], {Name: ''});

describe('a form', () => {
  it('is held back with its messages, sent, and answered', () => {
    const screen = render(nameForm());
    assert.deepEqual(screen.press('Send'), {
      messages: [{label: 'Name', text: 'This is required.'}],
    });
    assert.match(screen.text, /⚠ This is required\./);
    assert.deepEqual(screen.fill('Name', ' *Ada* '), {messages: []});
    assert.match(screen.text, /Name: +\*Ada\*/);
    const {action} = screen.press('Send');
    assert.deepEqual(action.context, {all: {Name: '*Ada*'}});
    assert.equal(validateAction({version: 'v0.9.1', action}, {sent: nameForm()}).errors, undefined);
    screen.apply(setData('/', {Name: ''}));
    assert.equal(screen.text, 'Name: (empty)\n\n[Send]');
    screen.apply([deleteSurface(), ...surfaceOf([text('a', 'Thanks')])]);
    assert.equal(screen.text, 'Thanks');
  });

  it('gives the action of a change, the data model, and an address that is opened', () => {
    const link = {functionCall: invoke('openUrl', {url: 'https://example.com/help'})};
    const records = [
      field('Switch', 'On', {onChange: event('flip')}),
      labelledButton('Help', undefined, {action: link}),
    ];
    const screen = render(extended(records, {On: false}, {sendDataModel: true}));
    const {action, dataModels} = screen.fill('On', true);
    assert.deepEqual([action.name, dataModels], ['flip', {main: {On: true}}]);
    assert.equal(screen.fill('On', true).action, undefined);
    assert.equal(screen.press('Help').url, 'https://example.com/help');
  });

  it('masks what is obscured, and sends it', () => {
    const screen = render(extended([field('TextField', 'PIN', {variant: 'obscured'}), sendAll()]));
    screen.fill('PIN', '4711');
    assert.deepEqual([screen.value('PIN'), screen.text], ['•••', 'PIN: •••\n\n[Send]']);
    assert.deepEqual(screen.press('Send').action.context, {all: {PIN: '4711'}});
  });

  it('takes references for files', () => {
    const screen = render(extended([field('FileUpload', 'Photo'), sendAll()]));
    screen.fill('Photo', 'https://example.com/files/bike.jpg');
    assert.deepEqual(screen.value('Photo'), ['bike.jpg']);
  });

  it("uses an app's own inputs and buttons", () => {
    const common = (name) => ({
      $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}`,
    });
    const label = common('DynamicString');
    const components = {
      Dial: {type: 'object', properties: {label, value: common('DynamicNumber')}},
      Chip: {type: 'object', properties: {label, action: common('Action')}},
    };
    const catalog = defineCatalog({
      schema: {catalogId: 'own', components},
      extends: extendedCatalog,
    });
    const chip = record('Chip', 'go', {label: 'Go', action: event('go', {heat: bind('/Heat')})});
    const screen = render(surfaceOf([field('Dial', 'Heat'), chip], {}, {catalogId: 'own'}), {
      catalogs: [catalog],
    });
    screen.fill('Heat', '1,200');
    assert.deepEqual(screen.press('Go').action.context, {heat: 1200});
  });
});

describe('rows', () => {
  it('are named by their words or their number', () => {
    const screen = render(basket([{name: 'Desk lamp'}, {name: 'Lamp'}, {name: 'Lamp shade'}]));
    const pressed = (row) => screen.press('Update', {row}).action.context.name;
    assert.deepEqual(['Lamp', 'shade', /^Desk/, 2].map(pressed), [
      'Lamp',
      'Lamp shade',
      'Desk lamp',
      'Lamp',
    ]);
    assert.throws(
      () => pressed('Lam'),
      /no button "Update" in the row "Lam"[^]*"Desk lamp · Count/,
    );
    assert.throws(() => pressed(), /more than one button "Update"[^]*Desk lamp[^]*Lamp shade/);
  });

  it('are reached in a list that builds few at a time', () => {
    const screen = render(basket(Array.from({length: 2100}, (_, id) => ({id, name: `N${id}`}))));
    const where = {row: 'N1000'};
    assert.equal(screen.fill('Count', 10, where).messages.length, 1);
    screen.fill('Count', 3, where);
    assert.deepEqual(screen.press('Update', where).action.context, {name: 'N1000', count: 3});
  });

  it('may be cards that are written out', () => {
    const plan = (name) => [
      record('Card', name, {child: `${name}-all`}),
      record('Column', `${name}-all`, {children: [`${name}-title`, `${name}-go`]}),
      text(`${name}-title`, `${name} plan`),
      record('Button', `${name}-go`, {child: 'words', action: event('choose')}),
    ];
    const screen = render(
      surfaceOf([plan('Free'), plan('Pro')].flat().concat(text('words', 'Choose'))),
    );
    assert.equal(screen.press('Choose', {row: 'Pro'}).action.sourceComponentId, 'Pro-go');
  });

  it('of a table are ticked all at once', () => {
    const screen = render(orders());
    screen.fill('Select all', true);
    assert.deepEqual(screen.press('Ship').action.context, {ids: [12, 1]});
    screen.fill('Select all', false);
    assert.equal(screen.value('Select Order 1'), false);
  });
});

describe('what cannot be used', () => {
  it('a label that is missing', () => {
    assert.throws(() => render(nameForm()).fill('Nmae', 'A'), {
      message: 'There is no field "Nmae". The fields are:\n- "Name"',
    });
  });

  it('a control that is hidden or disabled', () => {
    const checks = [{condition: bind('/agreed'), message: 'Agree first.'}];
    const screen = render(
      extended([
        field('TextField', 'Hidden', {visible: false}),
        field('TextField', 'Locked', {disabled: true}),
        labelledButton('Go', {}, {checks}),
      ]),
    );
    assert.throws(() => screen.fill('Hidden', 'a'), /no field "Hidden"[^]*"Locked" \(disabled\)/);
    assert.throws(() => screen.fill('Locked', 'a'), /field "Locked" is disabled/);
    assert.throws(() => screen.press('Go'), /button "Go" is disabled\. Agree first\./);
  });

  it('a later step, and what is behind a dialog', () => {
    assert.throws(() => render(wizard()).fill('City', 'Oslo'), /step or dialog that is not open/);
    const modal = record('Modal', 'modal', {trigger: 'more', content: 'inside'});
    const screen = render(
      extended([modal, text('more', 'More'), text('inside', 'Inside'), sendAll()]),
    );
    screen.press('More');
    assert.throws(() => screen.press('Send'), /behind an open dialog/);
    screen.press('Close');
    assert.equal(screen.text, '[More]\n\n[Send]');
  });

  for (const [component, props, entry, error] of [
    ['TextField', {}, true, /takes text/],
    ['TextField', {}, undefined, /no value/],
    ['CheckBox', {}, 'yes', /takes true or false/],
    ['Select', {options: options('A', 'B')}, 'a', /has no option "a"\. It has "A", "B"/],
    ['ChoicePicker', {options: options('A', 'B')}, ['A', 'B'], /takes one option/],
    ['Slider', {max: 10, step: 2}, 3, /from 0 to 10, in steps of 2/],
    ['Rating', {}, 6, /from 1 to 5/],
    ['DateTimeInput', {enableDate: true}, '5 May', /such as "2030-12-31"/],
  ]) {
    it(`${JSON.stringify(entry)} in a ${component}`, () => {
      const screen = render(extended([field(component, 'It', props)]));
      assert.throws(() => screen.fill('It', entry), error);
    });
  }

  it('faulty messages', () => {
    const faulty = surfaceOf([record('Txt', 'a', {})]);
    assert.throws(() => render(faulty), /"Txt"/);
    assert.match(render(faulty, {lenient: true}).errors[0].message, /"Txt"/);
  });
});

it('neither the kit nor the screen loads an element', async () => {
  const {metafile} = await build({
    entryPoints: ['src/entries/agent.ts', 'src/entries/testing.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    outdir: 'build',
    write: false,
    metafile: true,
  });
  const imported = Object.values(metafile.inputs).flatMap(({imports}) =>
    imports.map(({path}) => path),
  );
  assert.ok(imported.includes('components/base/format-value.ts'));
  assert.deepEqual(
    imported.filter((path) => /^@?lit\b|\/util\/dom\//.test(path)),
    [],
  );
});
