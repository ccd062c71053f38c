import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {countTokens} from 'gpt-tokenizer/encoding/o200k_base';
import {
  basicCatalog,
  catalogPrompt,
  defineCatalog,
  extendedCatalog,
} from '../../src/entries/agent.ts';
import {AnswerReader} from '../../src/notation/answer-reader.ts';
import {signatureOf} from '../../src/notation/signature.ts';

const lineOf = (prompt, name) => prompt.split('\n').find((line) => line.startsWith(`${name}(`));
const narrowed = (only) => defineCatalog({extends: extendedCatalog, only});
const NAMES = [...extendedCatalog.components.keys()];
const GAUGE = {
  catalogId: 'own',
  instructions: 'Show one Gauge.\nNever two.',
  components: {
    Gauge: {
      description: 'A dial.',
      properties: {level: {type: 'integer', maximum: 9, description: 'How full.'}, cap: {}},
      required: ['level'],
      anyOf: [{required: ['level']}, {required: ['cap']}],
    },
  },
};

describe('the prompt for the notation', () => {
  const prompt = catalogPrompt(extendedCatalog);

  it('has at most 2,500 tokens for the extended catalog', () => {
    assert.ok(countTokens(prompt) <= 2500, `It has ${countTokens(prompt)}.`);
  });

  it('is the same for an equal catalog', () => {
    assert.equal(catalogPrompt(defineCatalog({extends: extendedCatalog})), prompt);
  });

  it('has every argument in its order, and every choice', () => {
    for (const entry of extendedCatalog.components.values()) {
      const parameters = signatureOf(entry).filter(({name}) => !/^(disabled|onChange)$/.test(name));
      const order = parameters.map(({name}) => `\\b${name}\\b`).join('.*');
      assert.match(lineOf(prompt, entry.name), new RegExp(order));
      for (const {schema} of parameters) {
        assert.ok(prompt.includes(schema.words.map((word) => `"${word}"`).join('|')));
      }
    }
  });

  it('tells once what many components share', () => {
    for (const shared of ['onChange', '"success"']) assert.equal(prompt.split(shared).length, 2);
  });

  it('leaves out the additions that a catalog has no functions for', () => {
    for (const addition of ['visible=', 'a ? b : c', '>=', 'set(', 'a filter or a sort']) {
      assert.ok(prompt.includes(addition), addition);
      assert.ok(!catalogPrompt(basicCatalog).includes(addition), addition);
    }
  });

  it('never names a component that is left out', () => {
    for (const name of NAMES) {
      const catalog = narrowed(NAMES.filter((other) => other !== name));
      assert.doesNotMatch(catalogPrompt(catalog), new RegExp(`\\b${name}s?\\b`));
    }
  });

  it('keeps the descriptions, constraints and advice of a catalog of one’s own', () => {
    for (const base of [undefined, basicCatalog, extendedCatalog]) {
      const own = catalogPrompt(defineCatalog({schema: GAUGE, extends: base}));
      assert.equal(
        lineOf(own, 'Gauge'),
        'Gauge(level: integer(maximum 9) # "How full.", cap?: any) with has(level)|has(cap) # "A dial."',
      );
      assert.ok(own.includes(JSON.stringify(GAUGE.instructions)));
    }
  });

  it('has an example that compiles with no repair, whatever is left out', () => {
    const shown = [
      'Text',
      'Card',
      'Column',
      'Row',
      'TextField',
      'NumberField',
      'CheckBox',
      'Button',
    ];
    const fewer = shown.map((name) => narrowed(NAMES.filter((other) => other !== name)));
    for (const catalog of [basicCatalog, extendedCatalog, narrowed(['Text']), ...fewer]) {
      const [example] = catalogPrompt(catalog).match(/<a2ui>[^]*<\/a2ui>/);
      const {faults, repairs} = AnswerReader.read(example, {catalog});
      assert.deepEqual([...faults, ...repairs], [], example);
    }
  });

  it('puts an input’s first value before root where another renderer may draw it', () => {
    assert.match(catalogPrompt(basicCatalog), /\$\/seats=2\nroot=/);
    assert.match(prompt, /root=.*\n\$\/seats=2/);
  });

  it('serves a catalog for 1.0', () => {
    const catalog = defineCatalog({schema: {...GAUGE, protocolVersion: '1.0'}});
    assert.ok(lineOf(catalogPrompt(catalog), 'Gauge'));
  });
});
