import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import * as kit from '../../src/entries/agent.ts';
import {actionOf, orderForm, shortenedReturnForm} from '../support/agent.js';
import {
  bind,
  createSurface,
  event,
  invoke,
  labelledButton,
  record,
  setComponents,
  surfaceOf,
  template,
} from '../support/messages.js';

const {validateAction, validateMessages} = kit;
const text = (id, value = 'Hi') => record('Text', id, {text: value});
const field = (id, props) => record('TextField', id, {label: id, value: bind(`/${id}`), ...props});
const format = (value) => invoke('formatString', {value});

/** Each of `expected` is a finding's severity, index and path, and a pattern for its message. */
function assertFinds(messages, expected, options) {
  const findings = validateMessages(messages, options);
  assert.deepEqual(
    findings.map(({severity, index, path}) => `${severity} ${index} ${path}`),
    expected.map(([place]) => place),
  );
  findings.forEach(({message}, index) => assert.match(message, expected[index][1]));
}

describe('validateMessages', () => {
  it('passes what the builders write', () => {
    assertFinds(
      [
        kit.createSurface('s', kit.basicCatalog, {sendDataModel: true}),
        kit.updateComponents('s', [text('root')]),
        kit.updateDataModel('s', '/a', null),
        kit.updateDataModel('s', '/a'),
        kit.deleteSurface('s'),
      ],
      [],
    );
    assertFinds(orderForm(), []);
  });

  it('finds every schema fault in one pass, and nothing that only follows from them', () => {
    assertFinds(surfaceOf([record('Cards', 'a', {child: 'b'}), record('Text', 'b', {text: 5})]), [
      ['error 1 /components/1/component', /did you mean "Card"/],
      ['error 1 /components/2/text', /must be a string/],
    ]);
    assertFinds(surfaceOf([text('root')], {}, {catalogId: 'other'}), [
      ['error 0 /catalogId', /not registered/],
    ]);
  });

  it('finds a missing root, a duplicate, an orphan and a cycle', () => {
    assertFinds([createSurface(), setComponents([text('a')])], [['error 1 /components', /"root"/]]);
    assertFinds(surfaceOf([text('root'), text('root')]), [
      ['error 1 /components/1/id', /used twice/],
    ]);
    assertFinds(surfaceOf([text('root'), text('lost')]), [
      ['error 1 /components/1/id', /never shows/],
    ]);
    assertFinds(surfaceOf([record('Card', 'root', {child: 'root'})]), [
      ['error 1 /components/0/child', /cannot contain itself/],
    ]);
  });

  it('reports only the three ids that a shortened return form leaves out', () => {
    const catalog = kit.defineCatalog({schema: {catalogId: 'returns'}, extends: kit.basicCatalog});
    assertFinds(
      shortenedReturnForm(catalog.id),
      [
        ['error 1 /components/1/children/1', /"reason"/],
        ['error 1 /components/1/children/2', /"photo"/],
        ['error 1 /components/3/child', /"submit_label"/],
      ],
      {catalogs: [catalog]},
    );
  });

  it('lets children come later, and a new root leave the old records behind', () => {
    assertFinds(
      [
        createSurface(),
        setComponents([record('Card', 'root', {child: 'a'})]),
        setComponents([text('a')]),
        setComponents([text('root')]),
      ],
      [],
    );
    assertFinds([setComponents([text('label', 'Go')])], [], {sent: orderForm()});
    assertFinds([setComponents([record('Card', 'a', {child: 'elsewhere'})])], [], {partial: true});
  });

  it('finds the forms that lose what is typed', () => {
    assertFinds(surfaceOf([field('name', {value: 'Ada'}), labelledButton('Go')]), [
      ['error 1 /components/1/value', /literal value/],
    ]);
    assertFinds(surfaceOf([field('name'), labelledButton('Go', {name: 'name'})]), [
      ['error 1 /components/2/action/event/context', /bind "\/name"/],
    ]);
    assertFinds(
      surfaceOf([field('name'), field('age'), labelledButton('Go', {who: bind('/name')})]),
      [['warning 1 /components/2/value', /"age"/]],
    );
  });

  it('passes a Cancel button, a context with an ancestor path, and sendDataModel', () => {
    assertFinds(
      surfaceOf([
        field('name', {value: bind('/form/name')}),
        labelledButton('Go', {all: bind('/form')}),
        labelledButton('Cancel'),
      ]),
      [],
    );
    assertFinds(
      surfaceOf([field('name'), labelledButton('Go')], undefined, {sendDataModel: true}),
      [],
    );
  });

  it('only warns of a slider among buttons, none of which submits', () => {
    const player = surfaceOf([
      record('Slider', 'at', {value: bind('/at'), max: 1}),
      labelledButton('Back'),
      labelledButton('Next'),
    ]);
    assertFinds(player, [['warning 1 /components/4/action/event/context', /"\/at"/]]);
  });

  it('tells "/name" that meant "name" from a real use of the top of the data', () => {
    const list = (value) =>
      surfaceOf(
        [record('List', 'root', {children: template('/people', 'row')}), text('row', value)],
        {title: 'T', people: [{name: 'Ada', title: 'Dr'}]},
      );
    for (const value of [bind('/name'), format('Hi ${/name}')]) {
      assertFinds(list(value), [['error 1 /components/1/text', /write "name"/]]);
    }
    for (const value of [bind('name'), bind('/title')]) assertFinds(list(value), []);
  });

  it('stops after 500 findings and the next error', () => {
    const faulty = Array.from({length: 2000}, (_, index) => text(`text${index}`, 5));
    const findings = validateMessages(surfaceOf(faulty));
    assert.equal(findings.length, 501);
    assert.match(findings.at(-1).message, /no more are listed/);
  });

  it('finds what the schema lets pass in templates, patterns and paths', () => {
    const cases = [
      [format('${/a'), /./],
      [format('${formatDat(value: 1)}'), /did you mean "formatDate"/],
      [format('${formatDate(value: 1)}'), /needs "format"/],
      [format("${openUrl(url: 'https://a.example')}"), /side effect/],
      [bind('/a~b'), /stray "~"/],
      [invoke('regex', {value: 'a', pattern: '('}), /pattern/],
    ];
    const data = {'a~b': 'Hi'};
    for (const [value, message] of cases) {
      assertFinds(surfaceOf([text('root', value)], data), [
        ['error 1 /components/0/text', message],
      ]);
    }
    assertFinds(surfaceOf([text('root', bind('/a~0b'))], data), []);
  });
});

describe('validateAction', () => {
  /** The path and the message of each error, or undefined if the action passes. */
  function refusal(message, sent = orderForm(), options) {
    const {errors} = validateAction(message, {sent, ...options});
    return errors?.map((error) => `${error.path} ${error.message}`).join('\n');
  }

  it('accepts what the form would send, with the data filled in', () => {
    const {action} = validateAction(actionOf('send', {order: 'A-7', price: 20}), {
      sent: orderForm(),
    });
    assert.deepEqual(action.context, {order: 'A-7', price: 20});
    assert.deepEqual(action.data, {order: 'A-7', price: 20});
    assert.deepEqual(action.unchecked, []);
  });

  it('refuses a failing check, a wrong type, a changed value and an extra key', () => {
    assert.equal(
      refusal(actionOf('send', {order: '7', price: 20})),
      '/context/order Use an id such as A-1.',
    );
    assert.equal(
      refusal(actionOf('send', {price: 20})),
      '/context/order The value of "order" must be a string.',
    );
    assert.match(refusal(actionOf('send', {order: {$ne: ''}, price: 20})), /must be a string/);
    assert.match(
      refusal(actionOf('send', {order: 'A-7', price: 1})),
      /^\/context\/price .*no input changes it/,
    );
    assert.match(
      refusal(actionOf('send', {order: 'A-7', price: 20, admin: true})),
      /^\/context\/admin/,
    );
  });

  it('refuses what is malformed, or what nothing on the surface raises', () => {
    const malformed = [
      null,
      'send',
      [],
      {},
      {action: {name: 'send'}},
      {action: {...actionOf('send', {}).action, timestamp: 'now'}},
    ];
    for (const message of malformed) assert.ok(refusal(message));
    assert.match(refusal(actionOf('refund', {}, 'send')), /^\/name/);
    assert.match(
      refusal(actionOf('send', {order: 'A-7', price: 20}), [
        ...orderForm(),
        setComponents([text('root')]),
      ]),
      /^\/sourceComponentId/,
    );
    assert.match(refusal(actionOf('send', {order: 'A'.repeat(2 ** 21)})), /messageSize/);
  });

  it('holds choices and numbers to what was offered, also inside an object', () => {
    const sent = surfaceOf(
      [
        record('ChoicePicker', 'size', {
          value: bind('/f/size'),
          options: [
            {label: 'S', value: 's'},
            {label: 'M', value: 'm'},
          ],
        }),
        record('Slider', 'count', {value: bind('/f/count'), max: 5}),
        labelledButton('Go', {f: bind('/f')}),
      ],
      {f: {size: [], count: 1, price: 9}},
    );
    const send = (changes) =>
      refusal(actionOf('Go', {f: {size: ['s'], count: 2, price: 9, ...changes}}), sent);
    assert.equal(send({}), undefined);
    assert.match(send({size: ['xl']}), /not offered/);
    assert.match(send({size: ['s', 'm']}), /one choice/);
    assert.match(send({count: -1}), /at least 0/);
    for (const changes of [{price: 0}, {admin: true}]) {
      assert.match(send(changes), /no input changes it/);
    }
  });

  it('finds the row of a template or a table, and no mixture of two', () => {
    const context = {id: bind('id'), price: bind('price')};
    const data = {
      rows: [
        {id: 'a', price: 1},
        {id: 'b', price: 2},
      ],
    };
    const list = surfaceOf(
      [
        record('List', 'root', {children: template('/rows', 'Buy')}),
        labelledButton('Buy', context),
      ],
      data,
    );
    const table = surfaceOf(
      [
        record('DataTable', 'root', {
          rows: bind('/rows'),
          rowActions: [{label: 'Buy', action: event('Buy', context)}],
        }),
      ],
      data,
      {catalogId: kit.extendedCatalog.id},
    );
    for (const [sent, source] of [
      [list, 'Buy'],
      [table, 'root'],
    ]) {
      assert.equal(refusal(actionOf('Buy', {id: 'b', price: 2}, source), sent), undefined);
      assert.ok(refusal(actionOf('Buy', {id: 'b', price: 1}, source), sent));
    }
  });

  it('lets Cancel through, and takes what was typed on an earlier step', () => {
    const required = {
      checks: [{condition: invoke('required', {value: bind('/name')}), message: 'Needed.'}],
    };
    assert.equal(
      refusal(
        actionOf('Cancel', {}),
        surfaceOf([field('name', required), labelledButton('Cancel')]),
      ),
      undefined,
    );
    const steps = [
      ...surfaceOf([field('root', {value: bind('/name')})]),
      setComponents([
        record('Card', 'root', {child: 'Go'}),
        ...labelledButton('Go', {name: bind('/name')}),
      ]),
    ];
    assert.equal(refusal(actionOf('Go', {name: 'Ada'}), steps), undefined);
  });

  it('names a check that reads an input which was not sent, and runs it on a data model', () => {
    const form = (options) =>
      surfaceOf(
        [
          record('CheckBox', 'terms', {label: 'Terms', value: bind('/terms')}),
          labelledButton(
            'Go',
            {},
            {checks: [{condition: bind('/terms'), message: 'Agree first.'}]},
          ),
        ],
        {terms: false, price: 5},
        options,
      );
    const go = actionOf('Go', {});
    const withoutModel = validateAction(go, {sent: form()});
    assert.deepEqual(withoutModel.action.unchecked, ['Agree first.']);

    const sent = form({sendDataModel: true});
    assert.match(refusal(go, sent, {dataModels: {main: {terms: false}}}), /Agree first/);
    const agreed = validateAction(go, {sent, dataModels: {main: {terms: true, price: 0}}});
    assert.deepEqual(agreed.action.data, {terms: true, price: 5});
  });

  it('does not let a text pass because it is too long to match', () => {
    const sent = surfaceOf([
      field('code', {validationRegexp: '^(?=.*\\d)(a+)+$'}),
      labelledButton('Go', {code: bind('/code')}),
    ]);
    assert.ok(refusal(actionOf('Go', {code: `${'a'.repeat(900_000)}1`}), sent));
  });
});
