import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {readModelOutput} from '../../src/entries/agent.ts';
import {basic, block, compile, faultsOf, read, Session} from '../support/notation.js';

const textsIn = ({list}) => list.flatMap(({text}) => text ?? []);

describe('a fault', () => {
  it('names its line and the fix', () => {
    for (const [source, expected, options] of [
      ['root = [\n  "a",\n  Bagde("b")]', /^3: "Bagde" is no component .* did you mean "Badge"/],
      ['root = TextInput("a", $/a)', /did you mean "TextField"/],
      ['root = Text("Hi", "huge")', /cannot be "huge"; use "h1", .*"body"\.$/],
      ['root = Text("a", varient="body")', /^1: .* did you mean "variant"/],
      ['root = Badge("a",\n "dangerous")', /^2: .* did you mean "danger"/],
      ['root = Badge("a", $/x ? "red" : "info")', /^1: "red" is not allowed here; use "neutral"/],
      ['root = Button("Go")', /^1: Button needs "action"; it is Button\(child, action, variant\?/],
      ['root = Divider("horizontal", "b")', /^1: There are too many arguments/],
      ['root = [heder]\nheader = "a"', /^1: "heder" is not defined; did you mean "header"/],
      ['root = "a"\nextra = Divider()', /^2: Nothing uses "extra"/],
      ['root = Card(["a"]\n$/a = 1', /^1: Write "\)", for the "\(" of line 2/],
      ['root = Text("a)\n$/a = 1', /^1: A string is not closed/],
      ['root = Text("say "hi" now")', /^1: Write "," or "\)" after "say "/],
      ['root = "${count($/a}"', /^1: In "\$\{count/],
      ['root = "a"\n$/n = 1 + 2', /^2: Data is literal/],
      ['root = "a"\nthanks', /^2: This is no statement/],
      ['$/a = 1', /^1: Nothing shows without "root = ..."/],
      ['', /^0: The <a2ui> block is empty/],
      ['root = Text($/a * 2)', /^1: This catalog cannot compute \*/, {catalog: basic}],
      ['root = DataTable([{path: "/etc"}])', /^1: A client would read this map as a binding/],
      ['root = [f, Button("Go", Event("go"))]\nf = TextField("a", "b")', /^2: The input "f" has a/],
    ]) {
      assert.match(faultsOf(source, options)[0] ?? '', expected, source);
    }
  });

  it('does not stop the other statements', () => {
    const source =
      'root = [a, b, c, d]\na = Text("open)\nb = Row([Nope(), "kept"])\nc = Row(["x"\nd = "last"';
    const session = new Session().push(block(source), 3).end();
    assert.deepEqual(
      session.reader.faults.map(({statement}) => statement),
      ['a = Text("open)', 'c = Row(["x"', 'b = Row([Nope(), "kept"])'],
    );
    assert.deepEqual(textsIn(session.shown).sort(), ['kept', 'last', 'x']);
    assert.deepEqual(session.reader.finish(), []);
  });

  it('is a cut-off block, and no missing tag', () => {
    const cut = (options) => new Session().push('<a2ui>\nroot = Text("a")').end(options).reader;
    assert.match(cut({isCutOff: true}).faults[0].message, /cut off/);
    assert.deepEqual([cut().faults, cut().repairs], [[], ['Line 1: Put the closing </a2ui> in.']]);
  });

  it('is what goes past a limit, or round in a circle', () => {
    const doubling = (first, next) =>
      [`a0 = ${first}`, ...Array.from({length: 60}, (_, n) => `a${n + 1} = ${next(`a${n}`)}`)].join(
        '\n',
      );
    const chain = Array.from({length: 5000}, (_, n) => `a${n} = Card(a${n + 1})`).join('\n');
    for (const [source, expected] of [
      [`root = ${'['.repeat(100_000)}`, /nested too deeply/],
      [`root = Text(${'!'.repeat(100_000)}1)`, /nested too deeply/],
      [`root = Text(${'1+'.repeat(100_000)}1)`, /nested too deeply/],
      [`root = a0\n${chain}`, /nested too deeply/],
      [`root = Text(a60)\n${doubling('"ab"', (a) => `${a} + ${a}`)}`, /too large/],
      [`root = "a"\n$/a = a60\n${doubling('1', (a) => `[${a}, ${a}]`)}`, /too large/],
      [`root = a60\n${doubling('"x"', (a) => `Row([${a}, ${a}])`)}`, /limit "elements"/],
      [`root = "${'a'.repeat(4_000_001)}"`, /at most 4000000 characters/],
      ['root = "a"\n$/list/99999999 = 1', /too far past the end/],
      ['root = Card(a)\na = Card(root)', /holds itself/],
      ['root = Text(a)\na = b\nb = a', /holds itself/],
      ['root = Text(a)\na = a + 1', /holds itself/],
    ]) {
      assert.match(faultsOf(source).join('\n'), expected, source.slice(0, 40));
    }
  });

  it('is not made of __proto__, which is a key like any other', () => {
    const {data, records} = compile(`root = [__proto__, Button("Go", Event("go"))]
      __proto__ = TextField("a", $/__proto__/x)\n$/constructor = {__proto__: {y: 1}}`);
    assert.equal(
      JSON.stringify(data),
      '{"constructor":{"__proto__":{"y":1}},"__proto__":{"x":""}}',
    );
    assert.ok(Object.hasOwn(records, '__proto__'));
    assert.deepEqual([{}.x, {}.y], [undefined, undefined]);
  });
});

describe('a slip with one meaning', () => {
  const right = 'root = Row(["a", Button("b", Event("go"), "primary", disabled=true)])';

  it('is mended, and listed', () => {
    const {messages} = compile(right);
    for (const [from, to] of [
      ['"a", ', '"a" '],
      ['"a"', "'a'"],
      ['"a"', '“a”'],
      ['true', 'True'],
      ['disabled=', 'disabled: '],
      ['Button', 'button'],
      ['"primary"', '"Primary"'],
      ['"primary"', 'primary'],
      ['Event("go"), "primary"', '"primary", Event("go")'],
      ['root', 'main'],
      ['root = ', ''],
      [/\[|\]/g, ''],
      [/$/, ')'],
    ]) {
      const mended = compile(right.replace(from, to));
      assert.deepEqual(mended.messages, messages, to);
      assert.notDeepEqual(mended.repairs, [], to);
    }
  });

  it('may be the punctuation of another script, or braces without their $', () => {
    for (const [slip, meant] of [
      [
        'root=[TextField("氏名，名",$/氏名)，Divider()、"a"]',
        'root=[TextField("氏名，名",$/氏名),Divider(),"a"]',
      ],
      ['root=[TextField("الاسم",$/name)، Divider()]', 'root=[TextField("الاسم",$/name),Divider()]'],
      [
        'root＝Card（［Facts（｛「名」：$/a｝）］）；$/a＝1',
        'root=Card([Facts({"名":$/a})]);$/a=1',
      ],
      ['root=Text($/a ＝＝ 1 ？ "a" ： "b")', 'root=Text($/a == 1 ? "a" : "b")'],
      [
        'root="Status: {$/a/b}, {{ $/c }} and ${$/d}"',
        'root="Status: ${$/a/b}, ${$/c} and ${$/d}"',
      ],
      [`root="{formatCurrency($/a, 'EUR')}"`, `root="\${formatCurrency($/a, 'EUR')}"`],
    ]) {
      const {messages, repairs, records} = compile(slip);
      assert.deepEqual(messages, compile(meant).messages, slip);
      assert.ok(repairs.length, slip);
      assert.deepEqual(new Session().push(block(slip), 1).end().finish().shown.records, records);
    }
    for (const text of ['{name}', '{a: $/b}', '{$x}', '{5 $/kg}', 'In $/kg']) {
      assert.deepEqual(textsIn(compile(`root = "${text}"`)), [text]);
    }
    assert.deepEqual(textsIn(compile('root = r"{$/a}"')), ['{$/a}']);
  });

  it('may be a fence around the tags, or in their place', () => {
    const {messages} = read(right);
    for (const written of [
      `\`\`\`xml\n${block(right)}\n\`\`\``,
      block(`\`\`\`\n${right}\n\`\`\``),
      `\`${block(right)}\``,
      `\`\`\`a2ui\n${right}\n\`\`\``,
      `\`\`\`python\n${right}\n\`\`\``,
    ]) {
      const text = `Before\n${written}\nAfter`;
      assert.deepEqual(readModelOutput(text).parts, [
        {text: 'Before'},
        {messages},
        {text: 'After'},
      ]);
      assert.equal(new Session().push(text, 1).end().text, 'Before\n\nAfter');
    }
    assert.deepEqual(readModelOutput(`Here:\n${right}`).parts, [{text: 'Here:'}, {messages}]);
  });

  it('is not seen in prose about code', () => {
    const text = 'Use `<a2ui>` tags, or <a2ui-surface>.\n```python\nroot = Tk()\n```\nroot = 4';
    assert.deepEqual(readModelOutput(text), {parts: [{text}], errors: []});
  });
});

describe('a correction', () => {
  const answer = `Here.\n${block('root = [a, b]\na = "kept"\nb = Bagde("new")\nthanks')}\nDone.`;

  it('replaces statements by name, with or without tags, and drops what is none', () => {
    for (const correction of ['b = Badge("new")', `Sorry.\n${block('b = Badge("new")')}\nThere.`]) {
      const session = new Session().push(answer, 5).end().correct(correction).finish();
      assert.deepEqual(textsIn(session.shown), ['kept', 'new']);
      assert.equal(
        session.reader.source,
        `Here.\n${block('root = [a, b]\na = "kept"\nb = Badge("new")')}\nDone.`,
      );
    }
  });

  it('may have faults of its own, add names, and leave others unused', () => {
    const session = new Session().push(answer).end().correct('root = [a, c]');
    assert.match(session.reader.faults[0].message, /"c" is not defined/);
    assert.deepEqual(textsIn(session.correct('c = "third"').finish().shown), ['kept', 'third']);
  });

  it('can name the right surface to delete', () => {
    const sent = compile('surface("old")\nroot = "a"').messages;
    const session = new Session({sent}).push(block('deleteSurface("odl")')).end();
    assert.match(session.reader.faults[0].message, /did you mean "old"/);
    assert.deepEqual(session.correct('deleteSurface("old")').finish().client.surfaces, {});
  });

  it('drops a write to a result, and completes a block that was cut off', () => {
    const session = new Session({data: {n: 1}}).push('<a2ui>\n$/n = 2\nroot = [$/n, Te');
    session.end({isCutOff: true}).correct('root = [$/n]').finish();
    assert.deepEqual([session.reader.faults, session.shown.data], [[], {n: 1}]);
  });
});

describe('withdrawing', () => {
  it('deletes what is new, and leaves earlier surfaces as they were', () => {
    const sent = compile(
      'surface("old")\nroot = [a, Button("Go", Event("go"))]\na = $/n\n$/n = 1',
    ).messages;
    for (const source of [
      'root = "new"\nsurface("old")\na = Row(["changed"])\n$/n = 2\n$/more = 3',
      'deleteSurface("old")\nsurface("old")\nroot = "again"\nsurface("new")\nroot = "new"',
    ]) {
      const session = new Session({sent});
      const before = session.client.surfaces;
      assert.notDeepEqual(session.push(block(source), 4).end().client.surfaces, before);
      assert.deepEqual(session.withdraw().client.surfaces, before);
    }
  });
});
