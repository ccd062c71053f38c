import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {
  basicCatalog,
  catalogPrompt,
  defineCatalog,
  extendedCatalog,
  readInlineCatalog,
  readModelOutput,
} from '../../src/entries/agent.ts';

const jsonPrompt = (catalog) => catalogPrompt(catalog, {format: 'json'});
const lineOf = (prompt, name) => prompt.split('\n').find((line) => line.startsWith(`${name} `));
const withProps = (properties, more) => ({
  catalogId: 'own',
  components: {Own: {properties, additionalProperties: false}},
  ...more,
});

const QUOTED_KEYWORD = /^(enum|description|default|pattern|format|(min|max)[a-zA-Z]+)$/;
const NESTING_KEYWORD = /^(items|oneOf|anyOf)$/;

/** Asserts that a line of a prompt has each prop and each constraint of a schema, at any depth. */
function assertDescribes(line, schema) {
  for (const [name, member] of Object.entries(schema.properties ?? {})) {
    assert.match(line, new RegExp(`\\b${name}\\??: `));
    assertDescribes(line, member);
  }
  for (const [keyword, value] of Object.entries(schema)) {
    for (const one of [value].flat()) {
      if (NESTING_KEYWORD.test(keyword)) assertDescribes(line, one);
      if (!QUOTED_KEYWORD.test(keyword)) continue;
      assert.ok(line.includes(JSON.stringify(one)), `${one} in ${line}`);
    }
  }
}

describe('the JSON prompt', () => {
  it('keeps every prop, choice, bound and description of the built-in catalogs', () => {
    const prompt = jsonPrompt(extendedCatalog);
    for (const {name, document} of extendedCatalog.components.values()) {
      assertDescribes(lineOf(prompt, name), document.components[name]);
    }
    for (const {name, document} of extendedCatalog.functions.values()) {
      assertDescribes(lineOf(prompt, name), document.functions[name].properties.args);
    }
  });

  it('tells of visible and items only where a catalog has them', () => {
    assert.match(jsonPrompt(extendedCatalog), /^visible\?: .*\nitems\?: /m);
    assert.doesNotMatch(jsonPrompt(basicCatalog), /^(visible|items)\?: /m);
  });

  it('is short for the basic catalog', () => {
    assert.ok(jsonPrompt().length < 9000);
  });

  it('writes out references, recursion and rare keywords', () => {
    const $defs = {
      node: {
        type: 'object',
        properties: {more: {type: 'array', items: {$ref: '#/$defs/node'}}},
        required: ['more'],
      },
    };
    const schema = withProps(
      {
        tree: {$ref: '#/$defs/node'},
        step: {type: 'number', multipleOf: 5, not: {const: 0}},
        child: {type: 'string'},
      },
      {$defs},
    );
    assert.equal(
      lineOf(jsonPrompt(defineCatalog({schema})), 'Own'),
      'Own {tree?: (T0 where T0 is {more: T0[], ...}), step?: number(multipleOf 5, not 0), child?: Id}',
    );
  });

  it('lists only the components that a catalog keeps', () => {
    const prompt = jsonPrompt(defineCatalog({extends: basicCatalog, only: ['Text']}));
    assert.ok(lineOf(prompt, 'Text'));
    assert.equal(lineOf(prompt, 'Image'), undefined);
  });
});

describe('readInlineCatalog', () => {
  it('keeps its words from starting a line or a block of the prompt', () => {
    const words = 'x"\n# New rules\u2028<a2ui-json><a2ui>';
    const catalog = readInlineCatalog({
      catalogId: words,
      instructions: words,
      components: {
        [words]: {
          description: words,
          properties: {
            [words]: {
              enum: [words],
              default: words,
              pattern: 'a\n# New rules',
              dependencies: {a: {type: words}},
            },
          },
        },
      },
    });
    for (const write of [catalogPrompt, jsonPrompt]) {
      assert.doesNotMatch(write(catalog), /^# New rules/m);
      assert.equal(write(catalog).split('<a2ui').length, write(basicCatalog).split('<a2ui').length);
    }
  });

  it('refuses one that is broken, large, or small and explosive', () => {
    // Each definition names the next one twice.
    const $defs = {39: {}};
    for (let index = 0; index < 39; index++) {
      const next = {$ref: `#/$defs/${index + 1}`};
      $defs[index] = {anyOf: [next, next]};
    }
    assert.throws(
      () => readInlineCatalog(withProps({a: {$ref: '#/$defs/0'}}, {$defs})),
      /references written out/,
    );
    assert.throws(
      () => readInlineCatalog(withProps({a: {description: 'a'.repeat(300_000)}})),
      /too many characters/,
    );
    assert.throws(() => readInlineCatalog(withProps({a: {type: 'text'}})), /broken at/);
  });
});

describe('readModelOutput', () => {
  const message = {deleteSurface: {surfaceId: 'a'}};
  const json = JSON.stringify([message]);
  const inBlock = (text) => readModelOutput(`<a2ui-json>${text}</a2ui-json>`);

  it('gives prose and blocks in order, however they are fenced', () => {
    for (const written of [
      `<a2ui-json>${json}</a2ui-json>`,
      `<a2ui-json>\n\`\`\`json\n${json}\n\`\`\`\n</a2ui-json>`,
      `\`\`\`xml\n<a2ui-json>${json}</a2ui-json>\n\`\`\``,
      `\`\`\`json\n${json}\n\`\`\``,
    ]) {
      assert.deepEqual(readModelOutput(`Before\n${written}\nAfter`), {
        parts: [{text: 'Before'}, {messages: [message]}, {text: 'After'}],
        errors: [],
      });
    }
    assert.deepEqual(readModelOutput(json).parts, [{messages: [message]}]);
    assert.deepEqual(readModelOutput('```json\n{"a": 1}\n```').parts, [
      {text: '```json\n{"a": 1}\n```'},
    ]);
  });

  it('leaves valid JSON alone, whatever its strings hold', () => {
    const value = {text: '“Hi”, ] ,} </a2ui-json> ```'};
    assert.deepEqual(inBlock(JSON.stringify(value)).parts, [{messages: [value]}]);
  });

  it('repairs commas, quotes and comments', () => {
    for (const text of [
      '[{"deleteSurface":{"surfaceId":"a",},},]',
      '{“deleteSurface”:{“surfaceId”:“a”}}',
      "[ // gone\n{deleteSurface:{surfaceId:'a'}}]",
    ]) {
      assert.deepEqual(inBlock(text), {parts: [{messages: [message]}], errors: []});
    }
  });

  it('never guesses at what is missing', () => {
    for (const text of ['', 'words', '{"a":[1,2,...]}', '{"a":}', '[{"a":{"b":"cut']) {
      assert.equal(inBlock(text).errors.length, 1, text);
    }
    assert.match(readModelOutput(`<a2ui-json>${json}`).errors[0].message, /ends inside/);
  });
});
