import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {describe, it} from 'node:test';
import fc from 'fast-check';
import {marked} from 'marked';
import {basicReaders} from '../../catalogs/basic/readers.ts';
import {extendedReaders} from '../../catalogs/extended/readers.ts';
import {basicCatalogV1, defineCatalog, extendedCatalog, toText} from '../../src/entries/agent.ts';
import {extended, field, options, orders, text, wizard} from '../support/headless.js';
import {
  bind,
  createSurface,
  event,
  invoke,
  labelledButton,
  record,
  surfaceOf,
  template,
} from '../support/messages.js';

const blocks = (messages, settings) => toText(messages, settings).split('\n\n');
const one = (component, props, settings) =>
  toText(extended([record(component, 'root', props)]), settings);
const filled = (words) => invoke('formatString', {value: words});

function tokensOf(markdown) {
  const tokens = [];
  marked.walkTokens(marked.lexer(markdown), (token) => tokens.push(token));
  return tokens;
}

describe('components', () => {
  it('each built-in one has a reader', () => {
    const names = Object.keys({...basicReaders, ...extendedReaders});
    assert.deepEqual(names.sort(), [...extendedCatalog.components.keys()].sort());
  });

  for (const [component, props, expected] of [
    ['Text', {text: 'Orders', variant: 'h2'}, '## Orders'],
    ['Text', {text: '__A__ `b`\n\n* c\n* [x] d'}, '**A** `b`\n\n- c\n- [x] d'],
    ['Text', {text: '[Help](https://example.com/a_(b))'}, '[Help](https://example.com/a_%28b%29)'],
    ['Image', {url: 'https://example.com/a.png', description: 'Tea'}, '(Image: Tea)'],
    ['Icon', {name: 'check', tone: 'success', accessibility: {label: 'Paid'}}, 'Success: Paid'],
    ['Video', {url: 'https://example.com/a.mp4'}, '(Video)'],
    ['Badge', {text: 'New'}, 'New'],
    ['Alert', {title: 'Late', text: '*Very*', tone: 'warning'}, '> **Warning: Late**\n>\n> *Very*'],
    ['Progress', {label: 'Upload', value: 1, max: 4}, 'Upload: 25%'],
    ['Rating', {value: 4.5}, '4.5 out of 5 stars'],
    ['Facts', {facts: [{label: 'Paid', value: true}, {label: 'Note'}]}, '- Paid: Yes\n- Note: –'],
    ['TimelineItem', {title: 'Sent', when: '2030-01-02'}, '**Sent** · Jan 2, 2030'],
    [
      'StatCard',
      {label: 'Sales', value: 1200, currency: 'USD', change: -2},
      'Sales: **$1,200.00** (Down -2%)',
    ],
    ['Suggestions', {texts: ['Yes', '', 'No']}, '[Yes] [No]'],
    ['TextField', {label: 'Name', disabled: true}, 'Name: (empty) (disabled)'],
    ['NumberField', {label: 'Load', value: 2, step: 0.5, unit: 'kg'}, 'Load: 2.0\u00a0kg'],
    ['Switch', {label: 'Alerts', value: true}, '☑ Alerts'],
    [
      'Select',
      {label: 'Size', value: 'big', options: options('Small', 'Big')},
      'Size: Big (options: Small, Big)',
    ],
    ['Slider', {label: 'Heat', value: 2, max: 5, maxLabel: 'Hot'}, 'Heat: 2 (0 – 5 Hot)'],
    ['DateTimeInput', {label: 'Day', value: '2030-01-02'}, 'Day: Jan 2, 2030'],
    ['DataTable', {rows: [], emptyText: 'Nothing yet'}, 'Nothing yet'],
    [
      'Chart',
      {type: 'bar', data: [{day: 'Mon', share: 0.5}], format: 'percent'},
      'Bar chart\n\n| Day | Share |\n| --- | --: |\n| Mon | 50% |',
    ],
  ]) {
    it(`${component} reads as ${JSON.stringify(expected)}`, () => {
      assert.equal(one(component, props), expected);
    });
  }

  it('a table has its order, formats, ticks, actions and totals', () => {
    assert.deepEqual(blocks(orders())[0].split('\n'), [
      '|  | Name | Total | Actions |',
      '| --- | --- | --: | --- |',
      '| ☐ | Order 12 | €1,200.50 | [Refund] |',
      '| ☐ | Order 1 | €5.00 | [Refund] |',
      '|  | **Total** | **€1,205.50** |  |',
    ]);
  });

  it('all steps show, but for a hidden one', () => {
    assert.deepEqual(blocks(wizard()), [
      '### Step 1 of 2: Who',
      'Name: (empty)',
      '### Step 2 of 2: Where',
      'City: (empty)',
      '[Book]',
    ]);
  });

  it('follows the locale and the time zone', () => {
    const props = {
      rows: [{at: '2030-01-01T23:30:00Z', sum: 1234.5}],
      columns: [
        {key: 'at', format: 'datetime'},
        {key: 'sum', format: 'number'},
      ],
    };
    const inBerlin = one('DataTable', props, {locale: 'de', timeZone: 'Europe/Berlin'});
    assert.match(inBerlin, /02\.01\.2030, 00:30 \| 1\.234,5/);
    assert.match(one('DataTable', props), /Jan 1, 2030, 11:30\sPM \| 1,234\.5/);
  });

  it('reads every sound example of the gallery', () => {
    const folder = new URL('../../demo/examples/', import.meta.url);
    for (const name of readdirSync(folder).filter((each) => /(?<!faulty)\.jsonl?$/.test(each))) {
      const shown = toText(readFileSync(new URL(name, folder), 'utf8'));
      assert.match(shown, /\w/, name);
      assert.doesNotMatch(shown, /undefined|\[object|cannot be shown/, name);
    }
  });

  it('reads v0.8 and 1.0, one surface after another', () => {
    const components = [{id: 'a', component: {Text: {text: {literalString: 'Old'}}}}];
    const messages = [
      {surfaceUpdate: {surfaceId: 'old', components}},
      {beginRendering: {surfaceId: 'old', root: 'a'}},
      {version: 'v1.0', createSurface: {surfaceId: 'new', catalogId: basicCatalogV1.id}},
      {version: 'v1.0', updateComponents: {surfaceId: 'new', components: [text('root', '*New*')]}},
    ];
    assert.deepEqual(blocks(messages), ['Old', '***', '*New*']);
  });
});

describe('own components', () => {
  const common = (name) => ({
    $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}`,
  });
  const object = (properties) => ({type: 'object', properties});
  const url = {type: 'string', format: 'uri'};
  const components = {
    Flight: object({
      title: common('DynamicString'),
      gate: {type: 'string'},
      align: {enum: ['end']},
      photoUrl: url,
      href: url,
      legs: {type: 'array'},
      onBook: common('Action'),
    }),
    Panels: object({
      panels: {
        type: 'array',
        items: object({title: {type: 'string'}, child: common('ComponentId')}),
      },
    }),
    Pin: object({label: common('DynamicString'), value: common('DynamicString')}),
    Badge: object({text: common('DynamicString'), count: {type: 'number'}}),
    Chart: object({symbol: {type: 'string'}}),
  };
  const catalog = defineCatalog({
    schema: {catalogId: 'own', components},
    extends: extendedCatalog,
    traits: {Pin: {secret: true}},
  });
  const own = (...records) =>
    blocks(surfaceOf(records, {pin: '4711'}, {catalogId: 'own'}), {catalogs: [catalog]});

  it('read by their schema', () => {
    const flight = record('Flight', 'a', {
      gate: 'B*2',
      align: 'end',
      photoUrl: 'https://example.com/a.png',
      href: 'https://example.com/f',
      legs: [{from: 'Oslo'}],
    });
    assert.deepEqual(own({...flight, title: 'To Rome'}), [
      'To Rome',
      'Gate: B\\*2',
      '[Href](https://example.com/f)',
      'Legs',
      '| From |\n| --- |\n| Oslo |',
    ]);
    assert.deepEqual(own(record('Flight', 'a', {title: 'Book', onBook: event('book')})), [
      '[Book]',
    ]);
    const panels = record('Panels', 'a', {panels: [{title: 'First', child: 'b'}]});
    assert.deepEqual(own(panels, text('b', 'Inside')), ['Panels', '- First', '  Inside']);
  });

  it('keep a secret', () => {
    assert.deepEqual(own(record('Pin', 'a', {label: 'PIN', value: bind('/pin')})), ['PIN: •••']);
  });

  it('read as ours where they add to one of ours, and not where they only share its name', () => {
    assert.deepEqual(own(record('Badge', 'a', {text: 'New', count: 2})), ['New', 'Count: 2']);
    assert.deepEqual(own(record('Chart', 'a', {symbol: 'XYZ'})), ['Symbol: XYZ']);
  });
});

describe('long lists', () => {
  const list = (length) =>
    surfaceOf(
      [record('List', 'root', {children: template('/rows', 'row')}), text('row', bind('name'))],
      {rows: Array.from({length}, (_, index) => ({name: `R${index}`}))},
    );

  for (const [length, maxRows, last] of [
    [150, undefined, '- … and 50 more'],
    [1500, Infinity, '- R1499'],
    [2500, 450, '- … and 2,050 more'],
    [2500, Infinity, '- R2499'],
  ]) {
    it(`${length} rows with maxRows ${maxRows} end in "${last}"`, () => {
      const lines = toText(list(length), {maxRows}).split('\n');
      const count = Math.min(length, maxRows ?? 100);
      assert.deepEqual(
        lines.slice(0, count),
        Array.from({length: count}, (_, index) => `- R${index}`),
      );
      assert.equal(lines.at(-1), last);
    });
  }

  it('a table that is cut still adds up all its rows', () => {
    assert.match(toText(orders(), {maxRows: 1}), /Order 12 .*\n.*€1,205\.50.*\n\n… and 1 more/);
  });
});

describe('what stays out', () => {
  it('an obscured value, wherever it is bound', () => {
    const records = [
      field('TextField', 'PIN', {variant: 'obscured'}),
      record('TextField', 'literal', {label: 'Key', value: 'hunter2', variant: 'obscured'}),
      text('echo', filled('It is ${/PIN}.')),
    ];
    assert.deepEqual(blocks(extended(records, {PIN: '4711'})), ['PIN: •••', 'Key: •••', 'It is .']);
  });

  it('pictures, and links that the page refuses', () => {
    const words = 'Hi![a](https://example.com/a.png) [b](javascript:alert(1)) <img src=x>';
    assert.equal(one('Text', {text: words}), 'Hi(Image: a) b &lt;img src=x>');
    const link = {text: 'Go\\![c](https://example.com/c)'};
    assert.equal(one('Text', link), 'Go\\![c](https://example.com/c)');
    assert.equal(one('Text', link, {urlPolicy: {rewrite: () => false}}), 'Go!c');
  });

  const places = (value) =>
    extended(
      [
        text('line', filled('${/value}')),
        text('title', filled('${/value}'), {variant: 'h2'}),
        text('beside', filled('`a`${/value}**${/value}**${/value}')),
        field('TextField', 'value'),
        record('DataTable', 'table', {rows: [{a: value}]}),
        record('Facts', 'facts', {facts: [{label: bind('/value'), value: bind('/value')}]}),
        record('Suggestions', 'chips', {texts: [value, value]}),
      ],
      {value},
    );

  it('any syntax in a value', () => {
    const pieces = [
      ...'\\`*_[]()<>!#|~-+=:&; \n\ta1.',
      ...[
        'https://',
        'x.example',
        'www.',
        '/',
        '@',
        '<b>',
        '&amp;',
        '![a](b)',
        '```',
        '    ',
        '1. ',
        '---',
      ],
    ];
    const values = fc.array(fc.constantFrom(...pieces), {maxLength: 10}).map((all) => all.join(''));
    const foreign = ['html', 'link', 'image', 'def', 'code', 'blockquote', 'hr', 'em', 'del'];
    const isText = (value) => {
      const types = tokensOf(toText(places(value))).map(({type}) => type);
      const count = (wanted) => types.filter((type) => type === wanted).length;
      assert.deepEqual(
        types.filter((type) => foreign.includes(type)),
        [],
      );
      assert.ok(['heading', 'table', 'list'].every((type) => count(type) <= 1));
    };
    fc.assert(fc.property(values, isText), {numRuns: 100});
  });

  it('the link that a client would make of an address in a value', () => {
    const messages = extended([text('a', filled('See ${/a}.'))], {a: 'https://x.example/?q=1'});
    assert.equal(toText(messages), 'See `https://x.example/?q=1`.');
  });
});

describe('faults', () => {
  const faulty = surfaceOf([text('a', 'Sound'), record('Txt', 'b', {}), labelledButton('Go')]);

  it('are named', () => {
    assert.throws(() => toText(faulty), /Surface "main" at \/components\/2\/component: "Txt"/);
    assert.throws(() => toText([createSurface()]), /has no component with the id "root"/);
    assert.throws(() => toText('{"version":'), /cannot be shown/);
    assert.throws(() => toText([], {maxRows: 0}), /"maxRows"/);
    assert.throws(() => toText([], {locale: 'no such'}), /no locale "no such"/);
    assert.throws(() => toText([], {timeZone: 'Mars'}), /no time zone "Mars"/);
    assert.throws(() => one('Text', {text: 'Too long'}, {limits: {text: 3}}), /limit "text"/);
  });

  it('leave the rest to be read in lenient mode', () => {
    assert.deepEqual(blocks(faulty, {lenient: true}), ['Sound', '(Txt cannot be shown)', '[Go]']);
  });
});
