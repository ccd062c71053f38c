import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {headlessBasicCatalog} from '../../catalogs/basic/headless.ts';
import {headlessExtendedCatalog} from '../../catalogs/extended/headless.ts';
import {defineCatalog, validateMessages} from '../../src/entries/agent.ts';
import {drawable, start} from '../support/engine.js';
import {pathsOf} from '../support/errors.js';
import {
  bind,
  createSurface,
  event,
  invoke,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';
import {publishedValidator} from '../support/published-schemas.js';

const surfaceId = 'main';
const V1_ID = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';
const DOT = {svgPath: 'M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0z'};

function lenient(messages, options) {
  const page = start([], {lenient: true, ...options});
  const repairs = [];
  page.engine.subscribe({onWarning: (repair) => repairs.push(repair)});
  page.send(messages);
  const records = () =>
    page.engine.snapshot().flatMap((each) => Object.values(each).at(-1).components ?? []);
  return {...page, repairs, records};
}

const text = (id, words) => record('Text', id, {text: words});
const button = (props) => record('Button', 'root', {child: 'label', action: event('go'), ...props});
const picker = (options) => record('ChoicePicker', 'root', {value: [], options});
const card = (child) => record('Card', 'root', {child});
const column = (children) => record('Column', 'root', {children});
const option = (label, value) => ({label, value});

/** A record with a slip, the records that it becomes, and what is said of that. */
const SLIPS = [
  [button({action: 'go'}), [button()], /as the event "go"/],
  [button({action: {type: 'go'}}), [button()], /as the event "go"/],
  [button({action: {actionType: 'go', parameters: {}}}), [button()], /as the event "go"/],
  [button({action: {event: 'go'}}), [button()], /as the event "go"/],
  [button({action: {go: {}}}), [button()], /as the event "go"/],
  [
    button({action: {name: 'go', context: {n: 1}}}),
    [button({action: event('go', {n: 1})})],
    /event/,
  ],
  [
    button({action: {...event('go'), context: {n: 1}}}),
    [button({action: event('go', {n: 1})})],
    /event/,
  ],
  [
    button({action: 'go', context: {n: 1}}),
    [button({action: event('go', {n: 1})})],
    /Moved "context" into "action"/,
  ],
  [
    card({component: 'Text', text: 'Hi'}),
    [card('root/child'), text('root/child', 'Hi')],
    /on its own, as "root\/child"/,
  ],
  [card(text('own', 'Hi')), [card('own'), text('own', 'Hi')], /as "own"/],
  [card({Text: {text: 'Hi'}}), [card('root/child'), text('root/child', 'Hi')], /on its own/],
  [card({text: 'Hi'}), [card('root/child'), text('root/child', 'Hi')], /on its own/],
  [card({id: 'a'}), [card('a')], /as the id "a"/],
  [
    column(['a', {text: 7}]),
    [column(['a', 'root/children/1']), text('root/children/1', '7')],
    /number 7/,
  ],
  [column('a'), [column(['a'])], /in a list/],
  [column(['a', null, 2]), [column(['a', '2'])], /"children\/1", which was null/],
  [picker(['S', 2]), [picker([option('S', 'S'), option('2', '2')])], /each option a "label"/],
  [
    picker([{name: 'S'}, {label: 'M'}]),
    [picker([option('S', 'S'), option('M', 'M')])],
    /each option/,
  ],
  [picker([{id: 1, text: 'S'}]), [picker([option('S', '1')])], /each option/],
  [picker([{name: 's', label: 'S'}]), [picker([option('S', 's')])], /each option/],
  [text(1, 'Hi'), [text('1', 'Hi')], /its id, a number, as text/],
  [text('root', 42), [text('root', '42')], /the number 42 as the text "42"/],
  [text('root', null), [text('root', '')], /null of "text" as ""/],
  [
    {...text('root', 'Hi'), variant: null, weight: null, checks: null},
    [text('root', 'Hi')],
    /Left out "weight"/,
  ],
  [
    button({action: {...event('go', {a: null, b: 1}), functionCall: null}}),
    [button({action: event('go', {b: 1})})],
    /Left out "a"/,
  ],
  [
    record('Icon', 'root', {name: 'shopping_cart'}),
    [record('Icon', 'root', {name: 'shoppingCart'})],
    /as "shoppingCart"/,
  ],
  [
    record('Icon', 'root', DOT),
    [record('Icon', 'root', {name: DOT})],
    /Moved "svgPath" into "name"/,
  ],
];

const VERSIONS = {
  'v0.9': (components) => [createSurface(), setComponents(components)],
  '1.0': (components) => [
    {version: '1.0', createSurface: {surfaceId, catalogId: V1_ID, components}},
  ],
};

for (const [version, messagesFor] of Object.entries(VERSIONS)) {
  describe(`slips in ${version}`, () => {
    for (const [written, repaired, words] of SLIPS) {
      it(`repairs ${JSON.stringify(written)}`, () => {
        const page = lenient(messagesFor([written]));
        assert.deepEqual(page.errors, []);
        assert.deepEqual(page.records().sort(byId), [...repaired].sort(byId));
        assert.match(page.repairs.map(({message}) => message).join(' '), words);
        assert.ok(
          page.repairs.every(
            ({code, path}) => code === 'REPAIRED' && path.startsWith('/components/0/'),
          ),
        );
        assert.deepEqual(start(page.engine.snapshot()).errors, []);
        assert.equal(start(messagesFor([written])).errors.length, 1, 'strict refuses it');
      });
    }

    it('draws an unknown icon as a dot that keeps its name', () => {
      const page = lenient(messagesFor([record('Icon', 'root', {name: 'serch'})]));
      const [{name, accessibility, '@accessibility': named = accessibility}] = page.records();
      assert.deepEqual([name, named.label], [DOT, 'serch']);
      assert.match(page.repairs[0].message, /unknown icon "serch"; the nearest is "search"/);
    });

    it('leaves out an empty list of components', () => {
      const {errors, repairs} = lenient(messagesFor([]));
      assert.deepEqual([errors, pathsOf(repairs)], [[], ['/components']]);
      assert.equal(start(messagesFor([])).errors.length, 1);
    });
  });
}

function byId(a, b) {
  return a.id.localeCompare(b.id);
}

describe('what has two meanings', () => {
  const AMBIGUOUS = [
    button({action: {type: 'go', payload: 1}}),
    button({action: {navigate: 'home'}}),
    button({action: 'https://example.com/'}),
    button({action: bind('/next')}),
    button({action: null}),
    card(bind('/which')),
    card({text: 'Hi', icon: 'add'}),
    card(text('root', 'Another record under an id that is in use')),
    column('/rows'),
    picker([{name: 's', text: 'Small'}]),
    picker([{label: 'Small', code: 's'}]),
    picker([{label: bind('/size')}]),
    picker(bind('sizes')),
    record('Slider', 'root', {value: null, max: 5}),
    record('Image', 'root', {url: null}),
    {...text('root', 'Hi'), variant: 'huge'},
  ];
  for (const written of AMBIGUOUS) {
    it(`stays a fault: ${JSON.stringify(written)}`, () => {
      const {errors, repairs} = lenient(surfaceOf([written]));
      assert.notDeepEqual(errors, []);
      assert.deepEqual(repairs, []);
    });
  }
});

describe('words in the place of an id', () => {
  it('are shown if nobody would write an id so', () => {
    for (const written of [button({child: 'Search'}), button({child: '検索'}), card('Thank you')]) {
      const page = lenient(surfaceOf([written]));
      assert.deepEqual(page.texts(), [written.child]);
      assert.deepEqual(pathsOf(page.repairs), ['/components/0/child']);
      assert.deepEqual(start(page.engine.snapshot()).texts(), [written.child]);
      assert.deepEqual(start(surfaceOf([written])).texts(), [], 'strict waits for a record');
    }
  });

  it('give way to a record that comes after all', () => {
    const page = lenient(surfaceOf([button({child: 'Label'})]));
    page.send(setComponents([text('Label', 'Save')]));
    assert.deepEqual(page.texts(), ['Save']);
  });

  it('stay an id if they may be one', () => {
    const MAY_BE_IDS = [
      [button({child: 'search'})],
      [button({child: 'SearchLabel'})],
      [card('Header')],
      [button({child: 'Label'}), text('label', 'A mistyped id')],
      [column(['Save']), button({id: 'Save', child: 'Caption'})],
      [column(['my title', 'my body']), text('my title', 'Ids have spaces here')],
    ];
    for (const records of MAY_BE_IDS) assert.deepEqual(lenient(surfaceOf(records)).repairs, []);
  });
});

describe('made-up ids', () => {
  const inline = (words) => card({component: 'Text', text: words});

  it('stay the same when a record is sent again, which is reported once', () => {
    const page = lenient(surfaceOf([inline('One')]));
    const node = page.find('root/child');
    page.send(setComponents([inline('One')]));
    assert.equal(page.repairs.length, 1);
    page.send(setComponents([inline('Two')]));
    assert.equal(page.find('root/child'), node);
    assert.deepEqual(page.texts(), ['Two']);

    const restored = lenient([...page.engine.snapshot(), setComponents([inline('Three')])]);
    assert.deepEqual([restored.texts(), restored.records().length], [['Three'], 2]);
  });

  it("give way to the agent's own, whenever those come", () => {
    const holder = record('Card', 'a', {child: {text: 'Inside'}});
    const own = [column(['a', 'a/child']), text('a/child', 'Own')];
    for (const lists of [
      [[holder, ...own]],
      [own, [holder]],
      [[holder], own],
      [[holder], own, [holder]],
    ]) {
      const page = lenient([createSurface(), ...lists.map((list) => setComponents(list))]);
      assert.deepEqual(page.texts(), ['Inside', 'Own']);
    }
  });

  it('point a fault at the place where it was written', () => {
    const inner = {component: 'Card', child: {component: 'Text', text: 'Hi', gap: 1}};
    const page = lenient(surfaceOf([column([inner, 'b']), record('Blink', 'b')]));
    assert.deepEqual(pathsOf(page.errors), [
      '/components/0/children/0/child/gap',
      '/components/1/component',
    ]);
    assert.deepEqual(page.texts(), ['Hi']);
  });

  it('count towards the limits', () => {
    const many = column(Array.from({length: 5}, () => ({text: 'x'})));
    const page = lenient(surfaceOf([many]), {limits: {records: 5}});
    assert.match(page.errors[0].message, /the limit "records"/);
    assert.deepEqual([page.records(), page.repairs], [[], []]);

    const deep = Array.from({length: 6}).reduce((child) => ({component: 'Card', child}), 'a');
    assert.match(
      lenient(surfaceOf([card(deep)]), {limits: {treeDepth: 5}}).errors[0].message,
      /"treeDepth"/,
    );
    assert.match(
      lenient(surfaceOf([card(deep)]), {limits: {nesting: 4}}).errors[0].message,
      /"nesting"/,
    );
  });
});

describe('bound options', () => {
  it('are written out, and follow the data', () => {
    const page = lenient(surfaceOf([picker(bind('/sizes'))], {sizes: ['S', {id: 2, text: 'M'}]}));
    assert.deepEqual(page.outline().props.options, [option('S', 'S'), option('M', '2')]);
    page.send(setData('/sizes/0', 'XS'));
    assert.deepEqual(page.records()[0].options, [option('XS', 'XS'), option('M', '2')]);
    assert.deepEqual([page.errors, pathsOf(page.repairs)], [[], ['/components/0/options']]);

    page.send(setComponents([picker([option('L', 'L')])]), setData('/sizes', ['S']));
    assert.deepEqual(page.outline().props.options, [option('L', 'L')]);
  });

  it('stay bound where the catalog takes that', () => {
    const written = {...picker(bind('/sizes')), label: 1};
    const messages = surfaceOf([written], {sizes: ['S']}, {catalogId: headlessExtendedCatalog.id});
    const page = lenient(messages, {catalogs: [drawable(headlessExtendedCatalog)]});
    assert.deepEqual(page.records(), [{...written, label: '1'}]);
  });

  it('are not copied past the limit on elements', () => {
    const pickers = ['a', 'b', 'c'].map((id) => ({...picker(bind('/sizes')), id}));
    const sizes = ['S', 'M', 'L', 'XL'];
    const page = lenient([createSurface(), setComponents(pickers), setData('/sizes', sizes)], {
      limits: {elements: 10},
    });
    assert.match(page.errors[0].message, /too many options/);
  });
});

it('repairs calls and messages too', () => {
  const check = {call: 'length', value: bind('/a'), args: {min: 1, max: null}, message: 5};
  const field = record('TextField', 'root', {label: 'A', checks: [check]});
  const page = lenient([
    {...createSurface({theme: null}), updateComponents: null},
    {version: 'v0.9.1', surfaceId, updateComponents: {components: [null, field]}},
    {...setData(undefined, null), path: '/a'},
  ]);
  assert.deepEqual(page.errors, []);
  assert.deepEqual(page.records()[0].checks, [
    {...invoke('length', {min: 1, value: bind('/a')}), message: '5'},
  ]);
  assert.deepEqual(page.data(), {a: null});
});

it("goes by the shapes of a user's catalog, and leaves what that allows", () => {
  const common = (name) => ({$ref: `common_types.json#/$defs/${name}`});
  const object = (properties, required) => ({
    type: 'object',
    properties,
    required,
    additionalProperties: false,
  });
  const choice = object({id: {type: 'string'}, title: common('DynamicString')}, ['id', 'title']);
  const components = {
    Words: object({content: common('DynamicString')}, ['content']),
    Tile: object(
      {
        face: common('ComponentId'),
        onTap: common('Action'),
        picks: {type: 'array', items: choice},
        code: {type: ['string', 'number', 'null']},
        mood: {anyOf: [{enum: ['calm']}, {type: 'string'}]},
        frame: object({width: {type: 'number'}}),
      },
      ['face'],
    ),
  };
  const catalog = defineCatalog({
    schema: {catalogId: 'mine', components},
    traits: {Tile: {options: 'picks'}},
  });
  const kept = {code: null, mood: 'Calm'};
  const tile = record('Tile', 'root', {
    face: 'Tap me',
    onTap: 'tap',
    picks: ['A'],
    frame: {},
    width: 2,
    ...kept,
  });
  const page = lenient(surfaceOf([tile], undefined, {catalogId: 'mine'}), {catalogs: [catalog]});
  assert.deepEqual(page.errors, []);
  assert.deepEqual(page.records(), [
    record('Tile', 'root', {
      face: 'Tap me',
      onTap: event('tap'),
      picks: [{id: 'A', title: 'A'}],
      frame: {width: 2},
      ...kept,
    }),
    record('Words', 'Tap me', {content: 'Tap me'}),
  ]);
});

it('validateMessages takes a slip for the fault that it is to a strict client', () => {
  const findings = validateMessages(surfaceOf([text('root', 1)]), {
    catalogs: [headlessBasicCatalog],
  });
  assert.match(findings[0].message, /must be a string/);
});

describe('slips in v0.8', () => {
  const update = (...components) => ({surfaceUpdate: {surfaceId, components}});
  const begin = {beginRendering: {surfaceId, root: 'root'}};
  const part = (type, props, id = 'root') => ({id, component: {[type]: props}});
  const literal = (literalString) => ({literalString});
  const words = (id, value) => part('Text', {text: literal(value)}, id);
  const go = (props) => part('Button', {child: 'label', action: {name: 'go'}, ...props});
  const choice = (options) => part('MultipleChoice', {selections: {path: '/picked'}, options});
  const heading = part('Text', {text: literal('Hi'), usageHint: 'h2'});
  const inside = [go({child: 'root/child'}), words('root/child', 'Hi')];
  const small = [choice([option(literal('S'), 'S')])];
  const isStandard = publishedValidator('v0.8', 'server_to_client_with_standard_catalog');

  const OLD_SLIPS = [
    [go({action: 'go'}), [go()]],
    [go({action: {actionType: 'go'}}), [go()]],
    [go({action: literal('go')}), [go()]],
    [
      go({action: event('go', {n: 1})}),
      [go({action: {name: 'go', context: [{key: 'n', value: {literalNumber: 1}}]}})],
    ],
    [go({child: {text: 'Hi'}}), inside],
    [go({child: {Text: {text: literal('Hi')}}}), inside],
    [go({child: {component: {Text: {text: literal('Hi')}}}}), inside],
    [
      part('Row', {children: {explicitList: [words('a', 'Hi'), null]}}),
      [part('Row', {children: {explicitList: ['a']}}), words('a', 'Hi')],
    ],
    [choice(['S']), small],
    [choice([{id: 'S', text: literal('S')}]), small],
    [choice({literalArray: ['S']}), small],
    [part('Text', {text: {literalNumber: 7}}), [words('root', '7')]],
    [
      part('Text', {text: {literalString: 'Hi', path: null}, usageHint: null}),
      [words('root', 'Hi')],
    ],
    [{...words('root', 'Hi'), usageHint: 'h2'}, [heading]],
    [{id: 'root', component: {usageHint: 'h2', Text: {text: literal('Hi')}}}, [heading]],
    [{id: 'root', component: 'Text', text: literal('Hi'), usageHint: 'h2'}, [heading]],
    [part('Icon', {name: literal('flight')}), [part('Icon', {name: literal('help')})]],
    [
      part('Image', {url: literal('/a.png'), fit: 'scale-down', usageHint: null}),
      [part('Image', {url: literal('/a.png'), fit: 'scale-down'})],
    ],
  ];
  for (const [written, repaired] of OLD_SLIPS) {
    it(`repairs ${JSON.stringify(written)}`, () => {
      const page = lenient([update(written), begin]);
      assert.deepEqual(page.errors, []);
      assert.deepEqual(page.records().sort(byId), [...repaired].sort(byId));
      assert.notDeepEqual(page.repairs, []);
      assert.ok(page.engine.snapshot().every((message) => isStandard(message)));
      assert.equal(start([update(written)]).errors.length, 1, 'strict refuses it');
    });
  }

  it('repairs data and an empty list, and writes out bound options', () => {
    const sizes = {key: 'sizes', valueMap: [{key: 0, valueString: 'S', valueNumber: null}]};
    const data = {dataModelUpdate: {surfaceId, path: null, contents: [sizes]}};
    const page = lenient([update(), update(choice({path: '/sizes'})), data, begin]);
    assert.deepEqual([page.errors, page.records()], [[], small]);
  });

  it('raises the action of a button that is all slips', () => {
    const page = lenient([update(go({child: 'Search', action: 'find'})), begin]);
    page.press('root');
    assert.deepEqual([page.texts(), page.actions[0].name], [['Search'], 'find']);
  });

  it('keeps what it has dropped out of a snapshot', () => {
    const page = lenient([update(part('Text', {text: literal('Hi'), usageHint: 'button'})), begin]);
    assert.deepEqual([page.errors.length, page.records()], [1, [words('root', 'Hi')]]);
  });
});

describe('what has one meaning, and what has two', () => {
  const inExtended = (records) =>
    lenient(surfaceOf(records, undefined, {catalogId: headlessExtendedCatalog.id}), {
      catalogs: [headlessExtendedCatalog],
    });

  it('takes a component in another case, in v0.8 too', () => {
    const page = lenient(surfaceOf([record('Textfield', 'root', {label: 'Name'})]));
    assert.deepEqual(page.records(), [record('TextField', 'root', {label: 'Name'})]);
    const components = [{id: 'r', component: {text: {text: {literalString: 'Hi'}}}}];
    const old = lenient([
      {surfaceUpdate: {surfaceId, components}},
      {beginRendering: {surfaceId, root: 'r'}},
    ]);
    assert.deepEqual(old.errors, []);
    assert.match(old.repairs[0].message, /Read "text" as "Text"/);
  });

  it('takes words that end in dots', () => {
    const page = lenient(surfaceOf([button({child: 'Loading...'})]));
    assert.deepEqual(page.records().at(-1), text('Loading...', 'Loading...'));
  });

  it('makes no event of a function with a side effect', () => {
    const page = lenient(surfaceOf([button({action: 'openUrl'})]));
    assert.deepEqual([pathsOf(page.errors), page.repairs], [['/components/0/action'], []]);
    assert.deepEqual(lenient(surfaceOf([button({action: 'email'})])).errors, []);
  });

  it('does not show a record whose only null is its "visible"', () => {
    const secret = {...text('root', 'Admin only'), visible: null};
    const page = inExtended([secret]);
    assert.deepEqual([pathsOf(page.errors), page.repairs], [['/components/0/visible'], []]);
    assert.equal(page.engine.surfaces.get(surfaceId).root.entry, undefined);
    const withEveryKey = inExtended([{...secret, variant: null}]);
    assert.deepEqual(withEveryKey.records(), [text('root', 'Admin only')]);
  });

  it('names each faulty item by its own place', () => {
    const {errors} = lenient(surfaceOf([picker([{a: 1}, option('A', 'a'), {b: 1}, {c: 1}])]));
    assert.deepEqual(
      errors.map(({path, message}) => `${path} ${message}`),
      [0, 2, 3].map((at) => `/components/0/options/${at}/label "options/${at}" needs "label".`),
    );
  });

  it('reports words as a child only if the stream ends without such a record', () => {
    const page = lenient(createSurface());
    const end = page.engine.core.activity.openStream();
    const other = {...button({child: 'Save'}), id: 'other'};
    page.send(setComponents([button({child: 'Label'}), other]));
    page.send(setComponents([text('Label', 'Go on')]));
    assert.deepEqual(page.repairs, []);
    end();
    assert.deepEqual(pathsOf(page.repairs), ['/components/1/child']);
  });
});
