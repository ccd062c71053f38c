import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {
  basicCatalog,
  defineCatalog,
  extendedCatalog,
  validateAction,
} from '../../src/entries/agent.ts';
import {actionOf} from '../support/agent.js';
import {drawable, start} from '../support/engine.js';
import {bind, invoke, labelledButton, record, surfaceOf} from '../support/messages.js';

const DAY = {enableDate: true};
const TIME = {enableTime: true};
const BOTH = {...DAY, ...TIME};

function form(component, props, data, options) {
  const input = record(component, 'input', {label: 'Entry', value: bind('/value'), ...props});
  return surfaceOf([input, labelledButton('Send', {value: bind('/value')})], data, options);
}

const problemsOf = (page) => page.find('input').failures.map(({problem}) => problem?.name);

function refusalsOf(sent, value, options) {
  const {errors = []} = validateAction(actionOf('Send', {value}), {sent, ...options});
  return errors.map(({message}) => message);
}

describe('a number that was cleared', () => {
  const value = {$ref: 'common_types.json#/$defs/DynamicNumber'};
  const schema = {catalogId: 'own', components: {Quantity: {properties: {label: {}, value}}}};
  const options = {catalogs: [defineCatalog({schema, extends: extendedCatalog})]};
  const refusals = (component, props) =>
    refusalsOf(form(component, props, {value: 1}, {catalogId: 'own'}), null, options);

  it('is taken from a custom input', () => assert.deepEqual(refusals('Quantity'), []));

  for (const scale of ['Slider', 'Rating']) {
    it(`is refused from a ${scale}`, () => {
      assert.deepEqual(refusals(scale, {max: 5}), ['The value of "input" must be a number.']);
    });
  }
});

describe('a date in Los Angeles', () => {
  const cases = [
    [DAY, '', undefined],
    [DAY, 'banana', 'notDate'],
    [DAY, '2027-04-31', 'notDate'],
    [DAY, '14:00', 'notDate'],
    [TIME, '2027-04-01', 'notDate'],
    [DAY, '0027-01-02', 'shortYear'],
    [{...DAY, min: '2027-01-01'}, '0027-01-02', 'shortYear'],
    [{...DAY, max: '0027-05-01'}, '2027-05-01', undefined],
    [{...DAY, min: '2027-05-01'}, '2027-05-01', undefined],
    [{...DAY, min: '2027-05-01'}, '2027-04-30', 'tooEarly'],
    [{...DAY, min: '2027-05-01T20:00:00Z'}, '2027-05-01', undefined],
    [{...DAY, min: '2027-05-02T02:00:00Z'}, '2027-05-01', undefined],
    [{...DAY, min: '2027-05-02T00:00:00Z'}, '2027-05-01', 'tooEarly'],
    [{...BOTH, max: '2027-05-01'}, '2027-05-01T23:59', undefined],
    [{...BOTH, max: '2027-05-01'}, '2027-05-02T06:00:00Z', undefined],
    [{...BOTH, max: '2027-05-01'}, '2027-05-02T07:00:00Z', 'tooLate'],
    [{...BOTH, min: '2027-05-01T09:30:00+01:00'}, '2027-05-01T10:00+02:00', 'tooEarly'],
    [{...BOTH, min: '2027-05-01T01:00:00Z'}, '2027-05-01T09:00+09:00', 'tooEarly'],
    [{...BOTH, min: '2027-05-01T01:00:00Z'}, '2027-05-01T10:00+09:00', undefined],
    [{...TIME, min: '09:00', max: '17:00'}, '17:01', 'tooLate'],
    [{...TIME, min: '22:00', max: '06:00'}, '02:00', undefined],
    [{...TIME, min: '22:00', max: '06:00'}, '12:00', 'tooEarly'],
  ];
  for (const [props, value, problem] of cases) {
    it(`${value} with ${JSON.stringify(props)} is ${problem ?? 'fine'}`, () => {
      const page = start(form('DateTimeInput', props, {value}), {timeZone: 'America/Los_Angeles'});
      assert.deepEqual(problemsOf(page), problem ? [problem] : []);
    });
  }
});

describe('a bound', () => {
  it('is checked again when it moves', () => {
    const props = {...DAY, min: bind('/from')};
    const page = start(form('DateTimeInput', props, {from: '2027-05-01', value: '2027-05-03'}));
    page.send({updateDataModel: {surfaceId: 'main', path: '/from', value: '2027-06-01'}});
    assert.deepEqual(problemsOf(page), ['tooEarly']);
  });

  it('holds for a slider, unless its ends are the wrong way round', () => {
    const problemsWith = (props) => problemsOf(start(form('Slider', props, {value: 0})));
    assert.deepEqual(problemsWith({min: 1, max: 5}), ['belowMin']);
    assert.deepEqual(problemsWith({min: 5, max: 1}), []);
  });
});

describe('spaces around a value', () => {
  const entered = (props, text) => {
    const page = start(form('TextField', props, {value: ''}));
    page.input('input', {value: text});
    return page;
  };
  const valueIn = (page) => page.engine.surfaces.get('main').data.value.value;

  it('are dropped from a line before it is checked', () => {
    const checks = [{condition: invoke('email', {value: bind('/value')}), message: 'No address.'}];
    const page = entered({checks, validationRegexp: 'com$'}, ' \u202aa@example.com\u200b\u00a0');
    assert.equal(valueIn(page), 'a@example.com');
    assert.deepEqual(problemsOf(page), []);
  });

  it('stay in the field, for the next word', () =>
    assert.equal(entered({}, 'Ada ').find('input').valueOfProp('value'), 'Ada '));

  for (const variant of ['obscured', 'longText']) {
    it(`stay in ${variant}`, () => assert.equal(valueIn(entered({variant}, ' a ')), ' a '));
  }
});

describe('the kit', () => {
  const bounded = form(
    'DateTimeInput',
    {...DAY, min: '2027-05-01', max: '2027-05-31'},
    {value: ''},
  );

  it('accepts a date within its bounds, and a blank', () => {
    assert.deepEqual(refusalsOf(bounded, '2027-05-31'), []);
    assert.deepEqual(refusalsOf(bounded, ''), []);
  });

  const refused = {
    banana: 'must be an ISO 8601 date or time',
    '0027-05-02': 'must have a year of four digits',
    '2027-04-30': 'must not be before 2027-05-01',
    '2027-06-01': 'must not be after 2027-05-31',
  };
  for (const [value, reason] of Object.entries(refused)) {
    it(`refuses ${value}`, () =>
      assert.deepEqual(refusalsOf(bounded, value), [`The value of "input" ${reason}.`]));
  }

  it('accepts an instant that is within the bounds in some zone, and no other', () => {
    const sent = form('DateTimeInput', {...BOTH, max: '2027-05-31'}, {value: ''});
    assert.deepEqual(refusalsOf(sent, '2027-06-01T06:00:00Z'), []);
    assert.equal(refusalsOf(sent, '2027-06-01T13:00:00Z').length, 1);
  });

  it('refuses what is no number in a number field', () => {
    const sent = form('TextField', {variant: 'number'}, {value: ''});
    assert.deepEqual(refusalsOf(sent, '10-20'), ['The value of "input" must be a number.']);
    assert.deepEqual(refusalsOf(sent, '-1200.50'), []);
  });
});

describe('with sendDataModel, a value that cannot be read', () => {
  const input = record('TextField', 'input', {
    label: 'Sum',
    value: bind('/sum'),
    variant: 'number',
  });
  const formWith = (variant) =>
    surfaceOf(
      [input, labelledButton('Save', undefined, {variant}), labelledButton('Cancel')],
      {sum: ''},
      {sendDataModel: true},
    );
  const cases = [
    ['holds back the primary button', 'primary', 'Save', false],
    ['lets a button beside it through', 'primary', 'Cancel', true],
    ['holds back any button if none is primary', 'default', 'Save', false],
  ];
  for (const [title, variant, button, passes] of cases) {
    it(`${title}, in the page`, () => {
      const page = start(formWith(variant));
      page.type('input', '1-2');
      page.press(button);
      assert.equal(page.actions.length > 0, passes);
    });

    it(`${title}, in the kit`, () => {
      const options = {sent: formWith(variant), dataModels: {main: {sum: '1-2'}}};
      assert.equal(validateAction(actionOf(button, {}), options).errors === undefined, passes);
    });
  }
});

describe("a custom input's kind", () => {
  const text = {$ref: 'https://a2ui.org/specification/v0_9/common_types.json#/$defs/DynamicString'};
  const catalogId = 'https://shop.example/catalog';
  const define = (kind) =>
    defineCatalog({
      schema: {
        catalogId,
        components: {Calendar: {properties: {label: text, value: text, max: text}}},
      },
      extends: basicCatalog,
      traits: {Calendar: {kind}},
    });
  const sent = form('Calendar', {max: '2027-05-31'}, {value: '2027-06-01'}, {catalogId});

  it('gives it the same checks in the page and in the kit', () => {
    assert.deepEqual(problemsOf(start(sent, {catalogs: [drawable(define('date'))]})), ['tooLate']);
    assert.equal(refusalsOf(sent, '2027-06-02', {catalogs: [define('date')]}).length, 1);
  });

  it('must be one that exists', () =>
    assert.throws(() => define('dates'), /"kind" cannot be "dates".*"date"/));
});

describe('the kit, on an input of the extended catalog', () => {
  const catalogId = 'https://a2ui-surface.dev/catalogs/extended/v1';
  const cases = [
    ['NumberField', {min: 0.05, step: 0.1}, 0.35, 0.3, /steps of 0.1/],
    ['NumberField', {}, null, '12 or so', /a number/],
    ['Slider', {max: 100, step: 5}, 35, 33, /steps of 5/],
    ['TextField', {variant: 'email'}, 'ana@example.com', 'ana@', /an email address/],
    ['TextField', {variant: 'url'}, 'https://example.com', 'example', /a URL/],
  ];
  for (const [component, props, good, bad, reason] of cases) {
    it(`takes ${good} and refuses ${bad} for a ${component}`, () => {
      const sent = form(component, props, {}, {catalogId});
      const options = {catalogs: [extendedCatalog]};
      assert.deepEqual(refusalsOf(sent, good, options), []);
      assert.match(refusalsOf(sent, bad, options).join(), reason);
    });
  }
});
